"""Renown, ambitions, heroes' lives, legends, and how an era and a saga end."""

from random import Random

import pytest

from campaigns.actions import council, deeds, eras, fame, heroes, items, members, survival
from campaigns.actions import village as actions
from campaigns.models import Account, Ambition, Era, Legend
from campaigns.page_context.fame import renown_traced
from campaigns.rules import sagas
from campaigns.rules.ambitions import AMBITIONS, OF_THE_COUNCIL, Measure, Wish
from campaigns.state import legends, measures
from campaigns.state.deeds import prospects
from campaigns.state.fame import ambition_of
from tests.campaigns.village import refused


@pytest.mark.parametrize(("strength", "renown"), [(19, 1), (20, 2)])
def test_overcoming_a_threat_earns_renown_by_the_strength_that_it_began_at(full, strength, renown):
    full.story()
    foe = full.foe(strength)
    full.deed("South", foe, strength - 2)
    assert full.renown_from(lambda: full.deed("East", foe, 24)) == [0, renown, 0, 0]


def test_a_goal_earns_two_and_helping_another_guild_against_a_threat_earns_one(full):
    full.story()
    assert full.renown_from(lambda: full.win_the_goal("West")) == [0, 0, 0, 2]
    deed = full.send("East", full.foe(10))
    full.ask(deed, "South", "agreed")
    assert full.renown_from(lambda: full.roll(deed, 20)) == [0, 1, 1, 0]


def test_renown_goes_when_its_deed_is_overruled(full):
    full.story()
    deed = full.deed("East", full.foe(10), 20)
    assert full.renown_from(lambda: full.do("North", deeds.overrule_deed, deed, "miss")) == [0, -1, 0, 0]


def test_telling_earns_one_and_one_more_for_each_of_two_threats_laid_and_overcome(full):
    full.second_season()
    full.season("C", stage="opening", North="2C 3C 4C")
    laid = full.open_with("2C 3C 4C", "incursions")
    full.do("North", council.skip_council)
    for name, number in zip(("East", "South", "West"), laid.made.values(), strict=True):
        full.deed(name, next(threat for threat in full.scene().threats if threat.number == number), 20)
    assert full.renown_from(full.end_safely) == [3, 0, 0, 0]


def test_a_lasting_building_of_ten_earns_renown_once_and_only_one_a_season(full):
    full.story()
    for strength in (10, 12):
        full.building("East", strength)
    full.building("South", 9)
    assert full.renown_from(full.end_safely) == [1, 2, 0, 0]
    for expected in (2, 0):
        full.story()
        assert full.renown_from(full.end_safely)[1] == expected


def test_each_point_is_traced_to_its_cause(full):
    full.story()
    full.deed("East", full.foe(20), 21)
    full.set_gold(East=40)
    full.do("East", survival.settle_household, full.guild("East"))
    (overcame, settled) = renown_traced(full.scene(), full.guild("East"))
    assert (overcame, settled[0]) == ((2, "East's champion overcame Trouble"), 1)


def test_each_guild_is_offered_two_ambitions_from_the_second_season_and_only_its_keeper_sees_them(full):
    full.second_season()
    assert not Ambition.objects.exists()
    full.story()
    east = full.guild("East")
    assert len({wish.key for wish in ambition_of(full.scene("East"), east).choices}) == 2
    assert ambition_of(full.scene("GM"), east) is ambition_of(full.scene("North"), east) is None


def test_house_rules_leave_out_ambitions_or_those_that_need_a_council(full):
    full.do("GM", members.change_settings, {"ambitions": "off", "council": "off"})
    full.second_season()
    full.opened("C")
    assert not Ambition.objects.exists()
    full.end_safely()
    full.do("GM", members.change_settings, {"ambitions": "on"})
    full.opened("C")
    offered = [wish.measure for ambition in Ambition.objects.all() for wish in ambition.choices]
    assert len(offered) == 8 and not set(offered) & set(OF_THE_COUNCIL)


def test_an_ambition_is_chosen_only_in_the_season_that_it_comes(full):
    full.story()
    full.end_safely()
    with refused("in the season that it comes"):
        full.do("East", fame.choose_ambition, full.guild("East"), AMBITIONS["miser"])


def test_the_app_can_judge_every_ambition(full):
    """East, in an era of three seasons. It lost a vote with a card, took a bribe, and won one deed of two."""
    full.second_season()
    full.council("curfew", East="5D 6D")
    full.do("North", council.make_offer, full.guild("North"), full.guild("East"), "nay", favour=True)
    full.vote(North="aye", East="nay 5D", South="aye", West="aye")
    full.do("North", council.close_council, passes=True)
    full.deed("East", full.foe(20), 24)
    full.deed("East", full.foe(20), 19, card="6D")
    helped = full.send("South", full.foe(40))
    full.ask(helped, "East", "agreed")
    full.roll(helped, 5)
    full.building("East", 14)
    full.settle()
    full.set_hearths(18)
    counted = {measure: measures.count(full.scene(), measure, full.guild("East")) for measure in Measure}
    assert counted == dict.fromkeys(Measure, 0) | {
        **{"gold": 10 + 20 + 1, "building": 14, "buildings": 1, "deeds": 2, "clean_deeds": 1, "threats": 1},
        **{"help": 1, "misses": 1, "heroes": 5, "epithets": 1, "favours": 1, "votes_lost": 1, "cards_voted": 1},
        **{"bribes": 1, "laws": 1, "hearths_gained": 3, "bad_seasons": 1, "others_dead": 1},
    }
    assert len(AMBITIONS) >= 20


@pytest.mark.parametrize(
    ("test", "mine", "others", "met"),
    [
        ("most", 3, [2], True),
        ("most", 3, [3], False),
        ("most", 0, [], False),
        ("at_least", 2, [], True),
        ("at_most", 3, [], False),
    ],
)
def test_when_an_ambition_is_met(test, mine, others, met):
    assert Wish("own", "Ours", Measure.GOLD, test, 2).is_met(mine, others) == met


def ambitions(village, **wishes):
    for name in ("North", "East", "South", "West"):
        village.do(name, fame.choose_ambition, village.guild(name), wishes.get(name, AMBITIONS["town"]))


def test_the_first_of_the_era_is_found_when_cinch_and_the_ambitions_are_counted(full):
    full.story()
    ambitions(full, East=AMBITIONS["miser"])
    full.set_gold(East=100)
    full.end_the_era()
    assert full.renown_from(lambda: full.do("GM", fame.honour_era)) == [3, 5, 3, 0]
    assert full.scene().era.first.name == "East"
    assert ambition_of(full.scene("GM"), full.guild("East")).met


def test_the_first_guild_names_the_era_and_keeps_a_second_heirloom(full):
    full.story()
    ambitions(full)
    full.end_the_era()
    full.do("GM", fame.honour_era)
    with refused("North is not your guild"):
        full.do("East", fame.name_era, "The Wet Years")
    full.do("North", fame.name_era, "The Wet Years", "The Great Bucket")
    held = {name: [item for item in full.scene().items if item.guild.name == name] for name in ("North", "East")}
    with refused("Only the first guild"):
        full.do("East", items.choose_heirloom, full.guild("East"), *held["East"][:2])
    full.do("North", items.choose_heirloom, full.guild("North"), *held["North"][:2])
    full.do("GM", eras.close_era)
    closed = Era.objects.get(campaign=full.gm.campaign, ordinal=1)
    assert (closed.name, closed.monument, full.scene().items) == (
        "The Wet Years",
        "The Great Bucket",
        held["North"][:2],
    )
    assert full.renown() == [0] * 4


def test_nobody_is_first_of_an_abandoned_village(full):
    full.story()
    full.set_hearths(1)
    full.settle()
    full.do("GM", fame.honour_era)
    assert full.scene().era.first is None


def veteran(village, deeds_done):
    return village.set(village.champion("East"), deeds=deeds_done)


def test_a_hero_grows_after_every_third_deed_by_a_point_up_to_six(full):
    full.story()
    hero = veteran(full, 2)
    with refused("after every third deed"):
        full.do("East", heroes.grow, hero, "body")
    full.deed("East", full.foe(5), 20, hero=hero)
    full.do("East", heroes.grow, hero, "body")
    assert (full.now(hero).body, full.now(hero).may_grow) == (5, False)
    full.set(hero, deeds=6, body=6)
    with refused("on offer"):
        full.do("East", heroes.grow, hero, "body")


def test_a_skill_that_a_hero_grows_into_adds_three(full):
    full.story()
    hero = veteran(full, 3)
    (skill,) = heroes.skills_to_master(hero)
    full.do("East", heroes.grow, hero, skill["name"])
    best = prospects(full.scene(), full.now(hero), full.foe(20))[0]
    assert (best.using, best.pool.dice, best.pool.pips) == (skill["name"], 4, 3)


@pytest.mark.parametrize(("strength", "total", "earned"), [(20, 23, True), (20, 22, False), (19, 24, False)])
def test_a_clean_deed_against_twenty_earns_an_epithet(full, strength, total, earned):
    full.story()
    deed = full.deed("East", full.foe(strength), total)
    assert bool(full.now(deed.hero).epithet) == earned
    full.do("North", deeds.overrule_deed, deed, "miss")
    assert not full.now(deed.hero).epithet


def test_a_memorial_starts_from_the_heros_own_deeds(full):
    full.story()
    deed = full.deed("East", full.foe(10), 20)
    assert legends.memorial_for(full.scene(), deed.hero) == "East's champion, who overcame Trouble in Summer of year 1."


def an_era_with_a_deed(village):
    village.story("S", East="5D 7H")
    deed = village.deed("East", village.foe(10), 20)
    village.spend("East", "5D", "gold")
    village.end_the_era()
    village.do("GM", fame.honour_era)
    return deed


def test_a_legend_is_bound_to_a_card_that_its_guild_spent_and_told_by_the_guild_on_its_left(full):
    deed = an_era_with_a_deed(full)
    with refused("a card that you spent"):
        full.do("East", fame.pick_legend, full.guild("East"), deed, "7H")
    full.do("East", fame.pick_legend, full.guild("East"), deed, "5D")
    legend = Legend.objects.get()
    with refused("It is for South"):
        full.do("West", fame.tell_tale, legend, "It had nine heads.")
    full.do("South", fame.tell_tale, legend, "It had nine heads.")
    assert full.now(legend).tale == "It had nine heads."


def test_a_legends_card_is_worth_three_more_and_earns_its_guild_renown_whoever_spends_it(full):
    full.make_a_legend()
    full.story("S", West="5D", South="LOW")
    full.set_gold(West=0)
    assert full.renown_from(lambda: full.spend("West", "5D", "gold")) == [0, 1, 0, 0]
    assert full.gold()[3] == 8
    assert full.renown_from(lambda: full.strike("South", "LOW", full.scene().plays[0], "5D")) == [0, -1, 0, 0]


def test_the_years_between_ask_each_player_a_question_and_bring_back_a_threat_changed(full):
    full.story()
    full.deed("East", full.foe(40), 4)
    full.end_the_era()
    full.do("GM", eras.close_era)
    asked = {account.guild.name: account.prompt for account in Account.objects.all()}
    assert len(set(asked.values())) == 4 and "East's champion" in asked["East"]
    full.story()
    full.end_safely()
    full.story()
    returned = full.scene().standing_threats[-1]
    assert "Trouble" in returned.name != "Trouble" and returned.strength == (40 - 2 - 2) // 2


def test_an_heir_has_a_skill_and_the_unfinished_business_of_their_forebear(full):
    full.story()
    elder = full.hero("East", (4, 3, 2, 1), skills=[("Eel-charming", "luck")])
    full.deed("East", full.foe(20), 18, hero=elder)
    full.end_the_era()
    full.do("GM", eras.close_era)
    full.do("East", heroes.suggest_heroes, full.guild("East"), Random(1))
    heir, *others = full.heroes("East")
    assert (heir.heir_of, heir.skills[0]["name"]) == (elder, "Eel-charming")
    assert heir.drive == "To finish what East's champion began with Trouble"
    assert all(hero.drive and not hero.heir_of for hero in others)


def the_last_season(village):
    village.do("GM", members.change_settings, {"saga": "1"})
    village.second_season()
    village.set(village.scene().era, score_0=20)
    return village.story("D")


def test_in_a_sagas_last_season_what_the_village_feared_comes_half_as_strong_again_and_without_limit(full):
    full.do("GM", actions.answer_questions, {"dangers": "the **eels**, which walk at night"})
    full.second_season()
    full.do("GM", members.change_settings, {"saga": "1"})
    full.set(full.scene().era, score_0=20)
    full.set_hearths(30)
    dread = full.story("D")
    assert (dread.name, full.threats()) == ("The eels", [45])
    full.settle()
    assert full.hearths() == 15


def test_a_saga_ends_with_a_verdict_and_an_epilogue_for_each_guild_and_another_can_begin(full):
    the_last_season(full)
    full.settle()
    full.do("GM", fame.honour_era)
    assert "With 6 hearths, Testing is a hamlet." in full.entry.text
    assert [account.guild.name in account.prompt for account in Account.objects.filter(kind="epilogue")] == [True] * 4
    full.do("GM", eras.close_era)
    full.story()
    assert full.scene().campaign.saga_began == 2


def test_a_saga_of_three_eras_does_not_end_with_its_first(full):
    full.second_season()
    full.set(full.scene().era, score_0=20)
    assert full.story().strength == 17
    full.settle()
    full.do("GM", fame.honour_era)
    assert full.scene().era.verdict is None


@pytest.mark.parametrize(
    ("hearths", "verdict"),
    [
        (0, "a memory"),
        (1, "a hamlet"),
        (9, "a hamlet"),
        (10, "a village"),
        (19, "a village"),
        (20, "a market town"),
        (30, "a city"),
    ],
)
def test_the_hearths_say_what_the_village_became(hearths, verdict):
    assert sagas.verdict_on(hearths).name == verdict

"""What a dialog, a preview or a result says is what the books then show."""

import pytest

from campaigns.actions import check_results, hands, heroes, members, plays, rolls, settling, story
from campaigns.models import Hero, Roll, Season
from games.cinch.house_rules import OPTIONS
from games.cinch.result import POINT_NAMES


def spending(group, who, cards):
    return group.page(who).press("Spend these cards", card=cards.split()).follow()


def roll(group, hero, against, total):
    return group.do("GM", rolls.roll_check, rolls.Attempt(hero, "body"), against, typed=total)


def test_the_low_joker_doubles_what_the_jack_of_diamonds_brings(group):
    group.season("D", North="JD LOW")
    group.set_gold(North=0, East=20, South=20, West=12)
    dialog = spending(group, "North", "JD LOW")
    assert "twice the take" in dialog.text
    dialog.press()
    group.settle()
    assert group.gold() == [26, 15, 15, 9]


def test_a_tamed_creature_has_the_points_that_the_dialog_said(group):
    group.season("H", North="KH 9H LOW")
    dialog = spending(group, "North", "KH 9H LOW")
    assert "of 20 points" in dialog.text
    dialog.press()
    assert group.newcomers("North")[0].points == 20
    assert "from 4 to 20 points" in group.page("North").open("Amend").refused(**{"0": 29}).mistakes


@pytest.mark.parametrize(("button", "left", "temporary"), [("Recruit", 5, False), ("Hire", 25, True)])
def test_a_hero_from_the_shop_costs_the_price_shown_before_the_first_deal_too(group, button, left, temporary):
    group.set_gold(East=35)
    group.dialog("East", "shop", group.guild("East")).open(button).press()
    assert (group.guild("East").gold, group.newcomers("East")[0].temporary) == (left, temporary)


@pytest.mark.parametrize(("foe", "pool"), [("Goblins", 7), ("The bog goblin", 7), ("Hobgoblins", 5)])
def test_a_bonus_against_a_foe_counts_by_itself_when_that_foe_is_faced(group, foe, pool):
    group.season("C")
    hero, threat = group.hero("East", (5, 1, 1, 1), ("dice", 2, "against Goblins")), group.threat(40)
    group.set(threat, name=foe)
    dialog = group.page("East").open("Face")
    assert f"East's champion Body {pool}d6" in dialog.text
    dialog.press("Roll for East's champion")
    assert len(group.latest(Roll).rolled.dice) == pool
    assert f"{pool}d6" in group.page("West", "guild", hero.guild, query=f"?against={threat.number}").text


def test_a_roll_that_reads_as_a_miss_is_applied_as_one(group):
    group.season("C")
    threat, east, west = group.threat(15), group.hero("East"), group.hero("West")
    first, second = roll(group, east, threat, 12), roll(group, west, threat, 10)
    group.page("North").press("Apply", f"proposal-{first.number}")
    page = group.page("North")
    assert "Misses 15" in page.text
    assert "Trouble is down to 4" in page.part(f"proposal-{second.number}").text
    page.press("Apply")
    assert (group.threats(), group.guild("West").gold, group.now(west).ailing) == ([4], 20, True)


def test_a_result_that_changed_since_it_was_shown_is_not_applied_unseen(group):
    group.season("C")
    threat = group.threat(15)
    first, second = roll(group, group.hero("East"), threat, 12), roll(group, group.hero("West"), threat, 16)
    stale = group.page("North")
    group.page("GM").press("Apply", f"proposal-{first.number}")
    assert "earns 9 gold" in stale.refused("Apply", f"proposal-{second.number}").mistakes
    assert group.threats() == [9]


def test_a_hero_who_has_died_since_rolling_wins_nothing(group):
    group.season("C")
    hero = group.hero("East")
    roll(group, hero, group.threat(9), 12)
    group.do("GM", heroes.set_fate, hero, Hero.Fate.DEAD)
    group.page("North").press("Apply")
    assert (group.threats(), group.guild("East").gold) == ([9], 20)


def test_forms_left_open_from_an_earlier_season_do_not_act_on_this_one(group):
    group.season("S", East="5D")
    last_call = group.page("GM")
    group.do("GM", story.call_last_cards)
    settle = group.dialog("GM", "settle")
    group.do("GM", settling.settle_up)
    group.season("S", East="5D")
    assert "earlier season" in last_call.refused("Last call").mistakes
    group.do("GM", story.call_last_cards)
    settle.refused()
    assert group.scene().season.stage == Season.Stage.STORY


def test_a_reserve_is_no_more_than_the_guild_has_and_as_much_as_its_player_chose(group):
    group.season("D", East="KD", West="KD")
    group.set_gold(East=7, West=50)
    dialog = spending(group, "East", "KD")
    assert "Put up to 7 gold in reserve" in dialog.text
    dialog.press(effect="reserve")
    assert "East puts 7 gold in reserve" in group.said()
    spending(group, "West", "KD").press(effect="reserve", most__reserve=12)
    assert (group.guild("East").reserve, group.guild("West").reserve) == (7, 12)


def test_a_spade_moves_as_much_gold_as_its_player_chose(group):
    group.season("D", East="10S")
    group.set_gold(East=7)
    group.building("East", 10)
    dialog = spending(group, "East", "10S")
    assert dialog.refused(most__invest=8).mistakes
    dialog.press(most__invest=3)
    assert (group.guild("East").gold, group.buildings()) == (4, [13])


def test_medicine_promises_no_more_than_there_is_sickness(group):
    group.season("H", East="10D")
    group.threat(4, "sickness")
    assert "Buy medicine: 4 less sickness" in spending(group, "East", "10D").text


def test_a_threat_that_was_overcome_stays_so_whatever_becomes_of_its_play(group):
    group.season("S", North="6C", East="2C 3C", West="HIGH", South="LOW")
    play = group.spend("East", "2C 3C", "creatures", name="Rats")
    strike = group.strike("West", "HIGH", play, "3C")
    group.do("North", check_results.apply_result, roll(group, group.hero("West"), group.scene().threats[0], 9))
    page = group.page("North")
    assert not page.offers("Add one of my cards")
    assert not page.offers("Amend")
    group.strike("South", "LOW", strike, "HIGH")
    assert group.threats() == []


def test_containment_that_moves_on_to_another_sickness_is_shown_there(group):
    group.season("H", East="10S")
    fever, pox = group.threat(10, "sickness"), group.threat(10, "sickness")
    group.spend("East", "10S", "contain")
    group.do("North", check_results.apply_result, roll(group, group.hero("West"), fever, 12))
    assert "10 contained" in group.page("East").part(f"threat-{pox.number}").text
    assert settling.propose(group.scene()).falling_sick == []


def test_a_bonus_follows_its_skill_when_the_skill_is_corrected(group):
    hero = group.hero("East", (3, 3, 3, 1), ("dice", 1, "Rowng"), skills=[("Rowng", "body")])
    group.dialog("East", "edit-hero", hero).press(skill__0__name="Rowing")
    assert "Rowing Body 4d6" in group.sheet("East").part(f"hero-{hero.number}").text


def test_a_real_hand_is_scored_by_the_house_rules_that_it_was_dealt_with(group):
    cost = next(option for option in OPTIONS if "failed bid" in option.label)
    group.do("GM", hands.deal, real_cards=True)
    group.do("GM", members.change_settings, {cost.key: list(cost.choices)[1]})
    takers = {**dict.fromkeys(POINT_NAMES, 1), next(iter(POINT_NAMES)): 0}
    group.do("GM", hands.record_hand, trump="S", bidder=0, bid=4, takers=takers, tricks=[1, 5, 0, 0], higher_trump=1)
    assert group.scene().era.score == (-4, 6)


def test_raids_of_one_kind_can_be_told_apart(group):
    group.season("C", stage=Season.Stage.OPENING, North="3C 4C 5C")
    group.do("North", plays.lay_opening, ["3C", "4C", "5C"], "incursions")
    assert [threat.name for threat in group.scene().threats] == ["Raiders", "Raiders II", "Raiders III"]

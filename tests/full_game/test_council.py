"""Motions, offers, secret votes and laws. North tells every season, and each guild starts with 10 gold."""

import pytest

from campaigns.actions import aces, council, guilds, members, plays, seating, survival
from campaigns.editions import agenda
from campaigns.events import worded
from campaigns.models import Motion, Season
from campaigns.page_context.stakes import stakes_of
from campaigns.rules.clauses import Adjust, Figure, Gain, Terms, Who
from campaigns.rules.motions import DECREES, LAWS, MOTIONS
from campaigns.state import deeds
from campaigns.state.council import council_of, tally_of
from campaigns.state.laws import laws
from campaigns.status.progress import progress
from tests.campaigns.village import refused


def tally(village):
    scene = village.scene()
    return tuple(tally_of(scene, council_of(scene)))


def standing(village):
    return [law.name for law in laws(village.scene())]


def test_the_council_meets_between_the_opening_and_the_story_from_the_second_season(full):
    full.opened("C")
    assert full.scene().season.stage == Season.Stage.STORY
    full.end_safely()
    full.opened("C", East="5D")
    assert (full.scene().season.stage, progress(full.scene()).sentence) == (
        Season.Stage.COUNCIL,
        "Waiting for North's player to put a motion.",
    )
    with refused("Cards are spent in the story"):
        full.spend("East", "5D", "gold")


def test_a_house_rule_leaves_out_the_council_and_puts_its_laws_to_sleep(full):
    full.enact("curfew")
    full.do("GM", members.change_settings, {"council": "off"})
    assert full.opened("C").strength == 17
    assert (full.scene().season.stage, standing(full)) == (Season.Stage.STORY, [])


def test_three_motions_are_on_offer_with_a_decree_and_a_law_among_them(full):
    full.council()
    offered = agenda.on_offer(full.scene())
    assert len({one.key for one in offered}) == 3
    assert [one.terms.kind for one in offered[:2]] == ["decree", "law"]


def test_a_motion_that_would_change_nothing_does_not_suit_the_village(full):
    full.council()
    scene = full.scene()
    unsuited = {key for key in MOTIONS if not agenda.suits(scene, agenda.proposal_keyed(scene, key))}
    assert {"physician", "jubilee", "vigil", "quarry", "buy-off", "feast"} <= unsuited
    assert not {"levy", "gates", "curfew"} & unsuited


def test_votes_turn_over_together_and_each_card_is_one_more(full):
    full.council("levy", East="5D 6D 7D")
    full.vote(North="aye", East="nay 5D 6D", South="aye")
    assert (tally(full), full.scene().cards_held(full.guild("East"))) == ((0, 0), 3)
    full.vote(West="aye")
    assert (tally(full), full.scene().cards_held(full.guild("East"))) == ((3, 3), 1)
    with refused("votes have been seen"):
        full.undo("West")


def test_a_vote_can_be_changed_until_the_last_is_in(full):
    full.council("levy", East="5D")
    full.vote(East="nay 5D")
    full.vote(East="aye", North="aye", South="aye", West="aye")
    assert (tally(full), full.scene().cards_held(full.guild("East"))) == ((4, 0), 1)
    with refused("moved on"):
        full.vote(East="nay")


@pytest.mark.parametrize(
    ("votes", "passes", "words"),
    [("aye aye nay nay", True, "broke the tie"), ("aye aye aye nay", False, "overruled the council")],
)
def test_the_storyteller_breaks_a_tie_or_overrules_in_plain_view(full, votes, passes, words):
    motion = full.council("commons")
    full.vote(**dict(zip(("North", "East", "South", "West"), votes.split(), strict=True)))
    full.do("North", council.close_council, passes=passes)
    assert words in worded(full.now(motion).events)
    assert full.gold() == [22 if passes else 10] * 4


def test_the_storyteller_need_not_wait_for_a_guild_that_is_away(full):
    full.council("levy")
    full.vote(North="aye", East="nay", South="aye")
    full.do("North", council.stop_waiting_for_votes)
    assert tally(full) == (2, 1)


def test_an_offer_changes_hands_only_if_that_vote_is_cast(full):
    full.council("curfew")
    north, item = full.guild("North"), full.scene().items_of(full.heroes("North")[0])[0]
    full.do("North", council.make_offer, north, full.guild("East"), "aye", gold=4, item=item, favour=True)
    full.do("North", council.make_offer, north, full.guild("South"), "aye", gold=5)
    full.vote(North="aye", East="aye", South="nay", West="nay")
    assert full.gold() == [6, 14, 10, 10]
    assert (full.now(item).guild.name, full.now(north).owes) == ("East", [full.guild("East").number])


def test_gold_that_was_promised_twice_is_made_up_with_a_favour(full):
    full.council("curfew")
    for name in ("East", "South"):
        full.do("North", council.make_offer, full.guild("North"), full.guild(name), "aye", gold=8)
    full.vote(North="aye", East="aye", South="aye", West="nay")
    assert (full.gold(), full.guild("North").owes) == ([0, 18, 12, 10], [full.guild("South").number])


def test_an_offer_cannot_be_taken_back_once_it_is_answered(full):
    full.council("curfew")
    full.do("North", council.make_offer, full.guild("North"), full.guild("East"), "aye", gold=4)
    offered = full.entry
    full.vote(East="aye")
    with refused("East has voted"):
        full.undo("North", offered)


@pytest.mark.parametrize(("vote", "renown"), [("aye", 0), ("nay", -2)])
def test_a_favour_called_in_is_used_up_and_refusing_it_costs_two_renown(full, vote, renown):
    full.council("curfew")
    full.set(full.guild("East"), owes=[full.guild("West").number])
    full.do("West", council.call_in_favour, full.guild("West"), full.guild("East"), "aye")
    assert full.renown_from(lambda: full.vote(North="aye", East=vote, South="aye", West="aye"))[1] == renown
    assert full.guild("East").owes == []


def test_a_favour_cannot_be_called_in_after_the_debtor_has_voted(full):
    full.council("curfew")
    full.set(full.guild("East"), owes=[full.guild("West").number])
    full.vote(East="nay")
    with refused("no favour that can be called in"):
        full.do("West", council.call_in_favour, full.guild("West"), full.guild("East"), "aye")


def test_the_result_is_undone_as_a_whole(full):
    full.council("gates")
    full.vote(North="aye", East="aye", South="aye", West="aye")
    before = full.snapshot()
    full.do("North", council.close_council, passes=True)
    full.undo("North")
    assert full.snapshot() == before


def a_village_with_a_past(village):
    """East is richest and the landlord; West is poorest, bereaved and in debt; South did the only deed and is hurt.

    North has 1 renown for telling, East 2 for building, and South 3 for a goal and a household.
    North and South lead at Cinch.
    """
    village.opened("C")
    village.win_the_goal("South")
    village.set_gold(South=40)
    village.do("South", survival.settle_household, village.guild("South"))
    village.building("East", 20)
    village.end_safely()
    village.set_gold(North=20, East=50, South=30, West=5)
    village.set(village.heroes("West")[0], fate="dead")
    village.set(village.heroes("South")[0], sick=True)
    village.set(village.guild("West"), owes=[village.guild("North").number])


def books(village):
    scene = village.scene()
    by_guild = [scene.heroes_of(guild) for guild in scene.guilds]
    return {
        "gold": village.gold(),
        "renown": village.renown(),
        "hearths": village.hearths(),
        "threats": village.threats(),
        "buildings": village.buildings(),
        "dice": [sum(hero.bonus_dice for hero in heroes) for heroes in by_guild],
        "tied": [sum(hero.tied for hero in heroes) for heroes in by_guild],
        "sick": sum(hero.sick for hero in scene.heroes),
        "favours": sum(len(guild.owes) for guild in scene.guilds),
    }


AS_IT_WAS = {
    **{"gold": [20, 50, 30, 5], "renown": [1, 2, 3, 0], "hearths": 15, "threats": [17], "buildings": [20]},
    **{"dice": [0] * 4, "tied": [0] * 4, "sick": 1, "favours": 1},
}
WHAT_DECREES_DO = {
    "levy": {"gold": [16, 40, 24, 4], "buildings": [20, 21]},
    "gates": {"hearths": 17, "threats": [17, 10]},
    "buy-off": {"gold": [20, 33, 30, 5], "threats": []},
    "blame": {"renown": [1, 0, 3, -2]},
    "alms": {"gold": [16, 46, 26, 17], "renown": [1, 2, 3, -1]},
    "feast": {"gold": [27, 30, 37, 11], "renown": [1, 4, 3, 0]},
    "champion": {"gold": [17, 47, 27, 2], "dice": [0, 0, 2, 0]},
    "underdog": {"tied": [0, 0, 1, 0], "dice": [0, 0, 0, 2]},
    "quarry": {"buildings": [10], "threats": [12]},
    "barn-raising": {"gold": [18, 48, 28, 3], "buildings": [35], "hearths": 16},
    "physician": {"gold": [16, 46, 26, 1], "sick": 0},
    "jubilee": {"favours": 0},
    "commons": {"gold": [32, 62, 42, 17], "hearths": 14},
    "barrow": {"gold": [28, 58, 38, 13], "threats": [17, 12]},
    "vigil": {"gold": [17, 47, 27, 14], "renown": [1, 2, 3, 1]},
    "stocks": {"renown": [0, 2, 1, 0]},
    "muster": {"gold": [13, 43, 23, 0], "threats": [11]},
    "hostage": {"tied": [0, 1, 0, 0], "threats": [13], "renown": [1, 3, 3, 0]},
    "marked-cards": {"gold": [14, 56, 24, 11]},
    "ballad": {"gold": [5, 55, 35, 10], "renown": [2, 2, 3, 0]},
    # Laws that take their due when they pass, and again each season
    "buckets": {"gold": [19, 49, 29, 4]},
    "poor-rate": {"gold": [20, 47, 30, 8]},
    "shirkers": {"gold": [20, 48, 34, 3]},
}


def test_there_are_thirty_motions_and_every_decree_has_its_test():
    assert len(MOTIONS) == len(DECREES) + len(LAWS) >= 30
    assert {terms.key for terms in DECREES} <= set(WHAT_DECREES_DO)


@pytest.mark.parametrize("key", WHAT_DECREES_DO)
def test_what_a_motion_does(full, key):
    a_village_with_a_past(full)
    full.council(key)
    full.carry()
    assert books(full) == AS_IT_WAS | WHAT_DECREES_DO[key]


def test_the_opening_can_be_amended_while_the_council_sits(full):
    full.second_season()
    full.season("S", stage=Season.Stage.OPENING, North="5S")
    opening = full.open_with("5S", "build")
    assert full.scene().season.stage == Season.Stage.COUNCIL
    full.do("North", plays.amend, opening, [9])
    assert full.buildings() == [9]


def test_the_motions_on_offer_do_not_depend_on_the_order_in_which_a_database_keeps_the_hand(full):
    full.council()
    season, on_offer = full.scene().season, [proposal.terms.key for proposal in agenda.on_offer(full.scene())]
    full.set(season, hand=dict(reversed(season.hand.items())))
    assert [proposal.terms.key for proposal in agenda.on_offer(full.scene())] == on_offer


def test_a_motion_falls_on_those_whom_it_named_when_it_was_put(full):
    a_village_with_a_past(full)
    full.council("buy-off")
    full.do("East", guilds.give_gold, full.guild("East"), full.guild("South"), 25)
    full.carry()
    assert full.gold() == [20, 8, 55, 5]


def test_a_threat_that_is_bought_off_returns_within_the_era(full):
    a_village_with_a_past(full)
    full.enact("buy-off")
    full.story()
    assert full.threats() == [17]
    full.end_safely()
    full.story()
    assert full.threats() == [17, 17]


def test_a_law_takes_its_due_at_each_opening(full):
    full.enact("buckets")
    full.council()
    assert full.gold() == [8] * 4


@pytest.mark.parametrize(
    ("law", "trump", "strength"),
    [("curfew", "C", 14), ("curfew", "S", 17), ("fair", "D", 20), ("quarantine", "H", 14), ("buckets", "S", 14)],
)
def test_a_law_changes_how_strong_a_trouble_arrives_and_says_so(full, law, trump, strength):
    full.enact(law)
    assert full.opened(trump).strength == strength
    assert (f"by the law “{MOTIONS[law].title}”" in full.entry.text) == (strength != 17)


@pytest.mark.parametrize(
    ("law", "body", "mind"),
    [("drill", (18, "Sunday drill −2"), (20, "")), ("school", (22, "A school +2"), (18, "A school −2"))],
)
def test_a_law_changes_what_a_deed_needs_and_says_so(full, law, body, mind):
    full.council(law)
    full.carry()
    ways = {
        one.using: (one.target, one.by_law)
        for one in deeds.prospects(full.scene(), full.champion("East"), full.foe(20))
    }
    assert (ways["body"], ways["mind"]) == (body, mind)


@pytest.mark.parametrize(("law", "gold", "fund"), [("curfew", 12, 0), ("fair", 16, 0), ("granary", 12, 2)])
def test_a_law_changes_what_buildings_earn(full, law, gold, fund):
    full.council(law)
    full.carry()
    full.building("East", 20)
    full.end_safely()
    assert (full.gold()[1], full.scene().campaign.fund) == (gold, fund)


def test_the_granary_saves_a_hearth_and_the_forecast_says_so(full):
    full.council("granary")
    assert stakes_of(full.scene()).change == -6
    full.carry()
    assert (stakes_of(full.scene()).change, stakes_of(full.scene()).losses) == (
        -5,
        ("that counts the law (The common granary −1)",),
    )
    full.settle()
    assert full.hearths() == 10


@pytest.mark.parametrize(("law", "gold"), [("prize", 35), ("duty", 25)])
def test_a_law_changes_what_a_threat_pays(full, law, gold):
    full.council(law)
    full.carry()
    full.deed("East", full.foe(20), 24)
    assert full.gold()[1] == gold


def test_blood_money_is_paid_by_every_other_guild(full):
    full.council("blood-money")
    full.carry()
    full.deed("East", full.foe(30), 4)
    assert full.gold() == [5, 25, 5, 5]


def test_a_law_changes_the_price_of_a_household(full):
    full.enact("homestead")
    full.set_gold(East=30)
    full.do("East", survival.settle_household, full.guild("East"))
    assert (full.gold()[1], full.hearths()) == (0, 16)


def test_a_fourth_law_replaces_the_oldest_and_a_repeal_ends_one(full):
    for law in ("curfew", "drill", "school", "sabbath"):
        full.enact(law)
    assert standing(full) == ["Sunday drill", "A school", "No dice on holy days"]
    full.enact(f"repeal-{laws(full.scene())[1].number}")
    assert standing(full) == ["Sunday drill", "No dice on holy days"]


def test_a_table_can_write_its_own_law(full):
    full.enact(Terms("own", "law", "Free beer", "", (Gain(Who.EVERYONE, 1), Adjust(Figure.MONSTERS, 2))))
    assert (full.opened("C").strength, full.gold()) == (19, [12] * 4)


def with_an_ace(village, name):
    village.story(**{name: "AH"})
    village.end_safely()


def test_an_ace_in_the_hole_casts_three_votes_once_they_are_seen(full):
    with_an_ace(full, "West")
    full.council("levy")
    with refused("moved on"):
        full.do("West", aces.show_ace_in_council, full.guild("West"), "nay")
    full.vote(North="aye", East="aye", South="aye", West="nay")
    full.do("West", aces.show_ace_in_council, full.guild("West"), "nay")
    assert tally(full) == (3, 4)
    with refused("it is now 3 to 4"):
        full.do("North", council.close_council, passes=True, shown="3 to 1")
    with refused("no Ace in the hole"):
        full.do("West", aces.show_ace_in_council, full.guild("West"), "nay")


def test_an_ace_in_the_hole_adds_five_to_anyones_deed_and_can_save_a_life(full):
    with_an_ace(full, "West")
    full.story()
    deed = full.deed("East", full.foe(20), 12)
    assert full.now(deed.hero).fate == "dead"
    full.do("West", aces.show_ace_for_deed, full.guild("West"), deed)
    assert (full.now(deed.hero).fate, full.now(deed).grade) == ("active", "miss")
    full.undo("West")
    assert full.now(deed.hero).fate == "dead"


def test_an_ace_turns_a_miss_into_a_success_and_is_not_wasted_on_a_clean_deed(full):
    with_an_ace(full, "East")
    full.story()
    with refused("would change nothing"):
        full.do("East", aces.show_ace_for_deed, full.guild("East"), full.deed("South", full.foe(10), 20))
    deed = full.deed("East", full.foe(20), 18)
    full.do("East", aces.show_ace_for_deed, full.guild("East"), deed)
    assert (full.now(deed).grade, full.gold()[1]) == ("clean", 30)


def test_no_ace_is_kept_from_the_villages_first_season(full):
    full.season("S", East="AH")
    full.settle()
    full.story()
    with refused("no Ace in the hole"):
        full.do("East", aces.show_ace_for_deed, full.guild("East"), full.deed("East", full.foe(20), 18))


def a_ghost_in_the_west(village):
    village.set(village.guild("West"), ghost=True, runner=None, temperament="helpful")
    village.add_guild("Late")
    return village.guild("West")


def test_a_ghost_that_gives_up_its_seat_leaves_no_deed_open(full):
    trouble = full.opened("C")
    deed = full.send("West", trouble)
    ghost = a_ghost_in_the_west(full)
    full.do("GM", seating.seat_latecomer, full.guild("Late"), ghost)
    assert (full.now(deed).stage, deeds.open_deed_against(full.scene(), trouble)) == ("called_off", None)


def test_nobody_waits_for_the_vote_of_a_ghost_that_has_left(full):
    motion = full.council("levy")
    ghost = a_ghost_in_the_west(full)
    full.vote(North="aye", East="aye", South="aye", Late="nay")
    full.do("GM", seating.seat_latecomer, full.guild("Late"), ghost)
    assert (full.now(motion).stage, tally(full)) == (Motion.Stage.COUNTED, (3, 1))

"""Hearths, the season's trouble, and what it costs to leave it standing."""

import pytest

from campaigns.actions import eras, plays, story, survival
from campaigns.models import Era, Season
from campaigns.page_context.stakes import stakes_of
from campaigns.rules import survival as rules
from campaigns.rules.troubles import ENEMIES, GOALS, TROUBLES
from tests.campaigns.village import refused


def test_a_village_starts_with_15_hearths(full):
    assert full.hearths() == 15


@pytest.mark.parametrize(
    ("trump", "kind"), [("S", "wrecker"), ("C", "monsters"), ("D", "collector"), ("H", "sickness")]
)
def test_an_opening_without_cards_still_brings_the_trouble_of_its_suit(full, trump, kind):
    full.set_hearths(19)
    trouble = full.opened(trump)
    assert (trouble.kind, trouble.strength) == (kind, 19)


def test_a_small_village_draws_a_trouble_of_17(full):
    full.set_hearths(3)
    assert full.opened("C").strength == 17


@pytest.mark.parametrize(
    ("hearths", "guilds", "count"), [(1, 4, 1), (19, 4, 1), (20, 4, 2), (15, 5, 1), (15, 6, 2), (15, 8, 3), (999, 4, 8)]
)
def test_each_ten_hearths_and_each_two_guilds_beyond_four_bring_a_trouble(hearths, guilds, count):
    assert rules.trouble_count(hearths, guilds) == count


def test_six_guilds_meet_two_troubles_and_those_without_a_seat_have_their_deeds(full):
    full.add_guild("Fifth")
    full.add_guild("Sixth")
    full.opened("C")
    first, second = full.scene().standing_threats
    full.set(first, strength=10, ways=[])
    assert first.name != second.name
    assert full.deed("Sixth", first, 24).grade == "clean"


def test_every_suggestion_has_two_different_ways():
    suggestions = [*sum(TROUBLES.values(), ()), *sum(GOALS.values(), ()), *ENEMIES]
    assert {len({way["attribute"] for way in one["ways"]}) for one in suggestions} == {2}


def test_the_storyteller_names_the_trouble_before_it_comes(full):
    full.season("C", stage=Season.Stage.OPENING)
    named = [{**full.scene().season.coming["troubles"][0], "name": "The Grey Company"}]
    with refused("storyteller"):
        full.do("East", survival.name_troubles, named)
    full.do("North", survival.name_troubles, named)
    full.do("North", plays.open_without_cards)
    assert [threat.name for threat in full.scene().standing_threats] == ["The Grey Company"]


@pytest.mark.parametrize(("strength", "lost"), [(1, 1), (3, 1), (4, 2), (18, 6), (28, 10), (90, 10)])
def test_each_3_that_gets_through_puts_out_a_hearth_up_to_10(full, strength, lost):
    raiders = full.set(full.opened("C"), strength=strength)
    assert stakes_of(full.scene()).change == -lost
    full.settle()
    assert full.hearths() == 15 - lost
    assert full.now(raiders).strength == strength + 5


def test_a_wall_soaks_up_a_blow_and_loses_that_much(full):
    full.wall(20)
    full.set(full.opened("C"), strength=12)
    full.settle()
    assert (full.hearths(), full.buildings()) == (15, [8])


def test_a_wrecker_takes_the_strongest_building_first_and_the_rest_is_a_blow(full):
    mill, shed, wall = full.building("East", 10), full.building("West", 4), full.wall(3)
    full.set(full.opened("S"), strength=17)
    full.settle()
    assert [full.now(building).strength for building in (mill, shed, wall)] == [0, 4, 0]
    assert (full.hearths(), full.threats()) == (13, [22])


def test_a_collector_takes_a_quarter_of_all_gold_out_of_the_game_and_puts_out_3_hearths(full):
    full.opened("D")
    full.set_gold(North=40, East=20, South=7, West=0)
    full.settle()
    assert (full.gold(), full.hearths(), full.threats()) == ([30, 15, 6, 0], 12, [])


def test_no_wall_stops_a_sickness(full):
    full.wall(30)
    full.set(full.opened("H"), strength=10)
    full.settle()
    assert (full.hearths(), full.buildings()) == (11, [30])
    assert any(hero.sick for hero in full.scene().active_heroes)


@pytest.mark.parametrize(("status", "hearths"), [("open", 16), ("won", 17)])
def test_a_safe_season_lights_a_hearth_and_its_goal_another(full, status, hearths):
    full.set(full.opened("C"), strength=0)
    full.set(full.scene().goals[0], status=status)
    full.settle()
    assert full.hearths() == hearths


def test_a_secret_threat_neither_strikes_nor_shows_in_the_stakes(full):
    full.set(full.opened("C"), strength=0)
    full.threat(30, secret=True)
    assert stakes_of(full.scene("East")).change == 1
    full.settle()
    assert full.hearths() == 16


def test_at_no_hearths_the_era_ends_unwon_and_the_next_resettles_the_ruins(full):
    full.set_hearths(2)
    full.opened("C")
    full.settle()
    era = full.scene().era
    assert (full.hearths(), era.stage, era.winners, era.abandoned) == (0, Era.Stage.ENDING, [], True)
    full.do("GM", eras.close_era)
    assert full.hearths() == 10


def test_undoing_the_settling_brings_an_abandoned_village_back(full):
    full.set_hearths(2)
    full.wall(4)
    full.opened("S")
    full.do("GM", story.call_last_cards)
    before = full.snapshot()
    full.settle()
    full.undo()
    assert full.snapshot() == before


def test_a_guilds_buildings_earn_at_most_10(full):
    full.building("East", 200)
    full.set(full.opened("C"), strength=0)
    full.set_gold(East=0)
    full.settle()
    assert full.guild("East").gold == 10


def test_between_eras_gold_and_buildings_are_halved(full):
    full.building("East", 13)
    full.set(full.opened("C"), strength=0)
    full.settle()
    full.set_gold(North=41, East=0, South=1, West=10)
    full.do("GM", eras.end_era_early)
    full.do("GM", eras.close_era)
    assert (full.gold(), full.buildings()) == ([20, 0, 0, 5], [6])


def test_40_gold_settles_a_household_once_a_season(full):
    full.opened("C")
    full.set_gold(East=100, South=39)
    full.do("East", survival.settle_household, full.guild("East"))
    assert (full.guild("East").gold, full.hearths()) == (60, 16)
    with refused("already settled"):
        full.do("East", survival.settle_household, full.guild("East"))
    with refused("39"):
        full.do("South", survival.settle_household, full.guild("South"))


def test_everyone_keeps_at_least_one_card(full):
    full.record_hand("S", tricks=[6, 0, 0, 0])
    assert min(share.count for share in full.scene().shares) == 1


def test_the_plain_game_has_no_trouble_and_loses_no_hearth(village):
    village.season("C")
    village.threat(30)
    village.settle()
    assert (village.scene().campaign.hearths, village.threats()) == (15, [30])
    with refused("plain"):
        village.do("East", survival.settle_household, village.guild("East"))


def test_only_the_gm_switches_games_and_only_between_seasons(full):
    with refused("GM"):
        full.do("East", survival.switch_game, "plain")
    full.opened("C")
    with refused("between seasons"):
        full.do("GM", survival.switch_game, "plain")
    full.settle()
    full.do("GM", survival.switch_game, "plain")
    assert (full.scene().campaign.game, full.hearths()) == ("plain", 9)

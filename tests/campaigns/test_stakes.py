"""Games at the tavern: stakes are paid exactly once, or come back."""

from random import Random

import pytest

from campaigns.actions import guilds, tavern
from campaigns.card_effects import targets
from campaigns.rules import trumps
from games.engine import Outcome
from games.tables import actions as tables
from games.tables import signals
from games.tables.models import Table
from tests.campaigns.village import refused


def start(village, slug, stake, first, *others, dispute=""):
    match = village.do(first, tavern.propose_match, village.guild(first), slug, stake, dispute)
    for name in others:
        village.do(name, tavern.sit_down, match, village.guild(name))
    village.do(first, tavern.start_match, match, "seed")
    return village.now(match)


def finish(match, *winners):
    signals.finished.send(Table, table=match.table, outcome=Outcome(winners=winners))


def test_a_game_played_to_its_end_pays_the_winner_and_names_the_judge(village):
    match = start(village, "crosshair", 5, "East", "West", dispute="Whose goat is it?")
    assert village.gold() == [20, 15, 20, 15]
    table, rng = match.table, Random(1)
    holders = [seat.holder for seat in table.seats.all()]
    while table.stage == "playing":
        state = table.state()
        seat = table.game.actors(state)[0]
        move = table.game.bots["normal"](table.game.view(state, seat), table.game.legal_moves(state, seat), rng)
        table = tables.play(table, seat, [move], seen=table.counter, person=holders[seat])
    (winner,) = table.game.result(table.state()).winners
    assert village.gold() == [[20, 25, 20, 15], [20, 15, 20, 25]][winner]
    assert "Whose goat is it?" in village.now(match).outcome


@pytest.mark.parametrize(
    ("winners", "gold", "fund"),
    [((1,), [15, 30, 15, 20], 0), ((0, 2), [22, 15, 22, 20], 1), ((3,), [15, 15, 15, 20], 15), ((), [20] * 4, 0)],
)
def test_stakes_are_paid_once_and_what_no_guild_wins_goes_to_the_fund(village, winners, gold, fund):
    match = start(village, "archers", 5, "North", "East", "South")
    finish(match, *winners)
    finish(match, *winners)
    tables.abandon(match.table)
    with refused("already over"):
        village.do("GM", tavern.call_off, match)
    assert (village.gold(), village.scene().campaign.fund) == (gold, fund)


@pytest.mark.parametrize("called_off", [False, True])
def test_stakes_come_back_once_from_an_abandoned_table(village, called_off):
    match = start(village, "wyatt-earp", 8, "East", "West")
    if called_off:
        with refused("Only the GM"):
            village.do("West", tavern.call_off, match)
        village.do("GM", tavern.call_off, match)
    tables.abandon(match.table)
    finish(match, 0)
    assert (village.gold(), village.now(match.table).stage) == ([20] * 4, "abandoned")


def test_nothing_is_paid_until_everyone_can_pay_and_nothing_comes_back_before(village):
    east, west = village.guild("East"), village.guild("West")
    for stake, why in [(21, "East has 20"), (-1, "less than 0")]:
        with refused(why):
            village.do("East", tavern.propose_match, east, "crosshair", stake)
    match = village.do("East", tavern.propose_match, east, "crosshair", 20)
    village.do("West", tavern.sit_down, match, west)
    village.do("West", guilds.change_gold, west, -1)
    with refused("West has 19"):
        village.do("East", tavern.start_match, match)
    village.do("East", tavern.call_off, match)
    assert village.gold() == [20, 20, 20, 19]


@pytest.mark.parametrize(
    ("places", "judgement"),
    [
        ((3, 2, 1, 4), "Of the guilds, West did best, and theirs is the judgement: The goat"),
        ((2, 2, 1, 4), "East and West finished level, so this is still to be settled: The goat"),
    ],
)
def test_when_a_regular_wins_the_better_placed_guild_judges_the_dispute(village, monkeypatch, places, judgement):
    match = start(village, "archers", 0, "East", "West", dispute="The goat")
    monkeypatch.setattr(match.table.game, "places", lambda state: places)
    finish(match, 2)
    assert village.now(match).outcome.endswith(judgement)


@pytest.mark.parametrize(("winners", "gains"), [((), []), ((1,), ["5 gold for West"])], ids=["drawn", "won"])
def test_a_guilds_own_stake_is_no_gain_for_the_low_joker_to_double(village, winners, gains):
    village.season("S")
    finish(start(village, "crosshair", 5, "East", "West"), *winners)
    assert list(targets.picks(village.scene(), village.guild("North"), trumps.JOKERS["LOW", "D"][0]).values()) == gains

from random import Random

import pytest

from games.archers.wagers import Bet, payouts
from games.engine import IllegalMove, Onlooker
from tests.games.archers.position import GAME, play
from tests.games.walk import hurry, seed_of
from tests.sweeps import sweep

ZED = Onlooker("z", "Zed")
PLACES = (1, 2, 2, 4, 5)


def opening(seats=4):
    return GAME.start(seats, {}, "seed")[0]


@pytest.mark.parametrize(
    ("bets", "paid"),
    [
        pytest.param([(1, 0, 5), (1, 0, 10), (1, 1, 10)], (8, 17, 0), id="the remainder goes to the largest"),
        pytest.param([(1, 0, 1), (1, 0, 5), (1, 0, 5), (1, 3, 10)], (1, 11, 9, 0), id="and then to the earliest"),
        pytest.param([(2, 1, 5), (2, 2, 5), (2, 0, 10)], (10, 10, 0), id="anyone who shares the place is right"),
        pytest.param([(3, 1, 5), (3, 2, 25)], (5, 25), id="a pool that nobody won is returned"),
        pytest.param([(1, 0, 1), (4, 3, 1), (4, 4, 25)], (1, 26, 0), id="each place has its own pool"),
        pytest.param([], (), id="no bets"),
    ],
)
def test_payouts(bets, paid):
    assert payouts([Bet(bettor, *bet) for bettor, bet in enumerate(bets)], PLACES) == paid


@pytest.mark.parametrize(("seats", "places"), [(4, {"1st"}), (5, {"1st", "2nd", "3rd", "4th"})])
def test_lower_places_take_bets_only_with_more_than_four_players(seats, places):
    assert {move.split()[1] for move in GAME.rail_moves(opening(seats), "z")} == places


def test_nobody_shoots_until_every_player_is_ready():
    state = opening()
    play(state, "ready", "ready", "bet 1st 0 5c", "ready")
    assert GAME.actors(state) == (3,)
    with pytest.raises(IllegalMove, match="every player is ready"):
        play(state, f"shoot {state.players[3].hand[0]} 0")
    play(state, "ready")
    assert (state.phase, GAME.actors(state)) == ("shoot", (state.archer,))
    with pytest.raises(IllegalMove, match="ended your betting"):
        play(state, "bet 1st 0 5c")


def test_onlookers_may_bet_until_the_first_arrow():
    state = opening()
    play(state, *["ready"] * 4)
    GAME.play_from_rail(state, ZED, "bet 1st 2 10c")
    play(state, GAME.legal_moves(state, state.archer)[0])
    with pytest.raises(IllegalMove, match="closed with the first arrow"):
        GAME.play_from_rail(state, ZED, "bet 1st 2 10c")
    assert state.bets == [Bet("z", 1, 2, 10)]


def test_nobody_stakes_more_than_fifty():
    state = opening()
    play(state, "bet 1st 0 25c", "bet 1st 1 10c")
    with pytest.raises(IllegalMove, match="50 coppers in all"):
        play(state, "bet 1st 0 25c")


def test_random_games_end_with_money_conserved():
    for number in range(sweep(short=100, full=1000)):
        state, _ = GAME.start(4 + number % 5, {}, seed_of(number))
        GAME.play_from_rail(state, ZED, f"bet 1st {number % 4} 10c")
        result = GAME.result(hurry(GAME, state, Random(number)))
        assert sum(result.payouts) == sum(bet.stake for bet in state.bets)
        assert sum(result.winnings) + dict(result.onlooker_winnings)["z"] == 0

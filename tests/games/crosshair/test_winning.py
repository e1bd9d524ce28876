from random import Random

import pytest

from tests.games.crosshair.position import GAME, known, play, position
from tests.games.walk import NAMES, last_state
from tests.sweeps import sweep


@pytest.mark.parametrize(
    ("hand", "top", "way", "verdict"),
    [("33", "3", "three of a kind", "three of a kind, 3, 3, 3,"), ("27364", "5", "the run", "the run, 2 to 7,")],
)
def test_a_winning_hand_takes_the_whole_pot(hand, top, way, verdict):
    state = position(hand, "4", "6", deck=top)
    state.players[1].ante = 7
    play(state, "recruit")
    result = GAME.result(state)
    assert (result.winners, result.way, result.winnings) == ((0,), way, (8, -7, -1))
    assert known(state, None) == f"{hand}{top} 4 6 -"
    told = GAME.layout(GAME.view(state, None), [], NAMES).verdict
    assert told == f"Ada holds {verdict} and takes the pot of 9 coppers."


def test_an_ace_is_no_part_of_the_run():
    state = position("A2345", "4", deck="6")
    play(state, "recruit")
    assert GAME.result(state) is None


def test_the_last_captain_standing_wins_even_from_outside_the_duel():
    state = position("5", "5", "2", drawn="Gun Fox")
    play(state, "duel 1.0")
    assert (state.result.winners, state.result.way) == ((2,), "last Captain standing")


def test_the_antes_go_back_when_the_last_two_fall_together():
    state = position("5", "5", "", drawn="Gun Fox")
    play(state, "duel 1.0")
    assert (state.result.winners, state.result.winnings) == ((), (0, 0, 0))


def test_a_gift_can_make_another_player_win():
    state = position("53", "33", drawn="Boot Fox")
    play(state, "mutiny 0.1 1.1")
    assert state.result.winners == (1,)


def test_the_acting_player_is_checked_first():
    state = position("444", "33", deck="3")
    state.turn = 1
    play(state, "recruit")
    assert state.result.winners == (1,)


def test_random_games_end_with_money_conserved():
    for number in range(sweep(short=100, full=1000)):
        state = last_state(GAME, 2 + number % 7, number)
        result = GAME.result(state)
        assert sum(result.winnings) == 0
        assert all(net >= -player.ante for net, player in zip(result.winnings, state.players, strict=True))


def test_the_bot_takes_a_win_that_it_has_seen_and_cancels_one():
    state = position("33", "53", drawn="Cloak Gun", bounty=1)
    state.players[1].cards[1].show(0)
    for card in state.players[0].cards:
        card.show(1)
    for seat, best in ((0, "turncoat 1.1"), (1, "cancel")):
        assert GAME.bots["normal"](GAME.view(state, seat), GAME.legal_moves(state, seat), Random(0)) == best
        play(state, best)


def test_the_normal_bot_wins_most_games_against_random():
    seatings = (["normal", "random"], ["random", "normal"])
    games = sweep(short=100, full=300)
    wins = sum(n % 2 in last_state(GAME, 2, n, levels=seatings[n % 2]).result.winners for n in range(games))
    assert wins > games * 0.7

from random import Random

import pytest

from games.archers.playouts import Table, play_out
from games.archers.state import Arrow
from games.archers.strong import ArchersSearch
from games.engine.memory import FaceDown
from tests.games.archers.position import GAME, play, position


def usual_move(state):
    seat = GAME.actors(state)[0]
    return ArchersSearch().choices(GAME.view(state, seat), GAME.legal_moves(state, seat), Random(0))[0]


def give_booty(state, seat, number):
    state.players[seat].booty = [FaceDown(f"{rank}T") for rank in range(1, number + 1)]


@pytest.mark.parametrize(("archers_booty", "answer"), [(2, "answer 4S"), (3, "answer 20S")])
def test_it_spends_its_only_good_card_on_an_answer_once_the_archer_is_close_to_winning(archers_booty, answer):
    state = position()
    state.players[1].hand = ["4S", "20S"]
    give_booty(state, 0, archers_booty)
    play(state, "shoot 15T 1")
    assert usual_move(state) == answer


@pytest.mark.parametrize("weak", [1, 2, 3])
def test_it_aims_its_better_card_at_a_rival_who_could_not_beat_a_low_arrow(weak):
    state = position()
    give_booty(state, 0, 4)
    state.answered = [Arrow(0, weak, "9S", "2S")]
    assert usual_move(state) == f"shoot 15T {weak}"


def test_a_playout_tries_the_answer_that_it_is_given_even_if_that_card_is_usually_kept():
    table = Table([(2, 15), (4, 20), (1, 1), (1, 1)], [2, 4, 0, 0], [[20], [19], [1], [1]], winner_shoots_again=True)
    assert play_out(table, me=1, archer=0, target=1, shot=15, answer=20) == 1

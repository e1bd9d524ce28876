import re
from itertools import chain

import pytest

from games.wyatt_earp.board.settlement import settlement
from games.wyatt_earp.cards import OUTLAWS
from games.wyatt_earp.payout import divide
from tests.games.test_secrecy import board_html, sights
from tests.games.walk import walk
from tests.games.wyatt_earp.position import BELLE, GAME, NAMES, play, position

OUTLAW_OR_NUMBER = "|".join([*OUTLAWS, r"\d"])


def layout(state, seat):
    return GAME.layout(GAME.view(state, seat), GAME.legal_moves(state, seat), NAMES[: state.seats])


def test_the_hand_is_sorted_and_stacked_and_says_why_a_card_cannot_be_played():
    hand = layout(position("earp belle billy bank belle billy billy"), 0).hand
    assert [(stack.face.code, stack.count, stack.refusal) for stack in hand] == [
        ("billy", 3, ""),
        ("belle", 2, "It takes three or more cards to open Belle Starr."),
        ("bank", 1, "Bank Robbery goes on a group of your own."),
        ("earp", 1, ""),
    ]


def test_only_the_posters_that_a_card_can_go_on_are_marked():
    state = position("bank hideout", groups=[BELLE, {"billy": "billy"}])
    marked = {poster.face.code: poster.aimed_by for poster in layout(state, 0).posters if poster.aimed_by}
    assert marked == {"billy": ["hideout"], "belle": ["bank"]}


def test_a_shared_reward_is_told_step_by_step():
    assert settlement(divide("belle", 10_000, (8, 6, 6)), NAMES).steps == [
        "Ann, in the lead, takes $2,000.",
        "Ben and Cy, close behind, each take $1,000.",
        "Going round at $1,000 a lap, Ann, Ben and Cy each take $2,000 more.",
    ]
    assert settlement(divide("belle", 6000, (8, 6, 6)), NAMES).steps[2:] == [
        "On a last, short lap, Ann takes $1,000 more.",
        "$1,000 cannot be split between tied players, and stays on the poster.",
    ]


def test_a_payout_says_what_a_hideout_cost():
    groups = [["belle"] * 3 + ["hideout"], ["belle"] * 4]
    assert settlement(divide("belle", 3000, (0, 8)), NAMES, groups).steps == [
        "A Hideout hides Ann’s 6 points, so that group counts as 0.",
        "Ben takes all $3,000.",
    ]


@pytest.mark.parametrize(("points", "why"), [((6, 0), "6 of the 8 points needed"), ((11, 6), "a lead of 5 points")])
def test_an_unshared_reward_says_why(points, why):
    assert why in settlement(divide("belle", 3000, points), NAMES).verdict


def test_the_end_names_everyone_who_shares_the_win():
    state = position("billy", groups=[BELLE, BELLE], money=[24_000, 24_000])
    state.rewards["belle"] = 2000
    play(state, "discard billy")
    assert layout(state, 1).prompt.title == "Ann and Ben share the win with $25,000"


def test_the_page_has_a_control_for_every_legal_move_and_no_other():
    words = set()
    for state, *_ in chain.from_iterable(walk(GAME, 3, number) for number in range(5)):
        seat = next(iter(GAME.actors(state)), 0)
        moves = GAME.legal_moves(state, seat)
        # Drawing a page is slow, so only when a new kind of move turns up.
        if new := {re.sub(OUTLAW_OR_NUMBER, "", move) for move in moves} - words:
            words |= new
            html = board_html(GAME, 3, seat, sights(GAME, state, [], [seat])[seat])
            assert set(re.findall(r'name="move" value="(.*?)"', html)) == set(moves)
    assert {"accept", "ready", "most-wanted rob  ", "earp lift "} <= words

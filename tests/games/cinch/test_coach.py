import re

import pytest

from games.cinch import lessons
from games.cinch.coach import how_often
from tests.games.cinch.position import EVERY_TRUMP, N, cinch, dealt, do, hearts, keep, legal, play, played, view_on_turn


def advice_in(state):
    return cinch.coach.advise(view_on_turn(state), legal(state))


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0.68, "about 7 times in 10"),
        (0.1, "about 1 time in 10"),
        (0.97, "at least 9 times in 10"),
        (0.02, "at most 1 time in 10"),
    ],
)
def test_chances_are_said_in_tenths(chance, words):
    assert how_often(chance) == words


def test_a_good_hand_is_bid_and_a_poor_one_is_passed():
    good = advice_in(dealt(north="AH KH QH JH 2H HIGH 3S"))
    assert re.fullmatch(r"Bid [4-7]\.", good.headline) and "hearts" in good.reason and "9 times in 10" in good.reason
    state = dealt(east="3S 4S 3C 4C 3D 4D 3H")
    do(state, "bid 5")
    poor = advice_in(state)
    assert poor.moves == ("pass",) and poor.reason.startswith("A bid of 6 is risky")


def test_it_says_why_a_point_goes_to_a_partner_and_says_the_same_again():
    state = hearts(*EVERY_TRUMP)
    play(state, "AH 5H")
    advice = advice_in(state)
    assert advice.headline == "Play the 10 of hearts." and "partner is winning" in advice.reason
    assert advice_in(state) == advice


def test_it_completes_a_six_that_was_begun_differently():
    state = dealt(north="AH KH JD 3S 4C 5D 6D", fifth="AS AC 9S 8C 7D 6S")
    do(state, "bid 4", "pass", "pass", "pass", "trump H")
    keep(state, "3S 8C")
    do(state, *advice_in(state).moves)
    assert {"AH", "KH", "JD", "3S", "8C"} < set(state.hand.held[N]) and state.hand.phase == "search"


def test_a_summary_needs_no_advice():
    assert cinch.coach.advise(cinch.view(played(), N), ["next"]) is None


@pytest.mark.parametrize("seed", range(8))
def test_every_decision_gets_legal_moves_a_short_reason_and_a_number(seed, hasty):
    state, _ = cinch.start(4, {"hands": "1"}, str(seed))
    while cinch.actors(state):
        advice = advice_in(state)
        assert re.search(r"\d (times? in 10|points?)\.$", advice.reason) and len(advice.reason) <= 100
        do(state, *advice.moves)


def test_a_learner_who_follows_the_coach_meets_every_lesson_and_makes_the_bid():
    state, _ = cinch.start(4, lessons.OPTIONS, "any seed")
    met = set()
    while cinch.actors(state):
        if state.hand.turn == N:
            lesson, advice = cinch.coach.lesson(view_on_turn(state)).title, advice_in(state)
            met.add(lesson)
            assert lesson != "Feed and guard" or "feed it a point" in advice.reason
            do(state, *advice.moves)
        else:
            do(state, cinch.bots["normal"](view_on_turn(state), legal(state), None))
    assert met | {cinch.coach.lesson(cinch.view(state, N)).title} == set(lessons.LESSONS)
    assert (state.hand.result.bidder, state.hand.result.made) == (N, True)

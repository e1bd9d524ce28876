import pytest

from games.cinch.real_cards import from_real_cards
from games.cinch.result import POINT_NAMES
from tests.games.cinch.position import E, N, S, W


def takers(bidders, **changes):
    return {key: int(place >= bidders) for place, key in enumerate(POINT_NAMES)} | changes


def entered(**changes):
    hand = {"options": {}, "score": (0, 0), "dealer": W, "bidder": N, "bid": 4, "trump": "H", "higher_trump": None}
    return from_real_cards(**hand | {"takers": takers(4), "tricks": (2, 1, 2, 1)} | changes)


@pytest.mark.parametrize(
    ("before", "bid", "taken", "after", "made", "winner"),
    [
        ((0, 0), 4, 6, (6, 1), True, None),
        ((3, 9), 5, 4, (-2, 12), False, None),
        ((18, 20), 3, 4, (22, 23), True, 0),
        ((20, 19), 6, 5, (14, 21), False, 1),
        ((-15, 3), 6, 4, (-21, 6), False, 1),
        ((5, 8), 4, 5, (10, 10), True, None),
        ((2, 8), 5, 4, (-3, 11), False, None),
        ((17, 20), 4, 4, (21, 23), True, 0),
        ((-14, 17), 6, 4, (-20, 20), False, None),
    ],
)
def test_the_score(before, bid, taken, after, made, winner):
    result = entered(score=before, bid=bid, takers=takers(taken))
    assert (result.score, result.made, result.winning_team) == (after, made, winner)


def test_the_bidders_win_when_both_teams_reach_the_target_whichever_team_they_are():
    assert entered(score=(20, 18), bidder=E, bid=3).winning_team == 1


def test_a_set_may_cost_nothing():
    assert entered(options={"set_cost": "nothing"}, score=(3, 9), bid=5).score == (3, 12)


@pytest.mark.parametrize("target", [11, 15, 21, 31])
def test_the_target_is_an_option_above_and_below_zero(target):
    options = {"target": str(target)}
    assert entered(options=options, score=(target - 5, 0)).winning_team is None
    assert entered(options=options, score=(target - 4, 0)).winning_team == 0
    assert entered(options=options, score=(5 - target, 0), bid=5).winning_team == 1


def test_keeps_after_a_made_bid():
    result = entered(tricks=(4, 0, 1, 1))
    assert (result.storyteller, result.keeps, result.piles) == (N, (6, 0, 3, 2), ())
    assert result.keep_reasons(N) == ["won the bid", "won the round", "took 4 tricks"]
    assert result.keep_reasons(E) == []
    assert result.keep_reasons(W) == ["dealt", "took 1 trick"]


def test_keeps_after_a_set():
    result = entered(bid=5, tricks=(2, 1, 0, 3), higher_trump=W)
    assert (result.storyteller, result.keeps) == (W, (3, 2, 1, 5))


def test_when_neither_opponent_played_a_trump_the_one_on_the_bidders_left_tells():
    assert entered(bidder=S, bid=5).storyteller == W


def test_the_higher_trump_does_not_matter_when_the_bid_is_made():
    assert entered(higher_trump=S).storyteller == entered(higher_trump=E).storyteller == N


def test_a_team_without_a_trick_may_have_the_two():
    assert entered(takers=takers(6), tricks=(6, 0, 0, 0)).points == (6, 1)


def test_one_trick_may_bring_four_points_and_the_two():
    assert entered(takers=takers(2), tricks=(5, 1, 0, 0)).points == (2, 5)


def test_one_point_card_may_be_discarded():
    assert entered(takers=takers(7, ten=None), tricks=(6, 0, 0, 0), bid=7).points == (6, 0)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"tricks": (2, 1, 1, 1)}, "add up to 5"),
        ({"tricks": (7, -1, 0, 0)}, "0 or more"),
        ({"tricks": (3, 3)}, "four seats"),
        ({"bid": 8}, "from 1 to 7"),
        ({"bid": 2, "options": {"min_bid": "3"}}, "from 3 to 7"),
        ({"trump": "X"}, "Trump must be"),
        ({"bidder": 4}, "one of the four seats"),
        ({"tricks": (3, 0, 3, 0), "takers": takers(5)}, "cannot have the Ten"),
        ({"tricks": (5, 1, 0, 0), "takers": takers(1)}, "cannot have taken 5"),
        ({"takers": takers(4, ace=None, low=None)}, "Ace, Low Joker"),
        ({"takers": {"ace": 0}}, "took the Jack"),
        ({"takers": takers(4, two=2)}, "took the Two"),
        ({"bid": 5, "higher_trump": S}, "opponents"),
    ],
)
def test_a_hand_that_does_not_add_up_is_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        entered(**changes)

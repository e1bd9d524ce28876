from random import Random

import pytest

from games.cinch.record import hand_records
from games.engine.selfplay import play_game
from tests.games.cinch.position import HANDS, E, N, S, W, cinch, do, legal, play, played, playing
from tests.games.walk import last_state
from tests.sweeps import sweep


def test_a_campaigns_table_ends_after_its_one_hand_with_no_winner():
    outcome = cinch.result(played(bid=5, hands="1", score="4,-2"))
    (hand,) = outcome.hands
    assert outcome.winners == ()
    assert (hand.points, hand.score, hand.tricks, hand.storyteller) == ((5, 2), (9, 0), (3, 0, 0, 3), N)
    assert hand.piles[E] == ("2H",)
    assert [len(pile) for pile in hand.piles] == [11, 1, 0, 12]


def test_after_a_set_the_opponent_who_played_the_higher_trump_tells():
    result = played(bid=6).hand.result
    assert (result.storyteller, result.keeps) == (W, (4, 1, 1, 5))


def test_after_a_set_by_opponents_without_trumps_the_bidders_left_tells():
    state = playing("AH KH QH 9H 8H 7H", "2S 3S 4S 5S 6S 7S", "JH JD HIGH LOW 2H 3H", "2C 3C 4C 5C 6C 7C", bid=7)
    while not state.hand.result:
        do(state, legal(state)[0])
    assert state.hand.result.storyteller == E


@pytest.mark.parametrize("hands", [{}, {"hands": "1"}])
def test_the_hand_that_reaches_the_target_ends_the_game(hands):
    state = played(score="16,0", **hands)
    assert (cinch.result(state).winners, cinch.actors(state)) == ((N, S), ())


def test_the_deal_moves_left_once_everyone_has_seen_the_summary():
    state = played()
    assert cinch.result(state) is None
    assert cinch.pause(cinch.view(state, None)) == 0
    for seat in (S, N, W):
        cinch.play(state, seat, "next")
    assert cinch.actors(state) == (E,)
    cinch.play(state, E, "next")
    view = cinch.view(state, None)
    assert (view.hand_number, view.dealer, view.waiting, view.score) == (2, N, (E,), (5, 2))


def test_the_record_holds_finished_hands_only():
    state = played(bid=5)
    do(state, *["next"] * 4)
    (record,) = hand_records(state)
    assert " ".join(record) == "dealer dealt fifth bids bidder trump hands tricks points score storyteller keeps"
    assert record["hands"] == [cards.split() for cards in HANDS]
    assert record["tricks"][2] == {"leader": W, "cards": ["QH", "10H", "5H", "8H"], "winner": W}
    assert (record["bids"], record["points"], record["keeps"]) == ([5, 0, 0, 0], [5, 2], [5, 0, 2, 4])


def test_every_hand_of_random_play_has_six_or_seven_points_and_eleven_keeps():
    hands = [hand for number in range(20) for hand in play_game(cinch, ["random"] * 4, "seed", number)["hands"]]
    assert {sum(hand["keeps"]) for hand in hands} == {11}
    assert {sum(hand["points"]) for hand in hands} <= {6, 7}


def test_two_normal_bots_beat_two_random_ones_in_nine_games_of_ten():
    games = [last_state(cinch, 4, number, ["normal", "random"] * 2) for number in range(sweep(short=50, full=200))]
    assert sum(cinch.result(state).winners == (N, S) for state in games) >= 0.9 * len(games)


@pytest.mark.parametrize(
    ("hands", "so_far", "choice"),
    [
        (("AH 3H", "4H", "10H 5H", "QH"), "", "AH"),
        (("AH", "4H", "10H 5H", "QH"), "AH 4H", "10H"),
        (("AH", "10H 5H", "4H", "QH"), "AH", "5H"),
        (("LOW", "4H", "5H", "QH 3H"), "LOW 4H 5H", "QH"),
    ],
    ids=["leads the best trump", "feeds its partner", "guards a point", "captures a point"],
)
def test_the_normal_bot(hands, so_far, choice):
    state = playing(*hands)
    play(state, so_far)
    assert cinch.bots["normal"](cinch.view(state, state.hand.turn), legal(state), Random(0)) == f"play {choice}"

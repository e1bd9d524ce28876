from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.cinch.cards import POINT_CARDS, TRUMPS, suit_of, trumps_in
from games.cinch.seats import SEATS
from games.cinch.strong import masks, search, strong_bot
from games.cinch.strong.auction import best_suit
from games.cinch.strong.deals import Deal, deals, draw
from games.cinch.strong.endings import at_worst
from games.cinch.strong.holdings import holdings
from games.cinch.strong.masks import BITS, cards_of, mask_of
from games.cinch.strong.playouts import answers, play_out, usual_card
from games.cinch.strong.tells import likely_holdings
from games.engine import snapshots
from games.engine.selfplay import finish_game
from tests.games.cinch.position import (
    EVERY_TRUMP,
    E,
    N,
    S,
    W,
    cinch,
    dealt,
    do,
    hearts,
    legal,
    legal_cards,
    play,
    view_on_turn,
)

seeds = st.integers(0, 10**6)
first_leads = st.sampled_from(["free", "trump"])


def choice(state, seed=0):
    return strong_bot(view_on_turn(state), legal(state), Random(seed))


def random_hand(seed, cards_played, **options):
    state, _ = cinch.start(4, {"hands": "1", **options}, str(seed))
    rng = Random(seed)
    while state.hand.phase != "play":
        do(state, rng.choice(legal(state)))
    for _ in range(cards_played):
        do(state, rng.choice(legal(state)))
    return state


@settings(max_examples=100)
@given(seeds, st.integers(0, 23), first_leads)
def test_a_playout_is_legal_in_the_real_engine_and_scores_the_same(seed, cards_played, first_lead):
    state = random_hand(seed, cards_played, first_lead=first_lead)
    hand, before, played = state.hand, view_on_turn(state).points, []
    opening = [BITS[hand.trump][card] for card in hand.trick.cards]
    hands = [mask_of(cards, hand.trump) for cards in hand.held]
    taken = play_out(
        hands, hand.trick.leader, hand.bidder % 2, opening, first_lead == "trump" and not hand.tricks, played
    )
    for bit in played[len(opening) :]:
        if hand.trick.cards:
            led = masks.SUIT_OF[BITS[hand.trump][hand.trick.cards[0]]]
            allowed = answers(mask_of(hand.held[hand.turn], hand.trump), led)
            assert set(cards_of(allowed, hand.trump)) == legal_cards(state)
        play(state, *cards_of(bit, hand.trump))
    assert hand.result.points == (before[0] + taken[0], before[1] + taken[1])


@settings(max_examples=100)
@given(seeds, st.sampled_from(SEATS))
def test_an_imagined_draw_is_one_that_the_real_engine_allows(seed, bidder):
    state, _ = cinch.start(4, {}, str(seed))
    hand = state.hand
    trump, _ = best_suit(hand.dealt[bidder] + hand.fifth)
    hands = draw(Deal(hand.dealt, hand.fifth, hand.stock), hand.dealer, bidder, trump)
    while hand.phase == "bid":
        do(state, "bid 7" if hand.turn == bidder else "pass")
    do(state, f"trump {trump}")
    while hand.phase != "play":
        wanted = [move for move in legal(state) if BITS[trump][move.split()[1]] & hands[hand.turn]]
        do(state, (wanted or legal(state))[0])
    assert [mask_of(cards, trump) for cards in hand.held] == hands


@settings(max_examples=100)
@given(seeds, st.integers(0, 23), first_leads)
def test_guessed_hands_fit_all_that_the_seat_has_seen(seed, cards_played, first_lead):
    state = random_hand(seed, cards_played, first_lead=first_lead)
    hand, view = state.hand, view_on_turn(state)
    tricks = [*hand.tricks, hand.trick]
    for guess in islice(holdings(view, Random(seed)), 4):
        held = [cards_of(mask, hand.trump) for mask in guess]
        everything = [card for cards in held for card in cards]
        assert [len(cards) for cards in held] == [len(cards) for cards in hand.held]
        assert set(held[view.seat]) == set(view.hand) and len(set(everything)) == len(everything)
        assert not set(everything) & {*view.discards, *(card for trick in tricks for card in trick.cards)}
        assert set(trumps_in(everything, hand.trump)) == {c for h in hand.held for c in trumps_in(h, hand.trump)}
        for seat in SEATS:
            six = held[seat] + [card for trick in tricks for player, card in trick.plays if player == seat]
            assert hand.draws[seat] is None or len(trumps_in(six, hand.trump)) >= 6 - hand.draws[seat]
        for trick in tricks:
            for seat, card in trick.plays:
                led = suit_of(trick.cards[0], hand.trump)
                if suit_of(card, hand.trump) not in (led, hand.trump):
                    assert all(suit_of(other, hand.trump) != led for other in held[seat])


@pytest.mark.parametrize(("answer", "may_hold_spades"), [("5H", True), ("5C", False)])
def test_trumping_does_not_show_a_seat_out_of_the_suit_but_discarding_does(answer, may_hold_spades):
    state = hearts(EVERY_TRUMP[0], "LOW 6H 5H 3C 5C 9C", *EVERY_TRUMP[2:])
    play(state, f"AS {answer}")
    guesses = [cards_of(hands[E], "H") for hands in islice(holdings(view_on_turn(state), Random(0)), 50)]
    assert any(card.endswith("S") for cards in guesses for card in cards) == may_hold_spades


def test_a_high_bid_is_read_as_a_good_hand():
    def worth_after(first):
        state = dealt(east="3S 4S 3C 4C 3D 4D 3H")
        do(state, first)
        return sum(best_suit(deal.dealt[N])[1] for deal in islice(deals(view_on_turn(state), Random(0)), 100)) / 100

    assert worth_after("bid 5") > worth_after("bid 3") + 0.5


def test_it_feeds_a_point_to_its_partners_ace():
    state = hearts(*EVERY_TRUMP)
    play(state, "AH 5H")
    assert choice(state) == "play 10H"


def test_it_guards_its_joker_from_the_other_teams_ace():
    state = hearts(*EVERY_TRUMP)
    play(state, "AH")
    assert choice(state) in ("play 5H", "play 6H")


@pytest.mark.parametrize("seed", range(6))
def test_it_draws_the_last_trump_before_it_leads_a_plain_ace(seed):
    state = hearts("AH QH JH JD KH AC", "9H 8H 7H 6H 10H 5D", "HIGH LOW 2H 4S 5S 6S", "5H 4H 3H 8S 9S 10S")
    state.hand.bids[N] = 7
    play(state, "AH 6H LOW 4H QH 7H HIGH 5H JH 8H 2H 3H JD 9H 4S 8S")
    assert choice(state, seed) == "play KH"


@pytest.mark.parametrize("seed", range(6))
def test_it_feeds_a_sure_trick_even_if_its_partner_would_probably_win_the_next_one_too(seed):
    state = hearts("AH QH JH JD KH AC", "9H 8H 7H 6H 3H 5D", "HIGH LOW 2H 10H 4H 6S", "5H 7S 3S 8S 9S 10S")
    state.hand.bids[N] = 7
    play(state, "AH 6H LOW 5H QH 7H HIGH 3S JH 8H 2H 7S JD 9H 4H 8S KH 3H")
    assert choice(state, seed) == "play 10H"


def test_it_feeds_a_joker_now_sooner_than_trust_that_its_partner_has_the_last_trump():
    """Diamonds are trump, the partner's Off Jack has the trick, and only the Jack is still out."""
    (state, _), rng = cinch.start(4, {}, "f46"), Random(46)
    while True:
        seat = cinch.actors(state)[0]
        view, moves = cinch.view(state, seat), cinch.legal_moves(state, seat)
        if view.hand == ("HIGH", "5D") and view.trick.cards == ("KS", "JH", "6S"):
            break
        cinch.play(state, seat, cinch.bots["normal"](view, moves, rng))
    assert {strong_bot(view, moves, Random(seed)) for seed in range(6)} == {"play HIGH"}


@pytest.mark.parametrize(
    ("hand", "trick", "rivals", "has_the_bid", "card"),
    [
        pytest.param("AH KH 4H", "", "QH JH 10H 5H", True, "KH", id="bidders lead a King that tops the points"),
        pytest.param("QH 4H 9C", "", "AH JH 10H 9H 8H 7H", True, "QH", id="bidders with no point draw trumps"),
        pytest.param("LOW 4H 9C", "", "AH JH 10H 9H 8H 7H", True, "9C", id="outnumbered bidders guard a point"),
        pytest.param("AH LOW 4H", "", "KH JH 10H 5H", False, "4H", id="defenders wait"),
        pytest.param("LOW 10H 4H", "KH 5H", "AH JH 6H", True, "10H", id="spare points feed a likely trick"),
        pytest.param("10H 4H 3H", "KH 5H", "AH JH 6H", True, "3H", id="a guarded point waits for a sure trick"),
        pytest.param("KH 10H 4H", "5H 9C", "JH LOW 6H", True, "KH", id="third hand wins if second is out of trumps"),
        pytest.param("LOW 10H 4H", "5H", "AH JH 6H", True, "10H", id="second hand risks one of two points"),
        pytest.param("LOW 10H 4H", "5H 7H", "AH JH 6H", True, "4H", id="third hand does not"),
    ],
)
def test_rules_of_thumb(hand, trick, rivals, has_the_bid, card):
    played = [BITS["H"][card] for card in trick.split()]
    usual = usual_card(mask_of(hand.split(), "H"), played, mask_of(rivals.split(), "H"), has_the_bid)
    assert cards_of(usual, "H") == [card]


def test_perfect_opponents_trump_a_plain_ace_but_cannot_escape_the_king():
    hands = [mask_of(cards.split(), "H") for cards in ("KH AC", "10H 5D", "5S 6S", "9S 10S")]
    assert at_worst(hands, N, (BITS["H"]["AC"],), team=0) == [0, 1]
    assert at_worst(hands, N, (BITS["H"]["KH"],), team=0) == [1, 0]


def test_a_seat_that_gave_a_joker_to_the_other_teams_ace_is_thought_short_of_small_trumps():
    state = hearts(*EVERY_TRUMP)
    play(state, "AH LOW")

    def small_trumps(guesses):
        return sum(bool(hands[E] & masks.PIPS) for hands in islice(guesses(view_on_turn(state), Random(0)), 600))

    assert small_trumps(likely_holdings) < small_trumps(holdings) - 30


def test_it_names_its_long_suit_and_keeps_the_same_six_however_it_is_asked():
    state = dealt(north="AH KH JD 2H 3S 4C 5D", fifth="HIGH AC 9S 8C 7D 6S")
    do(state, "bid 4", "pass", "pass", "pass")
    assert choice(state) == "trump H"
    do(state, "trump H")
    sixes, start = set(), snapshots.dump(cinch, state)
    for seed in range(3):
        search._try_sixes.cache_clear()
        state = snapshots.load(cinch, start)
        for pick in range(6):
            do(state, choice(state, seed * 6 + pick))
        sixes.add(frozenset(state.hand.held[N]))
    assert len(sixes) == 1


def test_it_chooses_among_seven_point_cards_and_seven_trumps():
    state = dealt(east=" ".join(POINT_CARDS["H"]), south="KH QH 9H 8H 7H 6H 5H")
    do(state, "bid 3", "pass", "pass", "pass", "trump H")
    while state.hand.phase != "play":
        do(state, choice(state))
    assert state.hand.shown[S] == ["5H"]
    assert "AH" in state.hand.held[E]
    guess = next(holdings(view_on_turn(state), Random(0)))
    assert set(cards_of(guess[E], "H")) == set(state.hand.held[E])


@pytest.mark.parametrize(("score", "bids"), [("0,0", False), ("17,17", True)])
def test_it_risks_a_thin_bid_only_when_passing_would_lose_the_game(score, bids):
    state = dealt(west="QH 9H 7D 3S 4C 5D 6S", score=score)
    do(state, "bid 4", "pass", "pass")
    assert state.hand.turn == W
    assert (choice(state) != "pass") == bids


def swap_unseen_cards(state, seat, rng):
    """Shuffle every card that the seat has not seen, trumps among trumps once those are named."""
    hand, view = state.hand, cinch.view(state, seat)
    seen = {*view.hand, *view.dealt, *view.fifth, *view.discards, *view.searched}
    piles = [*hand.held, hand.stock, *([hand.fifth] if hand.phase == "bid" else [])]
    for trumps in (True, False):
        places = [
            (pile, place)
            for pile in piles
            for place, card in enumerate(pile)
            if card not in seen and (card in TRUMPS.get(hand.trump, ())) == trumps
        ]
        cards = [pile[place] for pile, place in places]
        for (pile, place), card in zip(places, rng.sample(cards, len(cards)), strict=True):
            pile[place] = card


@pytest.mark.parametrize("seed", range(3))
def test_cards_that_it_has_not_seen_cannot_change_its_choice(seed, hasty):
    state, _ = cinch.start(4, {"hands": "1"}, str(seed))
    changed = 0
    while cinch.actors(state):
        other = snapshots.load(cinch, snapshots.dump(cinch, state))
        swap_unseen_cards(other, state.hand.turn, Random(seed))
        changed += other != state
        move = choice(state, seed)
        search._try_sixes.cache_clear()
        assert choice(other, seed) == move
        do(state, move)
    assert changed > 30


def test_a_seeded_game_repeats(hasty):
    def game():
        search._try_sixes.cache_clear()
        state, _ = cinch.start(4, {"target": "11", "first_lead": "trump", "min_bid": "3"}, "again")
        finish_game(cinch, state, ["strong"] * 4, Random(1))
        return state

    assert game() == game()


def test_a_forced_move_takes_no_search(monkeypatch):
    monkeypatch.setattr(search, "play_out", None)
    state = hearts("AH KH QH JH JD HIGH", "9H 8H 7H 3S 4S 5S", "LOW 10H 6H 3C 4C 5C", "5H 4H 3H 2H 3D 4D")
    play(state, "AH")
    assert choice(state) == "play 7H"  # the Nine, Eight and Seven are as good as each other

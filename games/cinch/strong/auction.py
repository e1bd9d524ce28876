"""How a sensible player bids: what the bids so far say of the hands, and what the seats still to speak will do."""

from collections.abc import Iterable, Mapping
from math import exp, inf

from games.cinch.cards import TRUMPS
from games.cinch.house_rules import MAX_BID
from games.cinch.normal_bot import FROM_FIFTH_HAND_AND_PARTNER, FROM_THE_STOCK, worth
from games.cinch.seats import clockwise_from, left_of, partner_of, team_of
from games.cinch.view import CinchView
from games.engine.deck import DECK, SUITS

BOLDEST_BID = 6
BENEFIT_OF_THE_DOUBT = 0.03
"""People bluff and blunder, so no bid rules a hand out."""

_PARTS = 20
# A byte for each suit, so that one sum weighs a hand in all four.
_WORTHS = {card: int.from_bytes([round(worth([card], suit) * _PARTS) for suit in TRUMPS]) for card in DECK}
_SUITS = list(SUITS)

Span = tuple[float, float]


def best_suit(cards: Iterable[str]) -> tuple[str, float]:
    """With its worth."""
    worths = sum(map(_WORTHS.__getitem__, cards)).to_bytes(len(_SUITS))
    most = max(worths)
    return _SUITS[worths.index(most)], most / _PARTS


def _help(seat: int, dealer: int, bidder: int | None) -> float:
    """What a seat adds to its own cards' worth before it bids. It is slow to overcall its partner."""
    searches = team_of(seat) == team_of(dealer)
    return FROM_FIFTH_HAND_AND_PARTNER + FROM_THE_STOCK * searches - (bidder == partner_of(seat))


def read_bids(view: CinchView) -> dict[int, Span]:
    """For each other seat that has had its say, the least and most that its seven cards seem to be worth."""
    spans: dict[int, Span] = {}
    standing, bidder = 0, None
    for seat in clockwise_from(left_of(view.dealer)):
        bid = view.bids[seat]
        if bid is None or standing == MAX_BID:
            break
        low, high = _hopes_behind(bid, max(standing + 1, view.rules.min_bid), seat == view.dealer, not standing)
        helped = _help(seat, view.dealer, bidder)
        if seat != view.seat:
            spans[seat] = (low - helped, high - helped)
        if bid:
            standing, bidder = bid, seat
    return spans


def _hopes_behind(bid: int, lowest: int, deals: bool, unopposed: bool) -> Span:
    if not bid:
        return -inf, lowest if lowest <= BOLDEST_BID else inf
    if deals:
        return -inf if unopposed else bid, inf
    return bid, bid + 1 if bid < BOLDEST_BID else inf


def plausibility(hand_worth: float, low: float, high: float, slack: float) -> float:
    """1 inside the span, and falling away outside it."""
    miss = max(low - hand_worth, hand_worth - high, 0) / slack
    return max(exp(-miss * miss / 2), BENEFIT_OF_THE_DOUBT)


def finish(view: CinchView, bid: int, worths: Mapping[int, float]) -> tuple[int, int]:
    """The bidder and the winning bid, after this seat's `bid` (0 to pass). `worths` are the later seats', in turn."""
    bidder, standing = (view.seat, bid) if bid else (view.bidder, view.bid)
    for seat, hand_worth in worths.items():
        lowest = max(standing + 1, view.rules.min_bid)
        hope = int(min(hand_worth + _help(seat, view.dealer, bidder), BOLDEST_BID))
        if seat == view.dealer and (hope >= lowest or not standing):
            bidder, standing = seat, lowest
        elif hope >= lowest:
            bidder, standing = seat, hope
    assert bidder is not None
    return bidder, standing

"""Before the draw: whole deals that fit a seat's cards and the bids, and the hands that they lead to."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from games.cinch.bidding import DEALT
from games.cinch.seats import SEATS, clockwise_from, left_of
from games.cinch.state import HAND_SIZE
from games.cinch.strong import auction
from games.cinch.strong.masks import TRUMPS, best_six, mask_of
from games.cinch.view import CinchView
from games.engine.deck import DECK
from games.engine.shuffling import mixed

TRIES = 12
"""At a hand that suits a seat's bid, before the last is taken as it is."""
BID_SLACK = 0.4


class Deal(NamedTuple):
    dealt: list[Sequence[str]]
    fifth: Sequence[str]
    stock: Sequence[str]


def deals(view: CinchView, rng: Random) -> Iterator[Deal]:
    unseen = [card for card in DECK if card not in view.dealt + view.fifth]
    spans = auction.read_bids(view)
    silent = [seat for seat in SEATS if seat != view.seat and seat not in spans]
    while True:
        pack = mixed(unseen, rng)
        dealt: list[Sequence[str]] = [view.dealt] * len(SEATS)
        for seat, span in spans.items():
            pack = _cut_to_suit(pack, span, rng)
            dealt[seat], pack = pack[:DEALT], mixed(pack[DEALT:], rng)
        for seat in silent:
            dealt[seat], pack = pack[:DEALT], pack[DEALT:]
        yield Deal(dealt, view.fifth, pack) if view.fifth else Deal(dealt, pack[:HAND_SIZE], pack[HAND_SIZE:])


def _cut_to_suit(pack: list[str], span: auction.Span, rng: Random) -> list[str]:
    """Cut the pack until its top seven cards could have made the bid."""
    for _ in range(TRIES):
        if rng.random() < auction.plausibility(auction.best_suit(pack[:DEALT])[1], *span, BID_SLACK):
            break
        pack = pack[DEALT:] + pack[:DEALT]
    return pack


def draw(deal: Deal, dealer: int, bidder: int, trump: str, kept: int = 0) -> list[int]:
    """Everyone's six cards. The bidder keeps `kept`, or else the obvious six."""
    hands = [mask_of(cards, trump) for cards in deal.dealt]
    hands[bidder] = kept or best_six(hands[bidder] | mask_of(deal.fifth, trump))
    stock = deal.stock
    for seat in clockwise_from(left_of(dealer))[:-1]:
        if seat != bidder:
            trumps = hands[seat] & TRUMPS
            short = HAND_SIZE - trumps.bit_count()
            if short < 0:
                hands[seat] = best_six(trumps)
            else:
                hands[seat], stock = trumps | mask_of(stock[:short], trump), stock[short:]
    rest = mask_of(stock, trump)
    hands[dealer] = best_six(hands[dealer] | rest & TRUMPS if dealer == bidder else hands[dealer] & TRUMPS | rest)
    return hands

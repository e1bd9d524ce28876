"""After the draw: what the other three may hold. Every trump that has not been seen is in one of their hands."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, product
from math import comb, exp, factorial, inf, prod
from random import Random

from games.cinch import cards
from games.cinch.bidding import DEALT
from games.cinch.normal_bot import worth
from games.cinch.seats import SEATS
from games.cinch.state import HAND_SIZE
from games.cinch.strong import auction
from games.cinch.strong.deals import TRIES
from games.cinch.strong.masks import BITS, POINTS, SUIT_OF, TRUMPS, each, mask_of
from games.cinch.view import CinchView
from games.engine.shuffling import mixed

STOCK = 20
USUAL_DRAW = 4
BID_SLACK = 0.6
"""Wider than before the draw, since nobody saw which trumps were dealt and which came later."""
EVEN_CHANCE_OF_NAMING = 2.3
"""A suit of this worth is the best of the bidder's four about half the time."""
SPARE_CARDS = 4
"""The bidder and the dealer choose their plain cards, as if from this many more."""

_WORTH = {BITS["S"][card]: worth([card], "S") for card in cards.TRUMPS["S"]}


@dataclass
class Other:
    """What the table has seen of another seat."""

    seat: int
    dealt_trumps: int = 0
    """How many it must have been dealt, going by its draw."""
    chances: int = 0
    """How many other cards passed through its hands, each of which may have been a trump."""
    played: int = 0
    shown: int = 0
    holds: int = 0
    out_of: int = 0
    """The suits that it has shown itself out of."""

    @property
    def unknown(self) -> int:
        return HAND_SIZE - (self.played | self.holds).bit_count()

    def ways_to_hold(self, hidden: int) -> float:
        """In proportion to the deals that leave it `hidden` unseen trumps."""
        if hidden and self.out_of & TRUMPS:
            return 0
        if self.shown:
            return hidden == self.unknown
        trumps = hidden + (self.played & TRUMPS).bit_count()
        if trumps < self.dealt_trumps:
            return 0
        return comb(self.chances, trumps - self.dealt_trumps) * factorial(trumps) / factorial(hidden)


def holdings(view: CinchView, rng: Random) -> Iterator[list[int]]:
    """Four hands at a time. The seat's own is its whole hand, so one that is still choosing puts its six there."""
    others = _watch(view)
    mine = mask_of(view.hand, view.trump)
    seen = mask_of({*view.hand, *view.dealt, *view.fifth, *view.discards, *view.searched}, view.trump)
    for other in others:
        seen |= other.played | other.shown | other.holds
    for trick in (*view.tricks, *filter(None, [view.trick])):
        seen |= mask_of(trick.cards, view.trump)
    unseen = sum(BITS[view.trump].values()) & ~seen
    trumps, plain = each(unseen & TRUMPS), each(unseen & ~TRUMPS)
    splits, weights = _splits(others, len(trumps))
    spans = auction.read_bids(view)
    while True:
        hands = [mine] * len(SEATS)
        for _ in range(TRIES):
            (split,) = rng.choices(splits, cum_weights=weights)
            pack, likelihood = mixed(trumps, rng), 1.0
            for other, number in zip(others, split, strict=True):
                hands[other.seat], pack = other.holds | sum(pack[:number]), pack[number:]
                likelihood *= _fit_with_bid(view, other, hands[other.seat], spans.get(other.seat, (-inf, inf)))
            if rng.random() < likelihood:
                break
        if _fill_with_plain_cards(view, others, hands, mixed(plain, rng)):
            yield hands


def _watch(view: CinchView) -> list[Other]:
    everyone = [_from_the_draw(view, seat) for seat in SEATS]
    bits = BITS[view.trump]
    for number, trick in enumerate((*view.tricks, *filter(None, [view.trick]))):
        for seat, card in trick.plays:
            everyone[seat].played |= bits[card]
            owed = SUIT_OF[bits[trick.cards[0]]]
            if view.rules.must_lead_trump and not number and seat == trick.leader:
                owed = TRUMPS
            # A trump may always be played, so trumping shows nothing.
            if not bits[card] & (owed | TRUMPS):
                everyone[seat].out_of |= owed
    for other in everyone:
        if other.shown & POINTS:
            other.holds = POINTS & ~other.shown & ~other.played
    return [other for other in everyone if other.seat != view.seat]


def _from_the_draw(view: CinchView, seat: int) -> Other:
    other = Other(seat, shown=mask_of(view.shown[seat], view.trump))
    drew = view.draws[seat]
    if drew is not None:
        other.dealt_trumps, other.chances = HAND_SIZE - drew, drew
    elif seat == view.dealer:
        other.chances = DEALT + STOCK - sum(filter(None, view.draws)) + HAND_SIZE * (seat == view.bidder)
    else:
        other.chances = DEALT + (HAND_SIZE if seat == view.bidder else USUAL_DRAW)
    return other


def _splits(others: list[Other], trumps: int) -> tuple[list[tuple[int, ...]], list[float]]:
    """The ways to share out the unseen trumps by number, with their running weights."""
    ways = [[other.ways_to_hold(hidden) for hidden in range(other.unknown + 1)] for other in others]
    splits = [split for split in product(*(range(len(row)) for row in ways)) if sum(split) == trumps]
    return splits, list(accumulate(prod(map(list.__getitem__, ways, split)) for split in splits))


def _fit_with_bid(view: CinchView, other: Other, held: int, span: auction.Span) -> float:
    trumps = each(held | other.played & TRUMPS)
    total = sum(map(_WORTH.__getitem__, trumps))
    if other.seat == view.bidder:
        named = 1 / (1 + exp(2.5 * (EVEN_CHANCE_OF_NAMING - total)))
        # The dealt seven are the likelier source of the trumps, since the bid was made on them.
        dealt = total * (DEALT + 1) / other.chances
        return named * auction.plausibility(dealt, *span, BID_SLACK * other.chances / DEALT)
    if not other.dealt_trumps:
        return 1
    # A losing bid may have been meant for another suit, so it only sets a ceiling.
    return auction.plausibility(total * other.dealt_trumps / len(trumps), -inf, span[1], BID_SLACK)


def _fill_with_plain_cards(view: CinchView, others: list[Other], hands: list[int], pack: list[int]) -> bool:
    """False if the cards that a seat could hold have gone to the others."""
    taken = 0
    for other in others:
        short = HAND_SIZE - (other.played | hands[other.seat]).bit_count()
        if not short:
            continue
        barred = taken | other.out_of
        spare = SPARE_CARDS * (other.seat in (view.bidder, view.dealer))
        offered = [card for card in pack if not card & barred][: short + spare]
        if len(offered) < short:
            return False
        chosen = sum(sorted(offered)[-short:])
        hands[other.seat] |= chosen
        taken |= chosen
        pack = pack[short + spare :] + pack[: short + spare]
    return True

"""What the cards that the others chose say of the cards that they kept.

Someone who gave a joker to the other team's Ace had no small trump to give, and someone who did not feed their
partner's Ace probably had no point to feed.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from math import prod
from random import Random
from typing import NamedTuple

from games.cinch.seats import SEATS, team_of
from games.cinch.strong.holdings import holdings
from games.cinch.strong.masks import BITS, LOSABLE, TRUMPS, mask_of
from games.cinch.strong.playouts import usual_card
from games.cinch.view import CinchView

ANOTHER_OF_ITS_KIND = 0.7
ANOTHER_KIND = 0.35
"""How likely a card is, beside the one that rules of thumb would have played from the same hand."""
GUESSES = 60
KEPT = 30
"""Of that many guesses, the likelier ones more than once."""


class Play(NamedTuple):
    card: int
    trick: tuple[int, ...]
    """The cards before it."""
    since: int
    """The cards that its player has played from then on, this one included."""
    trumps_out: int
    """Those that anyone then held."""
    has_the_bid: bool


def likely_holdings(view: CinchView, rng: Random) -> Iterator[list[int]]:
    guesses = holdings(view, rng)
    plays = {seat: made for seat in SEATS if seat != view.seat and (made := _plays_of(view, seat))}
    if not plays:
        yield from guesses
    while True:
        some = list(islice(guesses, GUESSES))
        weights = [prod([_likelihood(hands[seat], made) for seat, made in plays.items()]) for hands in some]
        yield from rng.choices(some, weights, k=KEPT)


def _plays_of(view: CinchView, seat: int) -> tuple[Play, ...]:
    assert view.trick is not None and view.bidder is not None
    bits, tricks = BITS[view.trump], (*view.tricks, view.trick)
    since = sum(bits[card] for trick in tricks for player, card in trick.plays if player == seat)
    out = TRUMPS & ~mask_of([card for cards in view.shown for card in cards], view.trump)
    plays = []
    for trick in tricks:
        cards = tuple(bits[card] for card in trick.cards)
        for place, (player, _) in enumerate(trick.plays):
            if player == seat:
                plays.append(Play(cards[place], cards[:place], since, out, team_of(seat) == team_of(view.bidder)))
                since ^= cards[place]
            out &= ~cards[place]
    return tuple(plays)


@lru_cache(maxsize=4096)
def _likelihood(held: int, plays: Sequence[Play]) -> float:
    likelihood = 1.0
    for card, trick, since, trumps_out, has_the_bid in plays:
        hand = held | since
        usual = usual_card(hand, trick, trumps_out & ~hand, has_the_bid)
        if usual != card and (usual | card) & TRUMPS:
            likelihood *= ANOTHER_OF_ITS_KIND if _kind(usual) == _kind(card) else ANOTHER_KIND
    return likelihood


def _kind(card: int) -> tuple[bool, bool]:
    return bool(card & TRUMPS), bool(card & LOSABLE)

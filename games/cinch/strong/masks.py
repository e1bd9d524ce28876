"""Cards as bits, once trump is named. Of two cards that compete for a trick, the higher bit wins.

The three plain suits take turns, rank by rank, in the low bits. The sixteen trumps lie above them.
"""

from collections.abc import Iterable

from games.cinch import cards
from games.engine.deck import RANKS, SUITS

_PLAIN_BITS = 3 * len(RANKS)


def _bits(trump: str) -> dict[str, int]:
    plain = [rank + suit for rank in RANKS for suit in SUITS if suit != trump]
    # The Off Jack comes twice, and keeps its later place among the trumps.
    return {card: 1 << place for place, card in enumerate([*plain, *reversed(cards.TRUMPS[trump])])}


BITS = {trump: _bits(trump) for trump in SUITS}


def mask_of(held: Iterable[str], trump: str) -> int:
    return sum(map(BITS[trump].__getitem__, held))


def cards_of(mask: int, trump: str) -> list[str]:
    return [card for card, bit in BITS[trump].items() if bit & mask]


# These are the same whichever suit is trump.
TRUMPS = mask_of(cards.TRUMPS["S"], "S")
POINTS = mask_of(cards.POINT_CARDS["S"], "S")
TWO = BITS["S"]["2S"]
LOSABLE = POINTS ^ TWO
PIPS = mask_of([f"{rank}S" for rank in range(3, 10)], "S")
"""The trumps that neither score nor can beat a point card."""
PLAIN_SUITS = [sum(1 << place for place in range(first, _PLAIN_BITS, 3)) for first in range(3)]
SUIT_OF = {1 << place: suit for suit in (*PLAIN_SUITS, TRUMPS) for place in range(64) if suit >> place & 1}


def highest(mask: int) -> int:
    return 1 << mask.bit_length() >> 1


def each(mask: int) -> list[int]:
    """Low to high."""
    found = []
    while mask:
        found.append(mask & -mask)
        mask &= mask - 1
    return found


def top(mask: int, number: int) -> int:
    """The highest cards, or all if there are no more than that."""
    for _ in range(mask.bit_count() - number):
        mask &= mask - 1
    return mask


def best_six(pool: int) -> int:
    """Point cards, then trumps, then high cards. Of all seven point cards the Two goes."""
    points = top(pool & POINTS, 6)
    return points | top(pool & ~POINTS, 6 - points.bit_count())

"""Which of the legal choices are worth trying."""

from collections.abc import Sequence

from games.cinch.drawing import Choice
from games.cinch.state import HAND_SIZE
from games.cinch.strong.masks import BITS, LOSABLE, PLAIN_SUITS, POINTS, SUIT_OF, TRUMPS, TWO, each, mask_of, top
from games.cinch.view import CinchView


def likely_sixes(choice: Choice, trump: str) -> list[int]:
    """The highest cards, the lowest, or as much of one suit as there is. Of seven points, a low one goes."""
    settled = mask_of({*choice.must, *choice.chosen}, trump)
    may, places = mask_of(choice.may, trump) & ~settled, HAND_SIZE - settled.bit_count()
    fillings = [top(may, places)]
    if may & POINTS and places:
        fillings += [may ^ card for card in each(may)[:2]]
    elif not may & TRUMPS:
        fillings.append(sum(each(may)[:places]))
        for suit in PLAIN_SUITS:
            long = top(may & suit, places)
            fillings.append(long | top(may & ~suit, places - long.bit_count()))
    return [settled | filling for filling in dict.fromkeys(fillings)]


def distinct_plays(view: CinchView, moves: Sequence[str], usual: str) -> list[str]:
    """The usual card, and then the cheapest first. Cards that score alike, with no live card between, count once."""
    by_bit = {BITS[view.trump][move.split()[1]]: move for move in moves}
    gone = [card for cards in (*(trick.cards for trick in view.tricks), *view.shown) for card in cards]
    live = ~mask_of({*gone, *view.hand, *view.discards}, view.trump)
    distinct: list[int] = []
    for card in sorted(by_bit, key=lambda bit: (by_bit[bit] != usual, bool(bit & POINTS), bit)):
        if not any(_alike(card, other, live) for other in distinct):
            distinct.append(card)
    return [by_bit[card] for card in distinct]


def _alike(card: int, other: int, live: int) -> bool:
    if TWO in (card, other) or bool(card & LOSABLE) != bool(other & LOSABLE):
        return False
    return SUIT_OF[card] == SUIT_OF[other] and not abs(card - other) & live & SUIT_OF[card]

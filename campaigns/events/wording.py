"""Small pieces of the journal's sentences."""

from collections.abc import Iterable
from itertools import chain, count
from typing import Protocol, TypeVar

from companion.models import NAME_LIMIT
from games.cinch.result import HandResult
from games.engine.deck import JOKERS, SUIT_SIGNS, SUITS, printed_suit, rank_of
from games.engine.wording import joined


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)

ARTICLES = ("The ", "A ", "An ")


def names(things: Iterable[Named]) -> str:
    return joined(thing.name for thing in things)


def mid_sentence(name: str) -> str:
    """“The mill” becomes “the mill”."""
    return name[0].lower() + name[1:] if name.startswith(ARTICLES) else name


def namesake(name: str, others: Iterable[N]) -> N | None:
    return next((other for other in others if other.name.casefold() == name.casefold()), None)


def distinct(name: str, others: Iterable[Named]) -> str:
    """The name itself if it is free, and otherwise “Raiders II”, “Raiders III” and so on."""
    taken = {other.name.casefold() for other in others}
    numbered = (f"{name[: NAME_LIMIT - 10]} {_numeral(number)}" for number in count(2))
    return next(free for free in chain([name], numbered) if free.casefold() not in taken)


def _numeral(number: int) -> str:
    units = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
    return "X" * (number // 10) + units[number % 10] if number < 40 else str(number)


def bid_told(bidder: str, result: HandResult) -> str:
    return f"{bidder} bid {result.bid} in {SUITS[result.trump]} and {'made it' if result.made else 'was set'}."


def cards_named(cards: Iterable[str]) -> str:
    return joined(f"the {JOKERS[c]}" if c in JOKERS else rank_of(c) + SUIT_SIGNS[printed_suit(c)] for c in cards)

"""Small pieces of the journal's sentences."""

from collections.abc import Iterable
from typing import Protocol

from games.cinch.result import HandResult
from games.engine.deck import JOKERS, SUIT_SIGNS, SUITS, printed_suit, rank_of
from games.engine.wording import joined


class Named(Protocol):
    @property
    def name(self) -> str: ...


def names(things: Iterable[Named]) -> str:
    return joined(thing.name for thing in things)


def bid_told(bidder: str, result: HandResult) -> str:
    return f"{bidder} bid {result.bid} in {SUITS[result.trump]} and {'made it' if result.made else 'was set'}."


def cards_named(cards: Iterable[str]) -> str:
    return joined(f"the {JOKERS[c]}" if c in JOKERS else rank_of(c) + SUIT_SIGNS[printed_suit(c)] for c in cards)

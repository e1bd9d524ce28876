"""What a play is, and what it is worth."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from campaigns.rules.legends import WORTH
from games.engine.deck import JOKERS, printed_suit, rank_of

ROYAL_RANKS = {"J": 1, "Q": 2, "K": 3}
FACE_VALUES = {"A": 11, "J": 10, "Q": 15, "K": 20}


class NotAPlay(ValueError):
    """The message names the rule."""


@dataclass(frozen=True)
class Worth:
    value: int
    suit: str = ""
    royal: str = ""
    joker: str = ""

    @property
    def rank(self) -> int:
        return ROYAL_RANKS.get(self.royal, 0)


def value_of(card: str, legends: Collection[str] = ()) -> int:
    """`legends` are the cards that bear one."""
    printed = 0 if card in JOKERS else FACE_VALUES.get(rank_of(card)) or int(rank_of(card))
    return printed + WORTH * (card in legends)


def can_open(card: str, trump: str) -> bool:
    return printed_suit(card) == trump and rank_of(card).isdigit()


def worth_of(cards: Sequence[str], legends: Collection[str] = ()) -> Worth:
    """One or more cards of a suit with at most one royal; a joker; or the Low Joker with a royal."""
    jokers = [card for card in cards if card in JOKERS]
    suits = {printed_suit(card) for card in cards if card not in JOKERS}
    royals = [rank_of(card) for card in cards if rank_of(card) in ROYAL_RANKS]
    if not cards:
        raise NotAPlay("Tap the cards that you want to spend first.")
    if len(suits) > 1:
        raise NotAPlay("A play is cards of one suit. Spend each suit on its own.")
    if len(royals) > 1:
        raise NotAPlay("A play holds at most one Jack, Queen or King.")
    if jokers and len(cards) > 1 and not (jokers == ["LOW"] and royals):
        raise NotAPlay("A joker is played alone, except the storyteller's Low Joker with a royal trump.")
    return Worth(sum(value_of(card, legends) for card in cards), "".join(suits), "".join(royals), "".join(jokers))

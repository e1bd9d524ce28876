"""The High Dragon deck. A card is its rank, 1 to 20, and its court's letter: `15T` is the Hero of the Green Tree."""

from functools import cache

COURTS = {"B": "Blue Shield", "T": "Green Tree", "S": "Silver Sword"}
RANKS = (
    "Well",
    "Stone",
    "Knave",
    "Squire",
    *(f"Warrior of the {number}th" for number in range(5, 12)),
    "Wandering Wizard",
    "Minstrel",
    "Knight",
    "Hero",
    "Dragonslayer",
    "Young Dragon",
    "Queen Dragon",
    "Death Dragon",
    "King Dragon",
)
DECK = tuple(f"{rank}{court}" for court in COURTS for rank in range(1, len(RANKS) + 1))


@cache
def rank_of(card: str) -> int:
    return int(card[:-1])


def card_name(card: str) -> str:
    """With its number, since few people know the order of the ranks."""
    return f"{COURTS[card[-1]]} {RANKS[rank_of(card) - 1]} ({rank_of(card)})"

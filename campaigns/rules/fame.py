"""Renown: what earns it, and how the first guild of an era is found."""

from collections.abc import Collection, Mapping
from typing import TypeVar

G = TypeVar("G")

GREAT_THREAT = 20
FOR_HELPING = 1
FOR_A_GOAL = 2
FOR_TELLING = 1
MOST_FOR_DANGER = 2
FOR_BUILDING, NOTABLE_BUILDING = 2, 10
FOR_A_HOUSEHOLD = 1
FOR_A_LEGEND = 1
FOR_CINCH = 3
FOR_AN_AMBITION = 5
FOR_A_BROKEN_FAVOUR = -2

ACE_BONUS = 5
"""What an Ace in the hole adds to a deed."""


def for_a_threat(began_at: int) -> int:
    return 2 if began_at >= GREAT_THREAT else 1


def first_of(renown: Mapping[G, int], cinch_winners: Collection[G], gold: Mapping[G, int]) -> G:
    """A tie goes to the side that won at Cinch, then to the richer guild, and then to the older."""
    return max(renown, key=lambda guild: (renown[guild], guild in cinch_winners, gold[guild]))

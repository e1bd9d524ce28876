"""What kind of step an action is. Each action declares this once, and the journal's readers ask here."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto


class Undoers(Enum):
    """Who may undo a step and redo it. Nobody undoes what they could not have done."""

    GM = auto()
    AUTHOR = auto()
    """And the GM."""
    TELLER = auto()
    """The storyteller during their season, as well as its author and the GM."""


@dataclass(frozen=True)
class Traits:
    undoers: Undoers = Undoers.AUTHOR
    recalled: bool = False
    """The night's recap tells it."""
    housekeeping: bool = False
    """The story's own feed leaves it to the journal."""
    announced: bool = False
    """Every page shows it to everyone else, until they dismiss it."""
    gain: bool = True
    """Gold that it brings can be doubled by the Low Joker."""
    binding: bool = True
    """While it stands, the earlier steps that it rests on cannot be undone."""
    reverses: bool = False
    """It undoes or redoes another step, and is no part of the history itself."""


TRAITS: dict[str, Traits] = {}
"""By the action's name, as the journal stores it."""


def traits_of(action: str) -> Traits:
    return TRAITS.get(action, Traits())


def actions_where(wanted: Callable[[Traits], object]) -> list[str]:
    return [action for action, traits in TRAITS.items() if wanted(traits)]

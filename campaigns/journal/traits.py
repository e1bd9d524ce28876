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
    TELLER_ONLY = auto()
    """The storyteller and the GM, but not its author, who could otherwise roll until they liked the result."""


class Told(Enum):
    """Where a season's chapter tells a step. Most steps are bookkeeping, or are told from the records themselves."""

    AT_THE_OPENING = auto()
    IN_COUNCIL = auto()
    MEANWHILE = auto()
    AT_THE_TAVERN = auto()
    IN_THE_RECKONING = auto()


@dataclass(frozen=True)
class Traits:
    undoers: Undoers = Undoers.AUTHOR
    binding: bool = True
    """While it stands, the earlier steps that it rests on cannot be undone."""
    reverses: bool = False
    """It undoes or redoes another step, and is no part of the history itself."""
    gain: bool = True
    """Gold that it brings can be doubled by the Low Joker."""
    renames: bool = False
    """It can change the name of something that has a life story."""

    rewrites: bool = True
    """False where it writes only the first version of any text. Readers of versions skip these, the journal's bulk."""
    takes_census: bool = False
    """It stores the whole village with its era, which only repeats other texts."""

    housekeeping: bool = False
    """The story's own feed leaves it to the journal."""
    announced: bool = False
    """Every page shows it to everyone else, until they dismiss it."""
    recalled: bool = False
    """The night's recap tells it. Of housekeeping, it tells only the story of the season that was changed."""

    told: Told | None = None
    searched: bool = True
    """False for bookkeeping, and where a search would find the same words in the record."""
    in_lives: bool = True
    """It belongs in the life story of whatever it mentions."""
    about_many: bool = False
    """A life story takes only the events that mention its subject."""
    turning_point: bool = False
    """It belongs in a guild's own story."""


TRAITS: dict[str, Traits] = {}
"""By the action's name, as the journal stores it."""


def traits_of(action: str) -> Traits:
    return TRAITS.get(action, Traits())


def actions_where(wanted: Callable[[Traits], object]) -> list[str]:
    return [action for action, traits in TRAITS.items() if wanted(traits)]

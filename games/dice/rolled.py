"""A finished roll. It is stored as JSON for good: add fields with defaults, and never rename or remove one."""

from msgspec import Struct

from games.dice.limits import MAX_LENGTH


class Die(Struct, frozen=True, omit_defaults=True):
    """One throw of one die. A Fate die has three sides, and shows -1, 0 or 1."""

    sides: int
    face: int
    term: int = 0  # which of the expression's sets of dice it belongs to
    tag: str = ""
    fate: bool = False
    dropped: bool = False
    rerolled: bool = False
    exploded: bool = False
    success: bool = False
    failure: bool = False
    counts_as: int | None = None  # where that is not its face
    repeat: int = 0  # which of a repeated roll's results it belongs to


class Result(Struct, frozen=True, omit_defaults=True):
    """One of the separate results of a repeated roll."""

    total: int | float
    passed: bool | None = None


class Rolled(Struct, frozen=True):
    expression: str  # without the chat command and the label
    total: int | float
    label: str
    reading: str
    dice: tuple[Die, ...]  # in the order thrown, unless they were to be sorted
    working: str = ""  # the expression, with each set of dice replaced by what it came to
    version: int = 1
    passed: bool | None = None  # where a single total was compared with a target
    rolls: tuple[Result, ...] = ()  # where the roll was repeated; the total is then their sum

    def dice_of(self, repeat: int) -> tuple[Die, ...]:
        return tuple(die for die in self.dice if die.repeat == repeat)

    @property
    def text(self) -> str:
        """What to type to roll the same again."""
        text = f"{self.expression} # {self.label}" if self.label else self.expression
        return text if len(text) <= MAX_LENGTH else f"{self.expression}#{self.label}"

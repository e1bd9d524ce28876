"""Drawing dice."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from companion.templating import as_filter, part, tag
from games.dice import Die, Rolled, writing

as_filter(writing.number)
as_filter(writing.outcome)
as_filter(writing.percent)

MOST_DRAWN = 30
MOST_DRAWN_IN_REPEATS = 60
SHAPED = (4, 6, 8, 10, 12, 20)
PAD_KEYS = {
    **{f"d{sides}": Die(sides, sides) for sides in SHAPED},
    "d%": Die(100, 100),
    "dF": Die(3, 1, fate=True),
}


class Body(NamedTuple):
    shape: str
    text: str


class Handful(NamedTuple):
    tag: str
    dice: list[Die]


def _bodies(die: Die) -> list[Body]:
    """A percentile roll is two dice on the table."""
    if die.fate:
        return [Body("fate", "")]
    if die.sides == 100:
        return [Body("d10", f"{die.face // 10 % 10}0"), Body("d10", str(die.face % 10))]
    return [Body(f"d{die.sides}" if die.sides in SHAPED else "other", str(die.face))]


@tag
@lru_cache(maxsize=1024)
def drawn_die(die: Die) -> Markup:
    words = {"face": writing.face(die), "kind": writing.kind(die), "marks": writing.marks(die)}
    return part("parts/die.html", die=die, bodies=_bodies(die), **words).strip()


@as_filter
def handfuls(rolled: Rolled, repeat: int = 0) -> list[Handful]:
    """The dice that are drawn, by the term that they belong to."""
    terms = groupby(rolled.dice_of(repeat)[: _most_drawn(rolled)], lambda die: (die.term, die.tag))
    return [Handful(label, list(dice)) for (_, label), dice in terms]


@as_filter
def undrawn(rolled: Rolled) -> tuple[Die, ...]:
    return rolled.dice[_most_drawn(rolled) :]


def _most_drawn(rolled: Rolled) -> int:
    """Repeats are drawn all or not at all, so that every result looks alike."""
    if not rolled.rolls:
        return MOST_DRAWN
    return len(rolled.dice) if len(rolled.dice) <= MOST_DRAWN_IN_REPEATS else 0


@as_filter
def listed(dice: tuple[Die, ...]) -> str:
    return writing.faces(dice)


@tag
def pad_keys() -> dict[str, Die]:
    return PAD_KEYS

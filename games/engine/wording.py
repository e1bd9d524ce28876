"""Pieces of the sentences that every game writes."""

from collections.abc import Iterable, Sequence

from games.engine.events import EVERYONE, Event

NAME_IN_A_SENTENCE = 28


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def joined(words: Iterable[str]) -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def coppers(amount: int) -> str:
    """The tavern's play money."""
    return counted(amount, "copper")


def seats_named(seats: Sequence[int]) -> str:
    """As an event names them: `{0}, {2} and {3}`."""
    return joined(f"{{{seat}}}" for seat in seats)


def shortened(names: Sequence[str]) -> list[str]:
    """For a button or a heading, where a very long name would crowd out the rest."""
    return [name if len(name) <= NAME_IN_A_SENTENCE else _cut(name) for name in names]


def _cut(name: str) -> str:
    """At the end of a word, unless that would lose over half."""
    space = name.rfind(" ", NAME_IN_A_SENTENCE // 2, NAME_IN_A_SENTENCE)
    return name[: space if space > 0 else NAME_IN_A_SENTENCE - 1] + "…"


def told(text: str, names: Sequence[str]) -> str:
    """A sentence for a board, with a shortened name for each `{2}`."""
    return Event(EVERYONE, text).told(shortened(names))

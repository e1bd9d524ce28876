"""What happened in a game, and who may know."""

import re
from collections.abc import Sequence

from msgspec import Struct

EVERYONE = None


def only(*seats: int) -> tuple[int, ...]:
    return seats


def verbatim(typed: str) -> str:
    """Someone's own words for an event's text, where a `{2}` of theirs must not be taken for a seat."""
    return typed.replace("{", "{{}")


class Event(Struct, frozen=True):
    """One plain sentence for the log. `{2}` in the text stands for the name of whoever sits in seat 2."""

    audience: tuple[int, ...] | None
    text: str

    def reaches(self, seat: int | None) -> bool:
        return self.audience is EVERYONE or seat in self.audience

    def names(self, seat: int | None) -> bool:
        return f"{{{seat}}}" in self.text

    def told(self, names: Sequence[str]) -> str:
        return re.sub(r"\{(\d|\{)\}", lambda found: "{" if found[1] == "{" else names[int(found[1])], self.text)

"""Advice for a newcomer. Like a bot, a coach gets one seat's view and never the state."""

from collections.abc import Sequence
from typing import Any, Protocol

from msgspec import Struct


class Advice(Struct, frozen=True):
    moves: tuple[str, ...]
    """Several when one decision takes several moves."""
    headline: str
    reason: str


class Lesson(Struct, frozen=True):
    number: int
    of: int
    title: str
    text: str

    @classmethod
    def unnumbered(cls, title: str, text: str) -> "Lesson":
        """For a game in which the cards decide the order of the lessons."""
        return cls(0, 0, title, text)


class Coach(Protocol):
    def advise(self, view: Any, moves: Sequence[str]) -> Advice | None:
        """None if there is nothing to decide. It may be slow, and the same view always gets the same advice."""

    def lesson(self, view: Any) -> Lesson:
        """What to teach at this point of the guided game, which is the one started with the option `lesson`."""

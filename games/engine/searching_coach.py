"""A coach built on a game's search: it puts the search's choice into words, and looks back over a finished game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from operator import call
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import json

from games.engine.coaching import Advice, Lesson
from games.engine.search import Rating, Search
from games.engine.wording import counted

View = TypeVar("View")

MOMENTS = 3
SECOND_LOOKS = 6
NOTICEABLE = 0.01
"""In the chance of winning."""


class FirstGame(NamedTuple):
    """The guided game. The learner has seat 0, and `normal` bots the others."""

    seats: int
    seed: str
    options: Mapping[str, str] = {"lesson": "first game"}


class Decision(NamedTuple):
    number: int
    """Of the move that answered it."""
    view: Any
    moves: Sequence[str]
    played: str


class Moment(NamedTuple):
    number: int
    headline: str
    reason: str


class _Verdict(NamedTuple):
    decision: Decision
    played: Rating
    other: Rating
    """The best of the moves that were not played."""
    advised: bool
    """Whether the played move is the one that the coach would have suggested."""

    @property
    def tells(self) -> bool:
        """The coach does not blame anyone for taking its advice, even if a second look rates another move higher."""
        lead = self.played.chance - self.other.chance
        return lead >= NOTICEABLE or (lead <= -NOTICEABLE and not self.advised)

    @property
    def weight(self) -> float:
        """There is more to learn from a slip than from a good move."""
        lost = self.other.chance - self.played.chance
        return 2 * lost if lost > 0 else -lost


class SearchingCoach(ABC, Generic[View]):
    """Its sentences may name a seat as `{2}`. It judges a move by what the seat could know, and never by hindsight."""

    first_game: FirstGame

    @abstractmethod
    def search_for(self, view: View) -> Search[View, Any]:
        """The search that makes this decision."""

    @abstractmethod
    def weighs(self, view: View) -> bool:
        """Whether the search can say what each move is worth here. It may choose a wager, say, by a rule of thumb."""

    @abstractmethod
    def name(self, view: View, move: str) -> str:
        """As an order, with no full stop: "Draw two"."""

    @abstractmethod
    def why(self, view: View, move: str) -> str:
        """What the move has to be said for it, in the game's own words."""

    @abstractmethod
    def lesson(self, view: View) -> Lesson:
        """What to teach at this point of the guided game."""

    def rng_for(self, view: View) -> Random:
        """So that the same position always gets the same answer, in the game and in its review."""
        return Random(json.encode(view))

    def advise(self, view: View, moves: Sequence[str]) -> Advice | None:
        search, rng = self.search_for(view), self.rng_for(view)
        choices = search.choices(view, moves, rng)
        move = search.rate(view, choices, rng)[0].move if len(choices) > 1 else choices[0]
        return Advice((move,), f"{self.name(view, move)}.", self.why(view, move))

    def review(self, decisions: Sequence[Decision], think: Callable[..., Any] = call) -> list[Moment]:
        """The few moves that changed the seat's chance of winning most, in the order that they were made.

        Each search goes through `think`, so that a server can have it done in another process.
        """
        glances = [verdict for decision in decisions if (verdict := think(self._glance, decision))]
        # The largest of many rough figures are mostly the lucky ones, so those are measured again on fresh deals.
        closer = [think(self._second_look, verdict) for verdict in _weightiest(glances, SECOND_LOOKS)]
        return sorted(think(self._told, verdict) for verdict in _weightiest(closer, MOMENTS))

    def _glance(self, decision: Decision) -> _Verdict | None:
        _, view, moves, played = decision
        if len(moves) == 1 or not self.weighs(view):
            return None
        search, rng = self.search_for(view), self.rng_for(view)
        choices = list(dict.fromkeys([*search.choices(view, moves, rng), played]))
        if len(choices) == 1:
            return None
        ratings = search.rate(view, choices, rng)
        mine = next(rating for rating in ratings if rating.move == played)
        other = next(rating for rating in ratings if rating is not mine)
        return _Verdict(decision, mine, other, advised=mine is ratings[0])

    def _second_look(self, verdict: _Verdict) -> _Verdict:
        view, both = verdict.decision.view, [verdict.played.move, verdict.other.move]
        played, other = self.search_for(view).measure(view, both, Random(verdict.decision.number))
        return verdict._replace(played=played, other=other)

    def _told(self, verdict: _Verdict) -> Moment:
        (number, view, _, _), played, other, _ = verdict
        did, instead = self.name(view, played.move), self.name(view, other.move)
        if played.chance >= other.chance:
            odds = f"Your chance of winning was {played.chance:.0%}, against {other.chance:.0%} for “{instead}”."
            return Moment(number, f"Well played: “{did}”.", f"{self.why(view, played.move)} {odds}")
        odds = f"Your chance of winning would have been {other.chance:.0%}, and was {played.chance:.0%}."
        return Moment(number, f"A slip: “{did}”.", f"Better was “{instead}”. {self.why(view, other.move)} {odds}")


def how_often(chance: float) -> str:
    tenths = round(chance * 10)
    if tenths >= 10:
        return "at least 9 times in 10"
    return f"about {counted(tenths, 'time')} in 10" if tenths > 0 else "at most 1 time in 10"


def _weightiest(verdicts: Sequence[_Verdict], count: int) -> list[_Verdict]:
    return sorted((verdict for verdict in verdicts if verdict.tells), key=lambda verdict: -verdict.weight)[:count]

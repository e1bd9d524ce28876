"""The search behind every `strong` bot: try each choice on many deals that fit what one seat has seen.

Every choice meets the same deals, so luck cancels out between them. A choice that falls clearly behind is dropped, and
the rest of the effort goes to the close ones. Effort is counted in tries, never in time, so a seeded game repeats.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import sqrt
from operator import mul, sub
from random import Random
from statistics import fmean
from typing import Generic, NamedTuple, TypeVar

View = TypeVar("View")
Deal = TypeVar("Deal")

CLEARLY = 2.0
"""In standard errors: how far behind a choice must be to be dropped."""
PROBABLY = 0.5
"""In standard errors: how far ahead a choice must be to be preferred to the usual one."""
A_TRIFLE = 0.002
"""A gain in the chance of winning that is not worth looking for."""


class Effort(NamedTuple):
    tries: int
    """The most for one decision. A try is one choice on one deal."""
    batch: int
    """The deals between one look at the standings and the next."""


class Rating(NamedTuple):
    move: str
    chance: float
    """Of winning the game."""


@dataclass
class _Runner:
    move: str
    worths: list[float] = field(default_factory=list)

    def lead_over(self, other: "_Runner") -> tuple[float, float]:
        """On the deals that both have met, with its standard error."""
        leads = list(map(sub, self.worths, other.worths))
        mean = fmean(leads)
        variance = max(fmean(map(mul, leads, leads)) - mean * mean, 0)
        return mean, sqrt(variance / len(leads))

    def may_overtake(self, leader: "_Runner") -> bool:
        lead, error = self.lead_over(leader)
        return lead + CLEARLY * error > A_TRIFLE


class Search(ABC, Generic[View, Deal]):
    """An instance is a bot. It is given a seat's view, and so can only imagine the hidden cards."""

    @abstractmethod
    def choices(self, view: View, moves: Sequence[str], rng: Random) -> list[str]:
        """The moves worth trying. The first is the usual one, which a sensible player would make without searching."""

    @abstractmethod
    def deals(self, view: View, rng: Random) -> Iterator[Deal]:
        """Without end, ways that the hidden cards may lie."""

    @abstractmethod
    def worth(self, view: View, deal: Deal, move: str) -> float:
        """The seat's chance of winning after this move, if the cards lie so."""

    @abstractmethod
    def effort(self, view: View) -> Effort:
        """Small enough that a decision takes under a second."""

    def __call__(self, view: View, moves: Sequence[str], rng: Random) -> str:
        choices = self.choices(view, moves, rng)
        return choices[0] if len(choices) == 1 else self.rate(view, choices, rng)[0].move

    def rate(self, view: View, choices: Sequence[str], rng: Random) -> list[Rating]:
        """The one to play, and then the others, best first. Of choices that rate alike, the usual one is played."""
        usual, *_ = runners = [_Runner(move) for move in choices]
        best = self._race(view, runners, rng)
        lead, error = best.lead_over(usual)
        chosen = best if lead > PROBABLY * error else usual
        chance = fmean(best.worths)
        ratings = [Rating(runner.move, chance + runner.lead_over(best)[0]) for runner in runners]
        return sorted(ratings, key=lambda rating: (rating.move != chosen.move, -rating.chance))

    def measure(self, view: View, choices: Sequence[str], rng: Random) -> list[Rating]:
        """With the whole effort shared evenly, and in the order given."""
        deals = list(islice(self.deals(view, rng), max(self.effort(view).tries // len(choices), 1)))
        return [Rating(move, fmean([self.worth(view, deal, move) for deal in deals])) for move in choices]

    def _race(self, view: View, runners: list[_Runner], rng: Random) -> _Runner:
        deals, (tries_left, batch) = self.deals(view, rng), self.effort(view)
        while True:
            for deal in islice(deals, batch):
                for runner in runners:
                    runner.worths.append(self.worth(view, deal, runner.move))
            tries_left -= batch * len(runners)
            leader = max(runners, key=lambda runner: sum(runner.worths))
            runners = [runner for runner in runners if runner is leader or runner.may_overtake(leader)]
            if len(runners) == 1 or tries_left < batch * len(runners):
                return leader

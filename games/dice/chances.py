"""Exact odds."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from games.dice.errors import TooCostlyError
from games.dice.notation import read
from games.dice.terms import Node, plain

NEARLY_CERTAIN = math.nextafter(1, 0)


class Row(NamedTuple):
    total: float
    exactly: float
    at_least: float


@dataclass(frozen=True)
class Odds:
    chances: Mapping[float, float]  # for each total, from the lowest up
    mean: float
    cut_off: int | None  # how many explosions were followed, where there could be more
    to_pass: float | None = None  # where the total is compared with a target

    @property
    def min(self) -> float:
        return min(self.chances)

    @property
    def max(self) -> float:
        return max(self.chances)

    @property
    def caveat(self) -> str:
        if self.cut_off is None:
            return ""
        return (
            f"These odds are cut off after {self.cut_off} explosion{'s' * (self.cut_off != 1)}. "
            "More happen less than once in a million rolls, and a real roll is never cut off."
        )

    def rows(self) -> list[Row]:
        """Only the lowest total is certain to be reached, however the floats round."""
        tails = reversed(list(accumulate(reversed(list(self.chances.values())))))
        rows = [Row(*pair, min(tail, NEARLY_CERTAIN)) for pair, tail in zip(self.chances.items(), tails, strict=True)]
        return [rows[0]._replace(at_least=1.0), *rows[1:]]

    def at_least(self, target: float) -> float:
        return next((row.at_least for row in self.rows() if row.total >= target), 0.0)


def odds(text: str) -> Odds:
    """Raises DiceError as roll() does, and TooCostlyError before any work is done. Of repeats, the odds are for one."""
    expression = read(text)
    found = _odds(expression.tree)
    if not expression.target:
        return found
    passing = [chance for total, chance in found.chances.items() if expression.passes(total)]
    certain = len(passing) == len(found.chances)
    return replace(found, to_pass=1.0 if certain else min(math.fsum(passing), NEARLY_CERTAIN))


@lru_cache(maxsize=64)
def _odds(tree: Node) -> Odds:
    from games.dice.planning import Planner  # importing icepool would slow every start

    planner = Planner(tree)
    planner.plan.run()
    die = planner.last.die
    ways = die.denominator()
    chances: dict[float, float] = defaultdict(float)
    for total, weight in die.items():
        chances[plain(total)] += weight / ways
    if planner.last.grain:  # an exact sum of thousands of unlike fractions takes seconds
        mean = math.fsum(total * chance for total, chance in chances.items())
    else:
        mean = float(Fraction(sum(total * weight for total, weight in die.items()), ways))
    return Odds(dict(chances), mean, min(planner.cut_offs, default=None))


@lru_cache(maxsize=4096)
def chance_at_least(text: str, target: float) -> float | None:
    """None when the odds are too costly."""
    try:
        return odds(text).at_least(target)
    except TooCostlyError:
        return None


@lru_cache(maxsize=4096)
def contest(text_a: str, text_b: str) -> tuple[float, float, float] | None:
    """The chances that a is higher, that they tie, and that b is higher. None when the odds are too costly."""
    try:
        a, b = odds(text_a).chances, odds(text_b).chances
    except TooCostlyError:
        return None
    return _beats(a, b), math.fsum(chance * b.get(total, 0) for total, chance in a.items()), _beats(b, a)


def _beats(a: Mapping[float, float], b: Mapping[float, float]) -> float:
    wins = b_lower = 0.0
    for total in sorted({*a, *b}):
        wins += a.get(total, 0) * b_lower
        b_lower += b.get(total, 0)
    return min(1.0, wins)

"""Steps of icepool arithmetic, all priced before the first is taken, because icepool itself has no bound on cost.

Prices are rough microseconds. benchmarks/dice.py holds them against the clock.
"""

import math
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any

import icepool  # type: ignore[import-untyped]

from games.dice.errors import TooCostlyError
from games.dice.limits import combined
from games.dice.terms import COMBINATIONS, OPERATORS, Number

BUDGET = 600_000
MAX_TOTALS = 10_001
MAX_POOL_TOTALS = 200  # icepool recurses once for each

_pool_caches = threading.Lock()


@dataclass(eq=False)
class Step:
    """A distribution that is yet to be worked out, and what can be said of it beforehand."""

    work_out: Callable[[], Any]
    low: Number
    high: Number
    size: int  # it has at most this many totals
    bits: float  # the length of their weights
    grain: float = 0  # the length of their denominators, which is 0 for whole numbers
    die: Any = None

    def __post_init__(self) -> None:
        if not self.grain:
            self.size = min(self.size, int(self.high - self.low) + 1)


def _arithmetic(grain: float) -> float:
    return 5 + grain / 25 if grain else 0.45


def _weighing(bits: float, other_bits: float) -> float:
    return (bits + other_bits) / 5_000 + bits * other_bits / 300_000


class Plan:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.price = 0.0

    def charge(self, price: float) -> None:
        self.price += price
        if self.price > BUDGET:
            raise TooCostlyError

    def run(self) -> None:
        for step in self.steps:
            step.die = step.work_out()

    def _add(self, step: Step, price: float) -> Step:
        if step.size > MAX_TOTALS:
            raise TooCostlyError
        self.charge(60 + price + step.size * (4 + 10 * _arithmetic(step.grain) + step.bits / 200))
        self.steps.append(step)
        return step

    def table(self, weights: Mapping[Any, int]) -> Step:
        bits = math.log2(sum(weights.values()))
        grain = max(total.denominator.bit_length() if isinstance(total, Fraction) else 0 for total in weights)
        return self._add(Step(lambda: icepool.Die(weights), min(weights), max(weights), len(weights), bits, grain), 0)

    def apply(self, function: Callable[[Any], Number], step: Step, low: Number, high: Number, whole: bool) -> Step:
        grain = 0 if whole else step.grain
        applied = Step(lambda: step.die.unary_operator(function), low, high, step.size, step.bits, grain)
        return self._add(applied, step.size * (1 + 2 * _arithmetic(step.grain)))

    def combine(self, a: Step, sign: str, b: Step) -> Step:
        operator = COMBINATIONS[sign]
        low, high = combined((a.low, a.high), sign, (b.low, b.high))
        grain = a.grain + b.grain + (math.ceil(max(-b.low, b.high)).bit_length() if sign == "/" else 0)
        size = a.size * b.size if sign in OPERATORS else a.size + b.size
        step = Step(lambda: a.die.binary_operator(b.die, operator), low, high, size, a.bits + b.bits, grain)
        return self._add(step, a.size * b.size * (_arithmetic(grain) + _weighing(a.bits, b.bits)))

    def repeat(self, step: Step, sign: str, times: int) -> Step:
        """By doubling, where icepool would go one die at a time and overflow the stack."""
        if times == 1:
            return step
        half = self.repeat(step, sign, times // 2)
        doubled = self.combine(half, sign, half)
        return self.combine(doubled, sign, step) if times % 2 else doubled

    def add_up(self, step: Step, times: int) -> Step:
        """The sum of so many alike, whose totals are whole."""
        span = int(step.high - step.low)
        if times == 1 or span > 2 * step.size:
            return self.repeat(step, "+", times)
        size, bits = span * times + 1, step.bits * times
        added = Step(lambda: _add_up(step.die, times), step.low * times, step.high * times, size, bits)
        return self._add(added, (size * (bits + 8) / 30) ** 1.585 / 120)  # as Python multiplies long numbers

    def choose(self, chooser: Step, cases: Mapping[int, Step]) -> Step:
        """The case that the chooser's total names."""
        steps = cases.values()
        size, bits = sum(step.size for step in steps), chooser.bits + sum(step.bits for step in steps)
        low, high = min(step.low for step in steps), max(step.high for step in steps)

        def work_out() -> Any:
            return icepool.Die([cases[total].die for total in chooser.die], times=chooser.die.quantities())

        return self._add(Step(work_out, low, high, size, bits), size * (2 + _weighing(bits, bits)))

    def mix(self, weights: Mapping[Step, int]) -> Step:
        """One of the steps, chosen by weight."""
        size = sum(step.size for step in weights)
        bits = max(step.bits for step in weights) + math.log2(sum(weights.values()))
        low, high = min(step.low for step in weights), max(step.high for step in weights)
        mixed = Step(lambda: icepool.Die([s.die for s in weights], times=list(weights.values())), low, high, size, bits)
        return self._add(mixed, size * (2 + _weighing(bits, bits)))

    def keep(self, counts: Mapping[Step, int], which: slice, score: Callable[[int], int] | None = None) -> Step:
        """The sum of some of the dice, sorted from low to high. A score is between -1 and 1."""
        counts = {step: count for step, count in counts.items() if count}
        dice, kept = sum(counts.values()), which.stop - which.start
        low, high = min(step.low for step in counts), max(step.high for step in counts)
        grain = sum(step.grain for step in counts)
        faces = sum(step.size for step in counts)
        faces = faces if grain else min(faces, int(high - low) + 1)
        if faces > MAX_POOL_TOTALS:
            raise TooCostlyError
        low, high = (-1, 1) if score else (low, high)
        size, bits = math.comb(faces + kept - 1, kept), sum(step.bits * count for step, count in counts.items())
        step = Step(lambda: _sum_kept(counts, which, score), low * kept, high * kept, size, bits, grain)
        if step.size > MAX_TOTALS:
            raise TooCostlyError

        # For each face and each set of dice that may be left, icepool tries every number of them showing that face.
        if all(a.high < b.low for a, b in pairwise(sorted(counts, key=lambda step: step.low))):
            sets = onward = min(which.stop, dice - which.start)
            tries = dice + 1
        else:
            sets = onward = tries = min(BUDGET, math.prod(count + 1 for count in counts.values()))
        a_try = (15 + faces * (0.4 + _arithmetic(grain))) * len(counts) + dice / 8 + 4 * _weighing(bits, bits)
        a_step = 20 + step.size / 3 * (0.3 + 2 * _arithmetic(grain) + _weighing(bits, bits / 2))
        return self._add(step, faces * (sets * (tries * a_try + (onward + 1) / 2 * a_step) + dice**2 / 4))


def _add_up(die: Any, times: int) -> Any:
    """With the weights as the digits of one long number, its power has the weights of the sum as its digits."""
    low, high = die.min_outcome(), die.max_outcome()
    width = (die.denominator() ** times).bit_length() // 8 + 1
    packed = sum(weight << 8 * width * (total - low) for total, weight in die.items())
    digits = (packed**times).to_bytes(width * ((high - low) * times + 1), "little")
    weights = (int.from_bytes(digits[at : at + width], "little") for at in range(0, len(digits), width))
    return icepool.Die({total: weight for total, weight in enumerate(weights, low * times) if weight})


def _sum_kept(counts: Mapping[Step, int], which: slice, score: Callable[[int], int] | None) -> Any:
    with _pool_caches:
        try:
            pool = icepool.Pool([step.die for step in counts], times=list(counts.values()))
            # Given a function, icepool uses a new evaluator and not the shared one, whose cache is never emptied.
            return pool[which].sum(score or (lambda value: value))
        finally:
            icepool.Pool.clear_cache()
            icepool.math.comb_row_cache.clear()

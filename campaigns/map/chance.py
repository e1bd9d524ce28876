"""Chance that falls the same way for good. Of `Random`, Python promises this only for its seeding and `random()`."""

from collections.abc import Iterable, Sequence
from math import floor
from random import Random
from typing import TypeVar

T = TypeVar("T")

SIDE = 32


class Chance:
    """Each purpose has a stream of its own, so that one part of the map never disturbs another."""

    def __init__(self, seed: int, purpose: str) -> None:
        self.fraction = Random(f"{seed} {purpose}").random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.fraction() * len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())


class Noise:
    """A rolling surface between 0 and 1, whose bumps are about `scale` apart."""

    def __init__(self, seed: int, purpose: str, scale: float) -> None:
        fraction = Chance(seed, purpose).fraction
        self.heights = [[fraction() for _ in range(SIDE)] for _ in range(SIDE)]
        self.scale = scale

    def at(self, x: float, y: float = 0) -> float:
        x, y = x / self.scale + 0.5, y / self.scale + 0.5
        column, row = floor(x), floor(y)
        x, y = x - column, y - row
        x, y = x * x * (3 - 2 * x), y * y * (3 - 2 * y)
        above, below, column = self.heights[row % SIDE - 1], self.heights[row % SIDE], column % SIDE
        upper = above[column - 1] + (above[column] - above[column - 1]) * x
        lower = below[column - 1] + (below[column] - below[column - 1]) * x
        return upper + (lower - upper) * y


def cell_fractions(seed: int, column: int, row: int) -> tuple[float, float, float, float]:
    """Four fractions for a cell of an endless lattice, the same whichever other cells are asked about."""
    bits = (seed * 0x9E3779B1 + column * 0x85EBCA6B + row * 0xC2B2AE35) & 0xFFFFFFFF
    bits = (bits ^ bits >> 16) * 0x7FEB352D & 0xFFFFFFFF
    bits = (bits ^ bits >> 15) * 0x846CA68B & 0xFFFFFFFF
    bits ^= bits >> 16
    return (bits & 255) / 256, (bits >> 8 & 255) / 256, (bits >> 16 & 255) / 256, (bits >> 24) / 256

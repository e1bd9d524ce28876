"""Points, boxes and lines. The green is at (0, 0), east is +x and south is +y. Angles are in whole turns.

Only + − × ÷ and square roots are used, because every platform rounds those alike. It is not so for `sin`, `hypot`
or `**`, and `sum` changed how it adds floats in Python 3.12.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import floor, sqrt
from typing import NamedTuple

Point = tuple[float, float]

COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom


def box_at(centre: Point, width: float, height: float) -> Box:
    x, y = centre
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _sine(turn: float) -> float:
    """To within a thousandth, from two parabolas."""
    turn -= floor(turn + 0.5)
    rough = 8 * turn - 16 * turn * abs(turn)
    return rough + 0.225 * (rough * abs(rough) - rough)


def heading(turn: float) -> Point:
    return _sine(turn + 0.25), _sine(turn)


def length(vector: Point) -> float:
    return sqrt(vector[0] * vector[0] + vector[1] * vector[1])


def distance(a: Point, b: Point) -> float:
    return length((b[0] - a[0], b[1] - a[1]))


def unit(vector: Point) -> Point:
    size = length(vector) or 1
    return vector[0] / size, vector[1] / size


def towards(start: Point, end: Point) -> Point:
    return unit((end[0] - start[0], end[1] - start[1]))


def dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1]


def across(direction: Point) -> Point:
    return -direction[1], direction[0]


def turned(vector: Point, by: Point) -> Point:
    """Turned through the angle that `by` makes with east."""
    return vector[0] * by[0] - vector[1] * by[1], vector[0] * by[1] + vector[1] * by[0]


def moved(point: Point, direction: Point, by: float) -> Point:
    return point[0] + direction[0] * by, point[1] + direction[1] * by


def between(a: Point, b: Point, part: float) -> Point:
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part


def normal(line: Sequence[Point], index: int) -> Point:
    """The direction to the right of someone who walks along the line."""
    return across(towards(line[max(index - 1, 0)], line[min(index + 1, len(line) - 1)]))


def offset(line: Sequence[Point], by: float) -> list[Point]:
    return [moved(point, normal(line, index), by) for index, point in enumerate(line)]


def divided(line: Sequence[Point], step: float) -> list[Point]:
    """The same line, with its points no further apart than `step`."""
    points = [line[0]]
    for start, end in pairwise(line):
        parts = int(distance(start, end) / step) + 1
        points += [between(start, end, (part + 1) / parts) for part in range(parts)]
    return points


def compass_point(point: Point) -> str:
    return max(COMPASS, key=lambda name: dot(point, compass_heading(name)))


def compass_heading(name: str) -> Point:
    return heading(COMPASS.index(name) / len(COMPASS))

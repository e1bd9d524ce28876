"""Lines as SVG path data. Whole, relative numbers keep it small."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from campaigns.map.geometry import Point, between


def straight(points: Sequence[Point]) -> str:
    whole = [(round(x), round(y)) for x, y in points]
    steps = " ".join(f"{x - last_x} {y - last_y}" for (last_x, last_y), (x, y) in pairwise(whole))
    return f"M{whole[0][0]} {whole[0][1]}l{steps}" if steps else ""


def curved(points: Sequence[Point]) -> str:
    """From the first point to the last, rounding off each corner between them."""
    if len(points) < 3:
        return straight(points)
    x, y = round(points[0][0]), round(points[0][1])
    ends = [between(corner, following, 0.5) for corner, following in pairwise(points[1:-1])] + [points[-1]]
    parts = [f"M{x} {y}q"]
    for corner, end in zip(points[1:-1], ends, strict=True):
        end_x, end_y = round(end[0]), round(end[1])
        parts.append(f"{round(corner[0]) - x} {round(corner[1]) - y} {end_x - x} {end_y - y}")
        x, y = end_x, end_y
    return " ".join(parts)


def loop(points: Sequence[Point]) -> str:
    start = between(points[-1], points[0], 0.5)
    return curved([start, *points, start]) + "z"


def strokes(lines: Iterable[Sequence[Point]]) -> str:
    return "".join(map(straight, lines))

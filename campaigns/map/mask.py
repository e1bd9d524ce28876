"""Which ground is taken. It errs on the safe side: a cell counts as taken if anything touches it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from campaigns.map.geometry import Point

REACH = 6000
"""Nothing lies further than this from the green."""

Edges = tuple[float, float, float, float]


class Mask:
    """A grid of square cells. Each row is one integer, with a bit for each cell."""

    def __init__(self, cell: int = 6) -> None:
        self.cell = cell
        self.rows = [0] * (2 * REACH // cell)

    def __or__(self, other: "Mask") -> "Mask":
        both = Mask(self.cell)
        both.rows = [mine | theirs for mine, theirs in zip(self.rows, other.rows, strict=True)]
        return both

    def has(self, point: Point) -> bool:
        return bool(self.rows[int(point[1] + REACH) // self.cell] >> int(point[0] + REACH) // self.cell & 1)

    def touches(self, box: Edges) -> bool:
        rows, bits = self._cells(box)
        return any(map(bits.__and__, self.rows[rows]))

    def add(self, box: Edges) -> None:
        rows, bits = self._cells(box)
        self.rows[rows] = map(bits.__or__, self.rows[rows])

    def add_line(self, points: Iterable[Point], margin: float) -> None:
        for (x, y), (next_x, next_y) in pairwise(points):
            left, right = (x, next_x) if x < next_x else (next_x, x)
            top, bottom = (y, next_y) if y < next_y else (next_y, y)
            self.add((left - margin, top - margin, right + margin, bottom + margin))

    def add_inside(self, outline: Sequence[Point]) -> None:
        """Takes the cells along the top of which a row passes through the outline."""
        crossings = defaultdict(list)
        in_cells = [((x + REACH) / self.cell, (y + REACH) / self.cell) for x, y in outline]
        for (x, y), (next_x, next_y) in pairwise([*in_cells, in_cells[0]]):
            for row in range(int(min(y, next_y)) + 1, int(max(y, next_y)) + 1):
                crossings[row].append(int(x + (next_x - x) * (row - y) / (next_y - y)))
        for row, columns in crossings.items():
            columns.sort()
            for first, last in zip(columns[::2], columns[1::2], strict=True):
                self.rows[row] |= (2 << last) - (1 << first)

    def _cells(self, box: Edges) -> tuple[slice, int]:
        left, top, right, bottom = box
        cell = self.cell
        rows = slice(int(top + REACH) // cell, int(bottom + REACH) // cell + 1)
        return rows, (2 << int(right + REACH) // cell) - (1 << int(left + REACH) // cell)

"""The fields, trees, hills and reeds that fill whatever ground is not built on.

Each belongs to a cell of an endless lattice and depends on no other. It may be cleared to make room, but never moves.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from campaigns.map.chance import Chance, cell_fractions
from campaigns.map.geometry import Box, Point, between, bounds, box_at, heading, turned
from campaigns.map.mask import Mask
from campaigns.map.survey import Survey, remoteness
from campaigns.map.terrain import Terrain

FIELD = (104, 78)
FIELDS_BEGIN = 250
TREE = (31, 25)
TILE = 310


class Sprite(NamedTuple):
    """One use of a drawing, by the point at which it meets the ground. They sort from the back to the front."""

    y: int
    x: int
    drawing: str
    variant: int = 0


class Field(NamedTuple):
    corners: list[Point]
    furrows: list[tuple[Point, Point]]
    paint: str


class Scenery:
    def __init__(self, survey: Survey, frame: Box, built: Mask, trodden: Mask) -> None:
        """`built` has the plots in use and the wall, and `trodden` the roads that are drawn."""
        self.survey, self.terrain, self.seed, self.frame = survey, survey.terrain, survey.land.seed, frame
        self.built = built
        self.taken = built | trodden | survey.terrain.wet

    def fields(self, hearths: int, houses: int) -> list[Field]:
        """More are ploughed as the village grows, and those of lost hearths go back to grass."""
        grain = heading(Chance(self.seed, "fields").fraction())
        ploughed, cleared = (470 + 9 * min(count, 90) if count else 0 for count in (hearths, houses))
        reach = min(cleared, max(map(abs, self.frame)) * 1.25)
        columns, rows = (int(reach / side) + 1 for side in FIELD)
        posts = {
            (column, row): self._fence_post(column, row, grain)
            for column in range(-columns, columns + 2)
            for row in range(-rows, rows + 2)
        }
        fields, in_view = [], self.frame.grown(60)
        for column in range(-columns, columns + 1):
            for row in range(-rows, rows + 1):
                corners = [posts[column + east, row + south] for east, south in ((0, 0), (1, 0), (1, 1), (0, 1))]
                centre = between(corners[0], corners[2], 0.5)
                if in_view.holds(centre) and FIELDS_BEGIN < remoteness(centre) < cleared and self._arable(centre):
                    box = bounds(corners).grown(-16)
                    if not (self.built.touches(box) or self.terrain.wet.touches(box.grown(-10))):
                        fields.append(self._field(column, row, corners, fallow=remoteness(centre) > ploughed))
                        self.taken.add(box)
        return fields

    def washes(self) -> list[Sprite]:
        """Thin pools of colour, which overlap as a brush's would."""
        washes = []
        for x, y, luck, sort in _lattice(self.seed * 4 + 1, self.frame.grown(220), 120, 90):
            kind, depth = self.terrain.cover((x, y))
            if depth > 30 or luck < 0.6:
                washes.append(Sprite(y, x, f"{kind}_wash" if depth > 30 else "meadow_wash", int(sort * 3)))
        return washes

    def heights(self) -> list[Sprite]:
        """Ask for these before `growth`, which keeps off them."""
        heights, covered = [], []
        for x, y, luck, sort in _lattice(self.seed * 4 + 2, self.frame.grown(180), 92, 54):
            kind, depth = self.terrain.cover((x, y))
            if kind == "mountains" and depth > 70 and luck < 0.62 and self._fits(x, y, 62, 75):
                heights.append(Sprite(y, x, "mountain", int(sort * 4)))
                covered.append((x - 55, y - 70, x + 55, y))
            elif kind == "mountains" and depth > 0 and luck < 0.8 and self._fits(x, y, 38, 42):
                heights.append(Sprite(y, x, "crag", int(sort * 4)))
                covered.append((x - 30, y - 35, x + 30, y))
            elif kind == "hills" and depth > 0 and luck < 0.72 and self._fits(x, y, 46, 28):
                heights.append(Sprite(y, x, "hill", int(sort * 4)))
                covered.append((x - 40, y - 24, x + 40, y))
        for box in covered:
            self.taken.add(box)
        return heights

    def growth(self) -> list[Sprite]:
        view = self.frame.grown(30)
        tiles = product(*(range(floor(low / TILE), floor(high / TILE) + 1) for low, high in (view[::2], view[1::2])))
        return [
            sprite
            for tile in tiles
            for sprite in wild_growth(self.survey, *tile)
            if view.holds((sprite.x, sprite.y)) and self._has_room(sprite)
        ]

    def _has_room(self, sprite: Sprite) -> bool:
        if sprite.drawing in ("boat", "wave"):
            return not self.built.touches(box_at((sprite.x, sprite.y - 7), 52, 66))
        return self._fits(sprite.x, sprite.y, 12, 27)

    def _fits(self, x: int, y: int, reach: int, height: int) -> bool:
        return not self.taken.touches((x - reach, y - height, x + reach, y))

    def _arable(self, centre: Point) -> bool:
        return self.terrain.patches.at(*centre) > 0.4 and self.terrain.cover(centre)[1] < -10

    def _fence_post(self, column: int, row: int, grain: Point) -> Point:
        east, south, _, _ = cell_fractions(self.seed * 4, column, row)
        x, y = (column + east * 0.3) * FIELD[0], (row + south * 0.3) * FIELD[1]
        return turned((x + 90 * self.terrain.height.at(y / 2), y + 90 * self.terrain.height.at(0, x / 2)), grain)

    def _field(self, column: int, row: int, corners: list[Point], *, fallow: bool) -> Field:
        _, _, luck, sort = cell_fractions(self.seed * 4, column, row)
        centre = between(corners[0], corners[2], 0.5)
        corners = [between(corner, centre, 0.06) for corner in corners]
        if fallow or sort < 0.16:
            return Field(corners, [], "grass")
        a, b, c, d = (between(corner, centre, 0.1) for corner in (corners if luck < 0.5 else corners[1:] + corners[:1]))
        count = 8 if luck < 0.5 else 10
        furrows = [(between(a, d, step / count), between(b, c, step / count)) for step in range(count + 1)]
        return Field(corners, furrows, "crop" if sort < 0.62 else "furrow")


@lru_cache(maxsize=1000)
def wild_growth(survey: Survey, column: int, row: int) -> list[Sprite]:
    """What one tile of the land would hold if nobody lived there. It is most of a map's work, so it is kept."""
    terrain, sprites = survey.terrain, []
    tile = Box(column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE)
    for x, y, luck, sort in _lattice(terrain.seed * 4 + 3, tile, *TREE):
        if terrain.wet.has((x, y)):
            around = product((x - 26, x + 26), (y - 40, y + 26))
            if luck < 0.05 and all(map(terrain.still.has, around)):
                sprites.append(Sprite(y, x, "boat" if sort < 0.07 else "wave", int(sort * 100) % 2))
        elif drawing := _what_grows(terrain, x, y, luck, sort):
            sprites.append(Sprite(y, x, drawing, int(sort * 256) % 4))
    return sprites


def _what_grows(terrain: Terrain, x: int, y: int, luck: float, sort: float) -> str:
    kind, depth = terrain.cover((x, y))
    patch = terrain.patches.at(x, y)
    tree = "pine" if sort * 0.5 + patch * 0.5 < terrain.conifers else "tree"
    if depth > 0:
        match kind:
            case "forest":
                return tree if luck < 0.4 + min(depth / 110, 0.54) and patch < 0.84 else ""
            case "marsh":
                return "willow" if luck < 0.025 else "reeds" if luck < 0.8 - patch * 0.5 else ""
            case "mountains":
                return "pine" if luck < 0.3 else ""
    if luck < 0.035 or luck < (0.27 - patch) * 6:
        return tree
    if remoteness((x, y)) < 400 and luck < 0.25:
        return "tree" if sort < 0.55 else "yard"
    return "tuft" if luck > 0.89 else "sheep" if luck > 0.86 and patch > 0.55 and kind == "hills" else ""


def _lattice(seed: int, view: Box, wide: int, tall: int) -> Iterator[tuple[int, int, float, float]]:
    """A point somewhere in each cell that begins in view, and two fractions with which to choose what is there."""
    for row in range(ceil(view.top / tall), ceil(view.bottom / tall)):
        for column in range(ceil(view.left / wide), ceil(view.right / wide)):
            east, south, luck, sort = cell_fractions(seed, column, row)
            yield int((column + row % 2 / 2 + east * 0.7) * wide), int((row + south * 0.7) * tall), luck, sort

"""Every plot that a village will ever have is pegged out at once, from its land alone.

That is why nothing overlaps and nothing moves. A village stores the numbers of plots, so what this module and those
that it imports work out must never change.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice, product
from math import sqrt

from campaigns.map.chance import Chance
from campaigns.map.geometry import Box, Point, box_at, divided, heading, moved, normal
from campaigns.map.roads import LANES_END, Roads
from campaigns.map.terrain import Terrain
from campaigns.map.village import Land

PLOT = (112, 106)
HOUSE = (44, 36)
MOST_HOUSES = 150
OFF_THE_ROAD = 130
"""How much further out a household will go to live by a road."""
MOST_PLOTS = 200
WALL_TOWERS = 13
OPEN_CENTRE = 12
"""So many of the innermost plots are all open. Of the rest, one in `SECRET_EVERY` is kept for secrets."""
SECRET_EVERY = 5


@dataclass(frozen=True)
class Plot:
    box: Box
    road: tuple[int, int] | None
    """The road that it stands beside and the point of that road, by their indexes."""

    @property
    def remoteness(self) -> float:
        return remoteness(self.box.centre)


def remoteness(point: Point) -> float:
    """The distance from the green. North and south count for more, so that a village grows wider than it is tall."""
    return sqrt(point[0] * point[0] + 1.5 * point[1] * point[1])


def _grid(step: int, reach: int) -> list[Point]:
    steps = range(-reach, reach + 1, step)
    return sorted((point for point in product(steps, steps) if remoteness(point) < reach), key=remoteness)


BACKLANDS, COUNTRYSIDE = _grid(20, 680), _grid(50, 2100)
"""Where to try for plots that no road passes: closely near the green, and more loosely beyond."""


class Survey:
    def __init__(self, land: Land) -> None:
        self.land = land
        self.terrain = Terrain(land)
        self.roads = Roads(land, self.terrain)
        if "marsh" in land.features:
            self.terrain.dig_pools(avoiding=self.roads.highways)
        self.roads.lay_lanes()
        self._chance = Chance(land.seed, "plots")
        self.wall_reach = self._chance.between(450, 490)
        self.wall = self._wall()
        """Where the towers of a wall would stand."""

        self._taken = self.terrain.wet | self.roads.highways | self.roads.lanes
        self._taken.add_line([(x, y - 8) for x, y in divided([*self.wall, self.wall[0]], 12)], 12)
        houses, plots = self._peg_all()
        plots.sort(key=lambda plot: plot.remoteness)
        self.graveyard = plots.pop(7)
        self.plots = plots
        """A thing's spot is an index into these."""
        houses.sort(key=lambda plot: plot.remoteness + (0 if plot.road else OFF_THE_ROAD))
        # Where water hems the lanes in, the last households live out among the fields.
        farmsteads = filter(None, (self._peg(centre, HOUSE, road=None) for centre in COUNTRYSIDE))
        self.houses = list(islice(chain(houses, farmsteads), MOST_HOUSES))
        self.secret_spots = range(OPEN_CENTRE, len(plots), SECRET_EVERY)

    def _wall(self) -> list[Point]:
        towers = []
        for index in range(WALL_TOWERS):
            east, south = heading((index + self._chance.between(-0.2, 0.2)) / WALL_TOWERS)
            reach = self.wall_reach * self._chance.between(0.94, 1.06)
            towers.append((east * reach, south * reach * 0.82))
        return towers

    def _peg_all(self) -> tuple[list[Plot], list[Plot]]:
        """Along the roads from the green outwards, with houses and larger plots by turns so that they are mixed.

        More plots then go behind those, houses fill the gaps, and the open country comes last.
        """
        frontages = self._frontages()
        houses: list[Plot] = []
        plots: list[Plot] = []
        for frontage in frontages:
            spare_houses = len(houses) - min(1.5 * len(plots), 12 + len(plots) // 2)
            if spare_houses >= -2 and (plot := self._peg_beside(*frontage, size=PLOT)):
                plots.append(plot)
            elif spare_houses < 2 and (house := self._peg_beside(*frontage, size=HOUSE)):
                houses.append(house)
        plots += filter(None, (self._peg(centre, PLOT, road=None) for centre in BACKLANDS))
        for frontage in frontages:
            if len(houses) < MOST_HOUSES + 30 and (house := self._peg_beside(*frontage, size=HOUSE)):
                houses.append(house)
        houses += filter(None, (self._peg(centre, HOUSE, road=None) for centre in BACKLANDS))
        return houses, [*plots, *islice(self._peg_countryside(), MOST_PLOTS - len(plots))]

    def _frontages(self) -> list[tuple[Point, Point, tuple[int, int]]]:
        """Each side of each point of each road: the point, the way that it faces, and its indexes."""
        frontages = [
            (point, moved((0, 0), normal(self.roads.green, index), -1), (0, 0))
            for index, point in enumerate(self.roads.green)
        ]
        for number, road in enumerate(self.roads.all):
            for index, point in enumerate(road.points):
                if remoteness(point) < LANES_END + 200:
                    east, south = normal(road.points, index)
                    frontages += [(point, (east, south), (number, index)), (point, (-east, -south), (number, index))]
        return sorted(frontages, key=lambda frontage: remoteness(frontage[0]))

    def _peg_beside(self, point: Point, facing: Point, road: tuple[int, int], size: Point) -> Plot | None:
        clear = (abs(facing[0]) * size[0] + abs(facing[1]) * size[1]) / 2
        for verge in (10, 17, 26):
            if plot := self._peg(moved(point, facing, clear + verge), size, road):
                return plot
        return None

    def _peg_countryside(self) -> Iterator[Plot]:
        for x, y in COUNTRYSIDE:
            if plot := self._peg((x + self._chance.between(0, 30), y + self._chance.between(0, 30)), PLOT, road=None):
                yield plot

    def _peg(self, centre: Point, size: Point, road: tuple[int, int] | None) -> Plot | None:
        if self._taken.has(centre):
            return None
        box = box_at((round(centre[0]), round(centre[1])), *size)
        if self._taken.touches(box):
            return None
        kind, depth = self.terrain.cover(centre)
        if kind == "mountains" and depth > -30:
            return None
        self._taken.add(box)
        return Plot(box, road)


@lru_cache(maxsize=16)
def survey_of(land: Land) -> Survey:
    return Survey(land)

"""Everything that is on one map, and where. `drawing.py` only puts it into ink."""

from itertools import groupby

from campaigns.map.chance import cell_fractions
from campaigns.map.framing import plots_in_use
from campaigns.map.geometry import Box, Point, between, bounds, moved
from campaigns.map.mask import Mask
from campaigns.map.scenery import Scenery, Sprite
from campaigns.map.survey import Plot, survey_of
from campaigns.map.village import Threat, Village
from campaigns.map.walls import wall_of

GRAVE_ROWS, GRAVES_IN_A_ROW = 4, 6
COTTAGES = 8


class Plan:
    def __init__(self, village: Village, frame: Box) -> None:
        """The village has been settled."""
        self.village = village
        self.survey = survey = survey_of(village.land)
        self.houses = [self._house(index, plot) for index, plot in enumerate(survey.houses[: village.houses])]
        self.graves = list(zip(self._grave_places(), village.graves, strict=False))

        self.lanes = self._lanes()
        trodden, built = survey.roads.highways | Mask(), Mask()
        for lane in self.lanes:
            trodden.add_line(lane, 3)
        self.wall = wall_of(village, survey, trodden)
        for plot in plots_in_use(village):
            built.add(plot.box.grown(-3))
        for stretch in self.wall.stretches if self.wall else ():
            built.add_line(stretch[::2], 9)
        for jetty in survey.roads.jetties:
            built.add_line(jetty, 20)

        scenery = Scenery(survey, frame, built, trodden)
        self.fields = scenery.fields(village.hearths, village.houses)
        self.washes = scenery.washes()
        towers = self.wall.towers if self.wall else []
        self.standing = sorted([*scenery.heights(), *scenery.growth(), *self.houses, *towers])

    @property
    def left_off(self) -> dict[str, int]:
        """How many of each there was no room for."""
        counts = {
            "hearth": self.village.hearths - len(self.survey.houses),
            "grave": len(self.village.graves) - len(self.graves),
            "place": sum(thing.spot is None for thing in self.village.things),
        }
        return {noun: count for noun, count in counts.items() if count > 0}

    @property
    def highways(self) -> list[list[Point]]:
        return [road.points for road in self.survey.roads.all if not road.leaves]

    @property
    def river_reaches(self) -> list[list[Point]]:
        """The parts of the river that are not in the lake or the sea."""
        terrain = self.survey.terrain
        return [list(reach) for lost, reach in groupby(terrain.river, terrain.still.has) if not lost]

    @property
    def depths(self) -> list[list[Point]]:
        """Contours under the sea and the lake, each inside the last."""
        terrain, contours = self.survey.terrain, []
        if terrain.shore:
            contours += [
                [moved(point, terrain.bearings["coast"], depth) for point in terrain.waters[0]]
                for depth in (13, 32, 68, 130)
            ]
        if terrain.lake:
            middle = bounds(terrain.lake).centre
            contours += [[between(point, middle, part) for point in terrain.lake[1:]] for part in (0.07, 0.18, 0.38)]
        return contours

    def _house(self, index: int, plot: Plot) -> Sprite:
        sort = int(cell_fractions(self.village.land.seed, index, 0)[0] * COTTAGES)
        drawing = "cottage" if index < self.village.hearths else "dark_cottage"
        return Sprite(int(plot.box.bottom - 3), int(plot.box.centre[0]), drawing, sort)

    def _grave_places(self) -> list[Point]:
        box = self.survey.graveyard.box
        places = [
            (box.left + 17 + column * 14 + row % 2 * 6, box.top + 26 + row * 14)
            for row in range(GRAVE_ROWS)
            for column in range(GRAVES_IN_A_ROW)
        ]
        return sorted(places, key=lambda at: abs(at[0] - box.centre[0]) + abs(at[1] - box.top - 46))

    def _lanes(self) -> list[list[Point]]:
        """Each lane, as far as the last door on it or on a lane that leaves it."""
        roads, survey = self.survey.roads.all, self.survey
        doors = [plot.road for plot in survey.houses[: self.village.houses]]
        doors += [
            survey.plots[thing.spot].road
            for thing in self.village.things
            if thing.spot is not None and not isinstance(thing, Threat)
        ]
        reached: dict[int, int] = {}
        for door in doors:
            while door:
                number, index = door
                reached[number] = max(index, reached.get(number, 0))
                door = roads[number].leaves
        return [roads[number].points[: index + 2] for number, index in sorted(reached.items()) if roads[number].leaves]

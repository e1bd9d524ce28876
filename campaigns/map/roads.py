"""Roads leave the green and feel their way over the ground. Lanes branch from them, and from one another."""

from typing import NamedTuple

from campaigns.map.chance import Chance
from campaigns.map.geometry import (
    Point,
    box_at,
    distance,
    dot,
    heading,
    length,
    moved,
    normal,
    towards,
    turned,
    unit,
)
from campaigns.map.mask import Mask
from campaigns.map.terrain import Terrain
from campaigns.map.village import Land

STEP = 24
SWERVES = [heading(turn) for turn in (0, -0.028, 0.028)]
SHARP_SWERVES = [heading(turn) for turn in (-0.08, 0.08, -0.16, 0.16)]
ROADS_END, LANES_END = 2700, 1000
LANE_SPACING = 88


class Road(NamedTuple):
    points: list[Point]
    leaves: tuple[int, int] | None = None
    """For a lane, the road that it leaves and the point at which it does, by their indexes."""


class Span(NamedTuple):
    """A bridge or a jetty."""

    start: Point
    end: Point


class Roads:
    def __init__(self, land: Land, terrain: Terrain) -> None:
        self.terrain = terrain
        self.chance = Chance(land.seed, "roads")
        self.green = self._green()
        self.all: list[Road] = []
        self.bridges: list[Span] = []
        self.jetties: list[Span] = []
        self.highways, self.lanes = Mask(), Mask()
        self.highways.add_line([*self.green, self.green[0]], 8)
        self.highways.add_inside(self.green)

        count = 4 if "crossroads" in land.features else 3
        first = terrain.bearings.get("coast") or terrain.bearings.get("lake") or terrain.bearings.get("river")
        first = first or heading(self.chance.fraction())
        for index in range(count):
            self._lay_highway(turned(first, heading((index + self.chance.between(-0.13, 0.13)) / count)))

    def lay_lanes(self) -> None:
        """Each is laid out from the start, and is drawn only once somebody lives along it."""
        crowded = Mask(cell=24)
        for road in self.all:
            crowded.add_line(road.points[::2], LANE_SPACING)
        # The list grows as it is read, so that lanes have lanes of their own.
        for number, road in enumerate(self.all):
            side = self.chance.pick((-1, 1))
            for index in range(4, len(road.points) - 1, 3):
                start, side = road.points[index], -side
                if length(start) > LANES_END:
                    break
                points = self._lane(start, moved((0, 0), normal(road.points, index), side), crowded)
                if len(points) > 7:
                    self.all.append(Road(points, leaves=(number, index)))
                    self.lanes.add_line(points, 3)
                    crowded.add_line(points[::2], LANE_SPACING)

    def _green(self) -> list[Point]:
        width, height = self.chance.between(62, 84), self.chance.between(46, 58)
        rim = [(heading(step / 9), self.chance.between(0.85, 1.12)) for step in range(9)]
        return [(east * width * reach, south * height * reach) for (east, south), reach in rim]

    def _lay_highway(self, goal: Point) -> None:
        gate = max(self.green, key=lambda point: dot(unit(point), goal))
        points, direction = [moved(gate, unit(gate), -5)], goal
        while length(here := points[-1]) < ROADS_END and len(points) < 160:
            ahead = moved(here, direction, STEP * 1.5)
            if self.terrain.still.has(ahead) and length(here) < 480:
                self.jetties.append(Span(here, moved(here, direction, STEP * 3.6)))
                break
            if self.terrain.running.has(ahead) and (bridge := self._bridge(ahead, here, goal)):
                self.bridges.append(bridge)
                direction = towards(*bridge)
                if distance(here, bridge.start) < STEP and len(points) > 1:
                    points.pop()
                points += [*bridge, moved(bridge.end, direction, STEP / 2)]
            elif way := self._best_way(here, direction, goal):
                direction = way
                points.append(moved(here, direction, STEP))
            else:
                break
        self.all.append(Road(points))
        self.highways.add_line(points, 7)
        for span in self.bridges + self.jetties:
            self.highways.add_line(span, 13)

    def _bridge(self, near: Point, here: Point, goal: Point) -> Span | None:
        """Straight across the river, if the road's goal lies on the other side and both banks are dry."""
        river = self.terrain.river
        index = min(range(len(river)), key=lambda index: distance(river[index], near))
        over = normal(river, index)
        if dot(over, towards(here, river[index])) < 0:
            over = (-over[0], -over[1])
        reach = self.terrain.river_breadth * 1.3 + 9
        span = Span(moved(river[index], over, -reach), moved(river[index], over, reach))
        landing = box_at(span.end, 70, 70)
        onward = dot(goal, self.terrain.bearings["river"]) * dot(over, self.terrain.bearings["river"]) > 0.1
        return span if onward and not self.terrain.still.touches(landing) else None

    def _lane(self, start: Point, direction: Point, crowded: Mask) -> list[Point]:
        points = [start]
        goal = unit(moved(direction, unit(start), 0.55))
        if crowded.has(moved(start, direction, STEP * 6)):
            return points
        while len(points) < 20 and (way := self._best_way(points[-1], direction, goal)):
            direction, step = way, moved(points[-1], way, STEP)
            if len(points) > 5 and crowded.has(step):
                break
            kind, depth = self.terrain.cover(step)
            if kind == "mountains" and depth > -40:
                break
            points.append(step)
        return points

    def _best_way(self, here: Point, direction: Point, goal: Point) -> Point | None:
        """The dry way ahead that best keeps both to the goal and to low ground."""
        wet, height = self.terrain.wet, self.terrain.height
        for swerves in (SWERVES, SHARP_SWERVES):
            best, least = None, 9.0
            for swerve in swerves:
                way = turned(direction, swerve)
                if not (wet.has(moved(here, way, STEP / 2)) or wet.has(moved(here, way, STEP))):
                    cost = 4.5 * height.at(*moved(here, way, STEP * 2.5)) - dot(way, goal)
                    if cost < least and dot(way, goal) > -0.2:
                        best, least = way, cost
            if best:
                return unit(best)
        return None

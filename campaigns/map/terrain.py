"""The ground before anyone came: its waters, and where it is marsh, forest, hill or mountain."""

from typing import NamedTuple

from campaigns.map.chance import Chance, Noise
from campaigns.map.geometry import Point, across, box_at, heading, length, moved, normal, turned
from campaigns.map.mask import Mask
from campaigns.map.village import Land

HORIZON = 3000
"""The coast and the river run this far each way, which is past the edge of any map."""
BANK = 5
AROUND: tuple[str, ...] = ("coast", "lake", "marsh", "forest", "hills")


class Spread(NamedTuple):
    start: float
    """How far from the green it begins."""
    wrap: float
    """Above 0, it curls around the village. Below 0, it comes to a point."""


WILDS = {
    "marsh": Spread(start=170, wrap=0.45),
    "forest": Spread(start=250, wrap=0.48),
    "hills": Spread(start=220, wrap=0.35),
    "mountains": Spread(start=310, wrap=-0.45),
}


class Terrain:
    def __init__(self, land: Land) -> None:
        self.seed = land.seed
        self.height = Noise(land.seed, "height", 230)
        self.patches = Noise(land.seed, "patches", 210)
        """Low where trees crowd together, and high where the ground is open."""
        self.conifers = 0.75 if "mountains" in land.features else Chance(land.seed, "trees").between(0.1, 0.5)
        self.bearings = _bearings(land)
        """The direction from the green in which each feature lies."""
        self.wilds = [(name, self.bearings[name], WILDS[name]) for name in WILDS if name in land.features]
        self.shore = self._shore() if "coast" in land.features else []
        self.lake = self._lake() if "lake" in land.features else []
        self.river = self._river() if "river" in land.features else []
        self.river_breadth = Chance(land.seed, "breadth").between(17, 27)
        """From its middle to its bank, on average."""

        self.still, self.running = Mask(), Mask()
        self.waters: list[list[Point]] = []
        if self.shore:
            seaward = self.bearings["coast"]
            corners = [turned((HORIZON + 500, side * HORIZON), seaward) for side in (1, -1)]
            self._flood(self.still, self.shore, corners)
        if self.lake:
            self._flood(self.still, self.lake, [])
        if self.river:
            self._flood(self.running, self._banks(), [])
        self.wet = self.still | self.running

    def cover(self, point: Point) -> tuple[str, float]:
        """The wild ground that a point lies deepest in, and how deep. Outside them all, the depth is below 0."""
        if not self.wilds:
            return "", -HORIZON
        x, y = point
        far, ragged = length(point), (self.height.at(x, y) - 0.5) * 170
        deepest, most = "", -HORIZON * 9.0
        for name, (east, south), (start, wrap) in self.wilds:
            depth = (1 - wrap) * (x * east + y * south) + wrap * far - start
            if depth > most:
                deepest, most = name, depth
        return deepest, most + ragged

    def dig_pools(self, avoiding: Mask) -> None:
        """The pools of a marsh come after the roads, so that the roads run between them as causeways."""
        chance, pools = Chance(self.seed, "pools"), Mask()
        for attempt in range(330):
            centre = moved((0, 0), heading(chance.fraction()), 210 + attempt * 3.4)
            radius = chance.between(24, 62)
            room = box_at(centre, radius * 3.4, radius * 1.9)
            kind, depth = self.cover(centre)
            if kind == "marsh" and depth > 0 and not any(m.touches(room) for m in (avoiding, self.wet, pools)):
                outline = []
                for step in range(13):
                    (east, south), reach = heading(step / 13), radius * chance.between(0.55, 1.15)
                    outline.append((centre[0] + east * reach * 1.4, centre[1] + south * reach * 0.72))
                self._flood(pools, [*outline, outline[0]], [])
        self.wet |= pools

    def _flood(self, mask: Mask, edge: list[Point], corners: list[Point]) -> None:
        self.waters.append(edge + corners)
        mask.add_inside(edge + corners)
        mask.add_line(edge, BANK)

    def _shore(self) -> list[Point]:
        bays, coves = Noise(self.seed, "bays", 330), Noise(self.seed, "coves", 75)
        falls_away = Chance(self.seed, "shore").between(0.1, 0.45)
        points = []
        for along in range(-HORIZON, HORIZON + 1, 30):
            bay = (bays.at(along) - bays.at(0)) * 230 + coves.at(along) * 60
            out = 215 + max(bay, bay / 4) + falls_away * max(abs(along) - 150, 0)
            points.append(turned((out, along), self.bearings["coast"]))
        return points

    def _lake(self) -> list[Point]:
        lobes, coves = Noise(self.seed, "lobes", 0.8), Noise(self.seed, "coves", 0.22)
        size = Chance(self.seed, "lake").between(170, 230)
        outline = []
        for step in range(64):
            east, south = heading(step / 64)
            reach = size * (0.55 + 0.75 * lobes.at(east, south) + 0.16 * coves.at(east, south))
            outline.append((east * reach, south * reach * 1.3))
        nearest = min(x for x, _ in outline)
        return [turned((x - nearest + 200, y), self.bearings["lake"]) for x, y in [*outline, outline[0]]]

    def _river(self) -> list[Point]:
        """It passes to one side of the green, and runs down to the sea or the lake if there is one."""
        chance, bends = Chance(self.seed, "river"), Noise(self.seed, "bends", 260)
        flow = self.bearings.get("coast") or self.bearings.get("lake") or heading(chance.fraction())
        side, phase = chance.pick((-1, 1)), chance.fraction()
        self.bearings["river"] = moved((0, 0), across(flow), side)
        points: list[Point] = []
        for along in range(-HORIZON, HORIZON + 1, 30):
            phase += 0.025 + 0.04 * bends.at(along, 900)
            meander = heading(phase)[1] * 52 + (bends.at(along) - bends.at(0)) * 190
            keep_off = max(0, 1 - abs(along) / 520)
            aside = 205 + meander - min(meander, 0) * keep_off * 0.85
            points.append(turned((along, aside * side), flow))
        return points

    def _banks(self) -> list[Point]:
        swell = Noise(self.seed, "swell", 5)
        left, right = [], []
        for index, point in enumerate(self.river):
            aside = normal(self.river, index)
            left.append(moved(point, aside, -self.river_breadth * (0.7 + 0.6 * swell.at(index))))
            right.append(moved(point, aside, self.river_breadth * (0.7 + 0.6 * swell.at(index, 40))))
        return left + right[::-1]


def _bearings(land: Land) -> dict[str, Point]:
    """The features share the compass out between them. Mountains look best at the back, so they keep to the north."""
    chance = Chance(land.seed, "bearings")
    names = chance.shuffled(name for name in AROUND if name in land.features)
    first = chance.fraction()
    if "mountains" in land.features:
        names, first = ["mountains", *names], chance.between(0.63, 0.87)
    return {
        name: heading(first + (index + chance.between(-0.12, 0.12)) / len(names)) for index, name in enumerate(names)
    }

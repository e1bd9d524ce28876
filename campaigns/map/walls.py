"""The wall around the village, which its defences raise between them."""

from itertools import groupby
from typing import NamedTuple

from campaigns.map.geometry import Point, divided
from campaigns.map.mask import Mask
from campaigns.map.scenery import Sprite
from campaigns.map.survey import Survey
from campaigns.map.village import Building, Village

STONE_FROM = 15
"""Lasting defences with this much strength between them make a wall of stone. Any others make a palisade."""


class Wall(NamedTuple):
    material: str
    """It is "stone", "timber" or "rubble"."""
    stretches: list[list[Point]]
    towers: list[Sprite]


def wall_of(village: Village, survey: Survey, trodden: Mask) -> Wall | None:
    """It stops at the water and the mountains, and leaves a gap for each road."""
    defences = [
        thing for thing in village.things if isinstance(thing, Building) and thing.kind == "wall" and not thing.secret
    ]
    if not defences:
        return None
    standing = [defence for defence in defences if not defence.ruined]
    lasting = sum(defence.strength for defence in standing if not defence.temporary)
    material = "stone" if lasting >= STONE_FROM else "timber" if standing else "rubble"

    def has_footing(point: Point) -> bool:
        kind, depth = survey.terrain.cover(point)
        return not (survey.terrain.wet.has(point) or trodden.has(point) or (kind == "mountains" and depth > 40))

    line = divided([*survey.wall, survey.wall[0]], 7)
    runs = [list(run) for stands, run in groupby(line, has_footing) if stands]
    stretches = [run for run in runs if len(run) > 4]
    corners = {(round(x), round(y)) for x, y in survey.wall}
    towers = set()
    for run in stretches:
        for x, y in (run[0], run[-1], *(p for p in run[4:-4] if (round(p[0]), round(p[1])) in corners)):
            towers.add(Sprite(round(y), round(x), f"{material}_turret"))
    return Wall(material, stretches, sorted(towers))

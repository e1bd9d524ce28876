"""Which plot each thing stands on.

Secrets have plots of their own, which are never offered or given to anything public. So neither the map nor the list
of free spots has a gap where a secret is, and a secret that is revealed stays where it was.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from campaigns.map.chance import Chance
from campaigns.map.geometry import COMPASS, Point, compass_heading, compass_point, distance, dot, unit
from campaigns.map.likeness import features_named, likeness_of
from campaigns.map.survey import Plot, Survey, survey_of
from campaigns.map.terrain import WILDS
from campaigns.map.village import Building, Guildhouse, Monument, Thing, Threat, Village

WORTH_A_WALK = 200
"""How much further out a thing will go to be on the ground that suits it."""
THREATS_ARRIVE = 110
"""How far beyond the last house."""
THREATS_STOP = 300
"""How near to the green, where no wall is in their way."""
SECRET_CHOICES = 4


class Spot(NamedTuple):
    number: int
    where: str
    """Such as "north-east of the green, by the water"."""


def settle(village: Village) -> Village:
    """The village with a spot for each thing that lacks one, while there are any. Store them, and nothing moves.

    If two things claim one spot, a public one keeps it before a secret one, and an older one before a newer one.
    """
    survey = survey_of(village.land)
    held: dict[int, Thing] = {}
    for secret in (False, True):
        waiting = []
        for thing in sorted(village.things, key=lambda thing: thing.number):
            if thing.secret != secret:
                continue
            if thing.spot is not None and 0 <= thing.spot < len(survey.plots) and thing.spot not in held:
                held[thing.spot] = thing
            else:
                waiting.append(thing)
        for thing in waiting:
            if (spot := _choose(survey, village, thing, held)) is not None:
                held[spot] = thing
    spots = {thing.number: spot for spot, thing in held.items()}
    return replace(village, things=tuple(replace(thing, spot=spots.get(thing.number)) for thing in village.things))


def free_spots(village: Village, most: int | None = 12) -> list[Spot]:
    """Where a builder may build, from the green outwards. It is the same list whoever asks."""
    survey = survey_of(village.land)
    held = {thing.spot for thing in settle(village).things if not thing.secret}
    return [Spot(spot, whereabouts(survey, survey.plots[spot])) for spot in _free(survey, held, secret=False)[:most]]


def close_in(village: Village) -> Village:
    """Each threat moves to the next free plot on its way to the green, but stays outside the wall if there is one."""
    survey, village = survey_of(village.land), settle(village)
    nearest = survey.wall_reach if village.is_walled else THREATS_STOP
    things = {thing.number: thing for thing in village.things}
    for threat in sorted(village.things, key=lambda thing: (thing.secret, thing.number)):
        if isinstance(threat, Threat) and threat.spot is not None:
            here = survey.plots[threat.spot]
            held = {thing.spot for thing in things.values() if threat.secret or not thing.secret}
            steps = [
                (distance(here.box.centre, plot.box.centre), spot)
                for spot in _free(survey, held, secret=threat.secret)
                if nearest < (plot := survey.plots[spot]).remoteness < here.remoteness - 40
                and dot(unit(plot.box.centre), unit(here.box.centre)) > 0.9
            ]
            if steps:
                things[threat.number] = replace(threat, spot=min(steps)[1])
    return replace(village, things=tuple(things.values()))


def whereabouts(survey: Survey, plot: Plot) -> str:
    grounds = {
        "water": "by the water",
        "marsh": "in the marsh",
        "forest": "in the forest",
        "hills": "in the hills",
        "mountains": "under the mountains",
        "outskirts": "on the outskirts",
    }
    words = [words for ground, words in grounds.items() if is_on(survey, plot, ground)]
    return ", ".join([f"{compass_point(plot.box.centre)} of the green", *words[:1]])


def is_on(survey: Survey, plot: Plot, ground: str) -> bool:
    if ground in WILDS:
        kind, depth = survey.terrain.cover(plot.box.centre)
        return kind == ground and depth > (-170 if ground == "mountains" else 0)
    match ground:
        case "water" | "river" | "coast" | "lake":
            return survey.terrain.wet.touches(plot.box.grown(26))
        case "green":
            return plot.remoteness < 260
        case "wall":
            return abs(plot.remoteness - survey.wall_reach) < 120
        case "outskirts":
            return plot.remoteness > survey.wall_reach
    return False


def _free(survey: Survey, held: Collection[int | None], *, secret: bool) -> list[int]:
    return [spot for spot in range(len(survey.plots)) if spot not in held and (spot in survey.secret_spots) == secret]


def _choose(survey: Survey, village: Village, thing: Thing, held: dict[int, Thing]) -> int | None:
    free = _free(survey, held, secret=thing.secret)
    if not free:
        return None
    costs = _threat_costs(survey, village, thing, free) if isinstance(thing, Threat) else _costs(survey, thing, free)
    best = sorted(free, key=costs.__getitem__)
    # A secret takes any of a few good spots, so that whoever sees it cannot tell that another secret has a better one.
    return Chance(village.land.seed, f"secret {thing.number}").pick(best[: SECRET_CHOICES if thing.secret else 1])


def _costs(survey: Survey, thing: Thing, free: list[int]) -> dict[int, float]:
    if isinstance(thing, Monument):
        return {spot: distance(survey.plots[spot].box.centre, survey.graveyard.box.centre) for spot in free}
    ground, built = likeness_of(thing).belongs, isinstance(thing, Building | Guildhouse)
    nearest, costs = survey.plots[free[0]].remoteness, {}
    for spot in free:
        plot = survey.plots[spot]
        costs[spot] = plot.remoteness + (50 if built and not plot.road else 0)
        if plot.remoteness < nearest + WORTH_A_WALK and is_on(survey, plot, ground):
            costs[spot] -= WORTH_A_WALK
    return costs


def _threat_costs(survey: Survey, village: Village, threat: Threat, free: list[int]) -> dict[int, float]:
    last_house = survey.houses[min(village.houses, len(survey.houses) - 1)]
    reach = max(last_house.remoteness + THREATS_ARRIVE, survey.wall_reach + (230 if village.is_walled else 110))
    origin = _origin(survey, threat)
    plots = {spot: survey.plots[spot] for spot in free}
    return {spot: abs(at.remoteness - reach) - 470 * dot(unit(at.box.centre), origin) for spot, at in plots.items()}


def _origin(survey: Survey, threat: Threat) -> Point:
    """The direction that its name suggests, or else the usual one for its sort."""
    bearings, chance = survey.terrain.bearings, Chance(survey.land.seed, f"origin {threat.number}")
    haunt = likeness_of(threat).belongs
    haunts = {"water": ("river", "coast", "lake", "marsh"), "hills": ("mountains", "hills")}.get(haunt, (haunt,))
    for source in (*features_named(threat.name), *haunts):
        if source in bearings:
            return bearings[source]
        if source in ("road", "crossroads"):
            ways_in = [road.points[22] for road in survey.roads.all if not road.leaves and len(road.points) > 22]
            if ways_in:
                return unit(chance.pick(ways_in))
    return compass_heading(chance.pick(COMPASS))

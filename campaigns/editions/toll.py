"""What befalls the village when a season of the full game ends, worked out and told before it happens."""

from collections import Counter
from dataclasses import dataclass, field

from campaigns.card_effects.targets import containment
from campaigns.events import Event, event
from campaigns.models import Building, Goal, Threat
from campaigns.rules import survival
from campaigns.rules.clauses import Figure
from campaigns.rules.troubles import household
from campaigns.state.laws import ByLaw, by_law
from campaigns.state.scene import Scene

BLOWS = {"wrecker": "wrecker_struck", "monsters": "monsters_struck", "sickness": "sickness_struck"}
NEWCOMERS = ("hearths_lit", "hearths_built", "hearths_came")


@dataclass
class Toll:
    damage: Counter[Building] = field(default_factory=Counter)
    hearths: int = 0
    """Lit if above 0, and put out if below."""
    blows: list[Event] = field(default_factory=list)
    by_law: str = ""
    """What laws did to the hearths that are put out."""


def toll_of(scene: Scene) -> Toll:
    threats, held = scene.standing_threats, containment(scene)
    menaces = [survival.Menace(t.number, t.kind, t.strength - held.get(t, 0), t.trouble) for t in threats]
    walls = sorted((b for b in scene.buildings if b.kind == Building.Kind.WALL), key=lambda wall: not wall.temporary)
    strikes = survival.strike(menaces, {b.number: b.strength for b in scene.buildings}, [w.number for w in walls])
    goal_won = any(goal.status == Goal.Status.WON for goal in scene.goals)
    lit = survival.hearths_lit(threat_stands=bool(threats), goal_won=goal_won)
    last_stand = scene.season is not None and scene.season.last_stand
    usual = strikes.hearths_without_limit if last_stand else strikes.hearths
    lost = by_law(scene, Figure.HEARTHS_LOST, usual) if usual else ByLaw(0)
    toll = Toll(hearths=lit - min(lost.value, scene.campaign.hearths), by_law=lost.note)
    for threat in threats:
        _add_blows(scene, toll, threat, strikes)
    toll.blows += [event("law_cost" if by > 0 else "law_spared", law=law, count=abs(by)) for law, by in lost.changes]
    return toll


def _add_blows(scene: Scene, toll: Toll, threat: Threat, strikes: survival.Strikes) -> None:
    for kind, losses in [("building_wrecked", strikes.wrecked), ("wall_held", strikes.soaked)]:
        for building, lost in [
            (scene.get(Building, number), lost) for by, number, lost in losses if by == threat.number
        ]:
            toll.damage[building] += lost
            if toll.damage[building] < building.strength:
                toll.blows.append(event(kind, threat=threat, building=building, amount=lost))
            else:
                toll.blows.append(event("building_brought_down", threat=threat, building=building))
    if threat.number in strikes.through:
        toll.blows.append(event(BLOWS[threat.kind], threat=threat))
    if threat.number in strikes.evictions:
        toll.blows.append(event("collector_struck", threat=threat))


def hearths_told(before: int, change: int) -> list[Event]:
    after = before + change
    hearths = range(min(before, after) + 1, max(before, after) + 1)
    names = [f"the {household(hearth)}s" for hearth in hearths[:10]]
    if not change:
        return [event("hearths_held")]
    if not after:
        return [event("village_abandoned", name=household(1))]
    if change > 0:
        return [event(NEWCOMERS[(before // 2) % len(NEWCOMERS)], names=names, count=after)]
    return [event("hearths_lost", names=names[::-1], count=after)]

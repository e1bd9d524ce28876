"""What an opening brings in the full game: the season's troubles or the saga's last stand, old foes, and a goal."""

import re
from random import Random
from typing import Any

from campaigns.events.wording import distinct
from campaigns.journal import Act
from campaigns.models import Goal, Season, Threat
from campaigns.rules import sagas, survival, troubles
from campaigns.rules.clauses import Figure
from campaigns.rules.options import SAGA
from campaigns.state.laws import ByLaw, by_law
from campaigns.state.scene import Scene

LONGEST_DREAD = 60


def ends_the_saga(scene: Scene) -> bool:
    """Whether this era does."""
    length, began = scene.option(SAGA), scene.campaign.saga_began
    return length != "endless" and began > 0 and scene.era.ordinal - began + 1 >= int(length)


def foresee(act: Act, season: Season) -> None:
    """The storyteller can rename what is suggested until the opening brings it."""
    scene, last_stand = act.scene, season.is_last and ends_the_saga(act.scene)
    if season.is_opened or (season.coming and season.last_stand == last_stand):
        return
    rng = Random(f"{season.number} {season.seed}")
    recent = {threat.name for threat in scene.rows(Threat).filter(trouble=True).order_by("-id")[:6]}
    fresh = sorted(rng.sample(troubles.TROUBLES[season.trump], 8), key=lambda trouble: trouble["name"] in recent)
    usual = fresh[: survival.trouble_count(scene.campaign.hearths, len(scene.guilds))]
    goal = rng.choice(troubles.GOALS[season.trump])
    act.change(season, last_stand=last_stand)
    act.change(season, coming={"troubles": [_dread(scene, rng)] if last_stand else usual, "goal": goal})


def foretell(act: Act, season: Season, trouble: troubles.Suggestion, goal: troubles.Suggestion) -> None:
    """An omen's trouble takes the place of the first that was suggested, unless that is the saga's last stand."""
    suggested = season.coming["troubles"]
    coming = suggested if season.last_stand else [trouble, *suggested[1:]]
    act.change(season, coming={"troubles": coming, "goal": goal})


def _dread(scene: Scene, rng: Random) -> troubles.Suggestion:
    """The first danger that the group wrote down for its village, if that reads as a name."""
    feared = re.split(r"[.,;:!?\n]", re.sub(r"[\[\]*_#>]", "", scene.campaign.dangers).strip(" -\n"))[0].split()
    name = " ".join(feared)
    if 0 < len(name) <= LONGEST_DREAD and name.isprintable():
        return troubles.Suggestion(name=name[0].upper() + name[1:], ways=troubles.USUAL_WAYS["monsters"]["ways"])
    return rng.choice(sagas.DREADS)


def trouble_kind(season: Season) -> str:
    return Threat.Kind.MONSTERS.value if season.last_stand else survival.TROUBLE_KINDS[season.trump]


def trouble_strength(scene: Scene) -> ByLaw:
    assert scene.season is not None
    usual = survival.trouble_strength(scene.campaign.hearths)
    return by_law(scene, trouble_kind(scene.season), sagas.last_stand(usual) if scene.season.last_stand else usual)


def bring(act: Act, season: Season) -> None:
    scene, kind, strength = act.scene, trouble_kind(season), trouble_strength(act.scene)
    for trouble in season.coming.get("troubles", ()):
        threat = _arrive(act, kind=kind, strength=max(1, strength.value), **trouble)
        act.say("last_stand" if season.last_stand else "trouble_came", threat=threat, strength=threat.strength)
        act.tell(strength.events)
        if kind == "monsters" and not season.monsters:
            act.change(season, monsters=trouble["name"])
    _bring_back(act, season)
    if not scene.open_goals and (suggested := season.coming.get("goal")):
        reward = by_law(scene, Figure.REWARD, survival.GOAL_REWARD)
        goal = act.create(Goal, season=season, target=survival.GOAL_TARGET, reward=reward.value, **suggested)
        act.say("goal_set", target=goal.target, amount=goal.reward, goal=goal)
        act.tell(reward.events)


def _bring_back(act: Act, season: Season) -> None:
    """Those that were bought off, or left standing by the last era. All are due by the era's last season."""
    era = act.scene.era
    due = [away for away in era.returning if away["due"] <= season.ordinal or season.is_last]
    act.change(era, returning=[away for away in era.returning if away not in due])
    for away in due:
        threat = _arrive(act, **{name: value for name, value in away.items() if name != "due"})
        act.say("threat_returned", threat=threat, strength=threat.strength)


def _arrive(act: Act, *, name: str, kind: str, strength: int, **fields: Any) -> Threat:
    name, levy = distinct(name, act.scene.threats), "tithe" * (kind == "collector")
    return act.create(
        Threat, name=name, kind=kind, levy=levy, trouble=True, strength=strength, began_at=strength, **fields
    )

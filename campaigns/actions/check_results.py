"""What comes of a check: the app proposes it, and the storyteller applies or changes it."""

from campaigns.actions.heroes import meet_fate
from campaigns.actions.story import call_home
from campaigns.events import Event, event, worded
from campaigns.journal import Act, Told, Undoers, action_with
from campaigns.models import Goal, Hero, Roll, Season
from campaigns.rules import checks
from campaigns.rules.checks import HURT_FOR, Upshot
from campaigns.state.scene import Scene


def awaiting(scene: Scene) -> list[Roll]:
    """The checks whose results have yet to be applied.

    A result lapses when its season is settled. One from between seasons waits through the next.
    """
    waiting = list(scene.visible(Roll).filter(Roll.WITH_STAKES, era=scene.era, outcome=""))
    settled = scene.rows(Season).filter(stage=Season.Stage.OVER).last() if waiting else None
    return [scene.adopt(roll) for roll in waiting if not settled or (roll.season_id or roll.id) > settled.id]


def moot(scene: Scene, roll: Roll) -> list[Event]:
    """Why nothing can come of a roll in the village as it now stands, if that is so."""
    for hero in filter(None, (roll.hero, roll.rival)):
        if scene.adopt(hero) not in scene.active_heroes:
            return [event("moot_for_hero", hero=hero)]
    if roll.threat and not scene.adopt(roll.threat).standing:
        return [event("moot_for_threat", threat=roll.threat)]
    if roll.goal and scene.adopt(roll.goal).status != Goal.Status.OPEN:
        return [event("moot_for_goal", goal=roll.goal)]
    return []


def proposal(scene: Scene, roll: Roll) -> Upshot:
    """The target that everyone saw decides the roll. What it wins is what there is to win by now."""
    total, target = int(roll.total), roll.target or 0
    if moot(scene, roll):
        return Upshot(success=False)
    if roll.threat:
        threat = scene.adopt(roll.threat)
        return checks.against_threat(total, target, deadly=threat.deadly, left=threat.strength)
    if roll.goal:
        return checks.for_goal(total, target, scene.adopt(roll.goal).reward)
    return Upshot(success=total > (roll.rival_total or 0))


def told(scene: Scene, roll: Roll, upshot: Upshot) -> list[Event]:
    assert roll.hero is not None
    hero = scene.adopt(roll.hero)
    return moot(scene, roll) or [
        _verdict(scene, roll, hero, upshot),
        *([event("gold_earned", guild=hero.guild, amount=upshot.gold)] if upshot.gold else []),
        *([event("hero_dies" if upshot.dies else "hero_hurt", hero=hero)] if upshot.dies or upshot.hurt else []),
    ]


def _verdict(scene: Scene, roll: Roll, hero: Hero, upshot: Upshot) -> Event:
    if roll.threat:
        threat = scene.adopt(roll.threat)
        if threat.strength > upshot.weakens:
            return event("threat_worn_down", threat=threat, strength=threat.strength - upshot.weakens)
        return event("threat_overcome", hero=hero, threat=threat)
    if roll.goal:
        return event("goal_achieved" if upshot.success else "goal_missed", hero=hero, goal=roll.goal)
    if not upshot.success and roll.total == roll.rival_total:
        return event("contest_drawn")
    return event("contest_won", hero=hero if upshot.success else roll.rival)


@action_with(undoers=Undoers.TELLER, recalled=True, told=Told.MEANWHILE)
def apply_result(act: Act, roll: Roll, upshot: Upshot | None = None, *, shown: str = "") -> None:
    """`shown` is the result that the storyteller was looking at."""
    scene = act.scene
    _require_open_result(act, roll)
    assert roll.hero is not None
    upshot, hero = upshot or proposal(scene, roll), scene.adopt(roll.hero)
    outcome = worded(events := told(scene, roll, upshot))
    act.require(shown in ("", outcome), f"The village has changed, and the result with it: {outcome}")
    act.change(roll, outcome=outcome)
    act.tell(events)
    if moot(scene, roll):
        return
    act.add(hero.guild, "gold", upshot.gold)
    if roll.threat:
        act.add(roll.threat, "strength", -upshot.weakens)
    if roll.goal and upshot.success and roll.goal in scene.open_goals:
        goal = scene.adopt(roll.goal)
        act.change(goal, status=Goal.Status.WON)
        call_home(act, goal)
    if upshot.dies:
        meet_fate(act, hero, Hero.Fate.DEAD)
    elif upshot.hurt:
        act.change(
            hero, hurt=max(hero.hurt, HURT_FOR if scene.season and roll.season == scene.season else HURT_FOR - 1)
        )


@action_with(undoers=Undoers.TELLER, in_lives=False)
def set_result_aside(act: Act, roll: Roll) -> None:
    _require_open_result(act, roll)
    act.change(roll, outcome=Roll.SET_ASIDE)
    act.conceal_like(roll)
    act.say("result_set_aside", title=roll.title)


def _require_open_result(act: Act, roll: Roll) -> None:
    act.require_teller()
    act.require_sight(roll)
    act.require(not roll.outcome, "That result has already been applied.")
    act.require(roll.has_stakes, "Nothing was at stake in that roll.")
    act.require(roll in awaiting(act.scene), "That roll belongs to the past.")

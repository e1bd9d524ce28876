"""What comes of a check: the app proposes it, and the storyteller applies or changes it."""

from django.db.models import QuerySet

from campaigns.actions.heroes import meet_fate
from campaigns.actions.story import call_home
from campaigns.journal import Act, action
from campaigns.models import Goal, Hero, Roll
from campaigns.rules import checks
from campaigns.rules.checks import Upshot
from campaigns.scene import Scene
from campaigns.visibility import visible_to
from companion.queries import prepared

HURT_FOR = 2  # season endings: this one's, and the next


def awaiting(scene: Scene) -> list[Roll]:
    """The checks whose results have yet to be applied."""
    season, viewer = scene.season, scene.me
    rolls = _unapplied(scene.era.id, viewer.id if viewer else None)
    return [scene.adopt(roll) for roll in rolls if roll.season_id == (season.id if season else None)]


@prepared
def _unapplied(era: int, viewer: int | None) -> QuerySet[Roll]:
    return Roll.objects.filter(visible_to(viewer), era=era, outcome="").exclude(threat=None, goal=None, rival=None)


def proposal(scene: Scene, roll: Roll) -> Upshot:
    """By the threat or goal as it stands now, so that two successes are not both paid."""
    total = int(roll.total)
    if roll.threat:
        threat = scene.adopt(roll.threat)
        return checks.against_threat(total, threat.strength * (not threat.gone), deadly=threat.deadly)
    if roll.goal:
        goal = scene.adopt(roll.goal)
        return checks.for_goal(total, goal.target, goal.reward * (goal.status == Goal.Status.OPEN))
    return Upshot(success=total > (roll.rival_total or 0))


def told(scene: Scene, roll: Roll, upshot: Upshot) -> str:
    assert roll.hero is not None
    hero = scene.adopt(roll.hero)
    sentences = []
    if roll.threat:
        threat = scene.adopt(roll.threat)
        left = threat.strength - upshot.weakens
        won = f"{hero.name} overcomes {threat.name}." if threat.standing else f"{threat.name} is already gone."
        sentences.append(f"{threat.name} is down to {left}." if left > 0 and threat.standing else won)
    elif roll.goal:
        sentences.append(f"{hero.name} {'achieves' if upshot.success else 'falls short of'} “{roll.goal.name}”.")
    elif roll.rival:
        winner = hero if upshot.success else None if roll.total == roll.rival_total else roll.rival
        sentences.append(f"{winner.name} wins the contest." if winner else "The contest is a draw.")
    if upshot.gold:
        sentences.append(f"{hero.guild.name} earns {upshot.gold} gold.")
    if upshot.dies or upshot.hurt:
        sentences.append(f"{hero.name} {'dies' if upshot.dies else 'is hurt'}.")
    return " ".join(sentences)


@action
def apply_result(act: Act, roll: Roll, upshot: Upshot | None = None) -> None:
    scene = act.scene
    _require_open_result(act, roll)
    assert roll.hero is not None
    upshot, hero = upshot or proposal(scene, roll), scene.adopt(roll.hero)
    act.change(roll, outcome=told(scene, roll, upshot))
    act.say(roll.outcome)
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


@action
def set_result_aside(act: Act, roll: Roll) -> None:
    _require_open_result(act, roll)
    act.change(roll, outcome="Nothing came of it.")
    act.conceal_like(roll)
    act.say(f"{act.me.name} set a result aside: {roll.title}.")


def _require_open_result(act: Act, roll: Roll) -> None:
    act.require_teller()
    act.require_sight(roll)
    act.require(roll.has_stakes, "Nothing was at stake in that roll.")
    act.require(not roll.outcome, "That result has already been applied.")
    act.require(roll.era == act.scene.era, "That roll belongs to the past.")

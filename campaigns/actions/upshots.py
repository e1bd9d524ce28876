"""What comes of a check: the app proposes it, and the storyteller applies or changes it."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.actions.heroes import meet_fate
from campaigns.actions.story import call_home
from campaigns.journal import Act, action_with
from campaigns.models import Goal, Hero, Roll, Season
from campaigns.rules import checks
from campaigns.rules.checks import Upshot
from campaigns.scene import Scene
from campaigns.traits import Undoers
from campaigns.visibility import visible_to
from campaigns.wording import one_full_stop
from companion.queries import prepared

HURT_FOR = 2  # season endings: this one's, and the next


def awaiting(scene: Scene) -> list[Roll]:
    """The checks whose results have yet to be applied."""
    return [scene.adopt(roll) for roll in _unapplied(scene.era.id, scene.me.id if scene.me else None)]


@prepared
def _unapplied(era: int, viewer: int | None) -> QuerySet[Roll]:
    """A result lapses when its season is settled. One from between seasons waits through the next."""
    settled = Season.objects.filter(era=era, stage=Season.Stage.OVER)
    lapsed = settled.filter(Q(id=OuterRef("season")) | Q(id__gt=OuterRef("id")))
    return Roll.objects.filter(visible_to(viewer), Roll.WITH_STAKES, ~Exists(lapsed), era=era, outcome="")


def moot(scene: Scene, roll: Roll) -> str:
    """Why nothing can come of a roll in the village as it now stands, if that is so."""
    for hero in filter(None, (roll.hero, roll.rival)):
        if scene.adopt(hero) not in scene.active_heroes:
            return f"{hero.name} is no longer there to see it through."
    if roll.threat and not scene.adopt(roll.threat).standing:
        return f"{roll.threat.name} is already gone."
    if roll.goal and scene.adopt(roll.goal).status != Goal.Status.OPEN:
        return f"“{roll.goal.name}” is no longer open."
    return ""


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


def told(scene: Scene, roll: Roll, upshot: Upshot) -> str:
    assert roll.hero is not None
    hero = scene.adopt(roll.hero)
    if reason := moot(scene, roll):
        return reason
    sentences = []
    if roll.threat:
        threat = scene.adopt(roll.threat)
        left = threat.strength - upshot.weakens
        sentences.append(f"{threat.name} is down to {left}." if left > 0 else f"{hero.name} overcomes {threat.name}.")
    elif roll.goal:
        sentences.append(f"{hero.name} {'achieves' if upshot.success else 'falls short of'} “{roll.goal.name}”.")
    elif roll.rival:
        winner = hero if upshot.success else None if roll.total == roll.rival_total else roll.rival
        sentences.append(f"{winner.name} wins the contest." if winner else "The contest is a draw.")
    if upshot.gold:
        sentences.append(f"{hero.guild.name} earns {upshot.gold} gold.")
    if upshot.dies or upshot.hurt:
        sentences.append(f"{hero.name} {'dies' if upshot.dies else 'is hurt'}.")
    return one_full_stop(" ".join(sentences))


@action_with(undoers=Undoers.TELLER, recalled=True)
def apply_result(act: Act, roll: Roll, upshot: Upshot | None = None, *, shown: str = "") -> None:
    """`shown` is the result that the storyteller was looking at."""
    scene = act.scene
    _require_open_result(act, roll)
    assert roll.hero is not None
    upshot, hero = upshot or proposal(scene, roll), scene.adopt(roll.hero)
    outcome = told(scene, roll, upshot)
    act.require(shown in ("", outcome), f"The village has changed, and the result with it: {outcome}")
    act.change(roll, outcome=outcome)
    act.say(outcome)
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


@action_with(undoers=Undoers.TELLER)
def set_result_aside(act: Act, roll: Roll) -> None:
    _require_open_result(act, roll)
    act.change(roll, outcome=Roll.SET_ASIDE)
    act.conceal_like(roll)
    act.say(f"{act.me.name} set a result aside: {roll.title}.")


def _require_open_result(act: Act, roll: Roll) -> None:
    act.require_teller()
    act.require_sight(roll)
    act.require(not roll.outcome, "That result has already been applied.")
    act.require(roll.has_stakes, "Nothing was at stake in that roll.")
    act.require(roll in awaiting(act.scene), "That roll belongs to the past.")

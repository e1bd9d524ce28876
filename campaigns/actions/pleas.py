"""Asking another guild for a hero's help with a check. Helping uses that hero's turn, so their guild decides."""

from collections.abc import Sequence

from campaigns.journal import Act, action, action_with
from campaigns.models import Hero, Plea, Roll
from campaigns.state.scene import Scene


def open_pleas(scene: Scene) -> list[Plea]:
    """A plea lapses with its season, and ends when its hero rolls with that help or for something else."""
    pleas = scene.rows(Plea).filter(season=scene.season, id__gt=(scene.latest_season or scene.era).id)
    able = {hero.id for hero in scene.active_heroes if not hero.tied}
    asked = [plea for plea in pleas.exclude(status=Plea.Status.DROPPED) if {plea.hero_id, plea.helper_id} <= able]
    rolls = list(scene.visible(Roll).filter(id__gt=asked[0].id, hero__isnull=False)) if asked else []
    return [plea for plea in map(scene.adopt, asked) if not any(_ends(roll, plea) for roll in rolls)]


def _ends(roll: Roll, plea: Plea) -> bool:
    by_its_hero = roll.id > plea.id and roll.hero_id == plea.hero_id
    return by_its_hero and (roll.has_stakes or plea.helper.number in roll.helpers)


def needs_asking(scene: Scene, hero: Hero, helper: Hero) -> bool:
    return helper.guild != hero.guild and not scene.runs(helper.guild)


def yet_to_agree(scene: Scene, hero: Hero, helpers: Sequence[Hero]) -> list[Hero]:
    strangers = [helper for helper in helpers if needs_asking(scene, hero, helper)]
    pleas = open_pleas(scene) if strangers else []
    agreed = {plea.helper for plea in pleas if plea.hero == hero and plea.status == Plea.Status.AGREED}
    return [helper for helper in strangers if helper not in agreed]


@action
def ask_for_help(act: Act, hero: Hero, helpers: Sequence[Hero], task: str = "", choices: str = "") -> None:
    act.require_change(hero.guild)
    for plea in open_pleas(act.scene):
        if plea.hero == hero and plea.helper in helpers:
            act.change(plea, status=Plea.Status.DROPPED)
    for helper in helpers:
        act.create(Plea, season=act.scene.season, asker=act.me, hero=hero, helper=helper, task=task, choices=choices)
    if task:
        act.say("help_asked_for", hero=hero, heroes=helpers, task=task)
    else:
        act.say("help_asked", hero=hero, heroes=helpers)


@action
def answer_plea(act: Act, plea: Plea, *, agreed: bool) -> None:
    act.permit(act.scene.runs(plea.helper.guild), f"{plea.helper.guild.name} is not your guild.")
    waiting = plea in open_pleas(act.scene) and plea.status == Plea.Status.ASKED
    act.require(waiting, f"{plea.hero.name} is no longer waiting for an answer.")
    act.change(plea, status=Plea.Status.AGREED if agreed else Plea.Status.REFUSED)
    act.say("help_given" if agreed else "help_refused", other_hero=plea.helper, hero=plea.hero)


@action_with(housekeeping=True)
def drop_plea(act: Act, plea: Plea) -> None:
    act.permit(plea.asker == act.me, "Only whoever asked can take that back.")
    pleas = [other for other in open_pleas(act.scene) if (other.asker, other.hero) == (plea.asker, plea.hero)]
    act.require(pleas, f"{plea.hero.name} is no longer asking for help.")
    for other in pleas:
        act.change(other, status=Plea.Status.DROPPED)
    act.say("help_dropped", hero=plea.hero)

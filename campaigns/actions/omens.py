"""Telling a season from its omen, and asking the oracle."""

import re
from collections.abc import Mapping
from random import Random, SystemRandom
from typing import Any

from campaigns.actions import plays, rolls
from campaigns.actions.editing import public_changes
from campaigns.actions.story import call_home
from campaigns.editions import edition_of
from campaigns.journal import Act, Told, Undoers, action_with
from campaigns.journal.values import as_stored
from campaigns.models import Goal, Lore, Omen, Roll, Season
from campaigns.omens import oracle
from campaigns.omens.outline import PARTS, Outliner, stored_omen
from campaigns.omens.roles import link, newcomers
from campaigns.state.asides import as_written
from campaigns.state.scene import Scene
from companion.models import TEXT_LIMIT
from games import dice

TOLD_AT_ONCE = ("begins", "turns", "stake")
UNSEEN: dict[str, Any] = {"housekeeping": True, "searched": False, "in_lives": False}
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)]]")
NO_TWIST = "You have no twist waiting in this season."


def is_on_offer(scene: Scene) -> bool:
    """To the viewer."""
    if not (scene.season and scene.season.stage == Season.Stage.OPENING and scene.is_storyteller):
        return False
    omen = stored_omen(scene)
    return omen is None or omen.stage == Omen.Stage.OFFERED


def waiting_twist(scene: Scene) -> Omen | None:
    """Whoever told the opening keeps its twist, even if they hand the season over."""
    omen = stored_omen(scene)
    return omen if omen and omen.stage == Omen.Stage.TAKEN else None


def lapsing_goals(scene: Scene) -> list[Goal]:
    """An earlier omen's goal makes way for the new one. A goal of the table's own stays open."""
    foretold = scene.rows(Omen).exclude(stage=Omen.Stage.OFFERED)
    earlier = (goal for goal in scene.open_goals if goal.number < scene.moment)
    return [goal for goal in earlier if foretold.filter(goal__name=goal.name).exists()]


def open_parts(scene: Scene) -> tuple[str, ...]:
    """Those that the viewer can still change."""
    return ("title", "trouble", *PARTS) if is_on_offer(scene) else ("twist",) if waiting_twist(scene) else ()


def rewritable_parts(scene: Scene) -> list[str]:
    """No omen changes the trouble of a last stand."""
    is_last_stand = scene.season is not None and scene.season.last_stand
    return [part for part in open_parts(scene) if not (part == "trouble" and is_last_stand)]


def require_reader(act: Act) -> None:
    act.permit(act.scene.is_storyteller or stored_omen(act.scene), "Only the storyteller reads the omen.")
    act.require(open_parts(act.scene), "The season has begun, so its omen has passed.")
    act.require_same_season()


def _stored(act: Act) -> Omen:
    """In a secret step of its own, since the step that tells it is public."""
    require_reader(act)
    omen = stored_omen(act.scene)
    if omen and not Outliner(act.scene).refitted(omen):
        return omen
    first = Act(act.scene)
    omen = draw_omen(first)
    first.write()
    return omen


@action_with(**UNSEEN, rewrites=False)
def draw_omen(act: Act) -> Omen:
    outliner = Outliner(act.scene)
    if omen := stored_omen(act.scene):
        act.change(omen, **outliner.refitted(omen))
    else:
        omen = act.create(Omen, author=act.scene.me, secret=True, **outliner.first())
    act.conceal_like(omen)
    act.say("omen_drawn")
    act.make_final("Redraw it instead.")
    return omen


@action_with(**UNSEEN, rewrites=False)
def redraw_omen(act: Act, part: str) -> None:
    omen = _stored(act)
    act.require(part != "title" and part in open_parts(act.scene), "That part cannot be redrawn now.")
    act.rely(omen.number, "stage")
    act.conceal_like(omen)
    act.change(omen, **public_changes(act, omen, Outliner(act.scene).redrawn(omen, part)))
    act.say("omen_redrawn")


@action_with(**UNSEEN)
def rewrite_omen(act: Act, changes: Mapping[str, Any]) -> None:
    omen = _stored(act)
    act.require(set(changes) <= set(rewritable_parts(act.scene)), "That has been told. Edit the story instead.")
    act.rely(omen.number, "stage")
    act.conceal_like(omen)
    if changes:
        drawn = {part: key for part, key in omen.drawn.items() if part == "trouble" or part not in changes}
        act.change(omen, drawn=drawn, **public_changes(act, omen, changes))
        act.say("omen_rewritten")


@action_with(undoers=Undoers.TELLER, housekeeping=True, searched=False, in_lives=False, recalled=True)
def take_omen(act: Act) -> None:
    """The opening is still to be laid."""
    _take(act)
    act.say("omen_taken")


@action_with(undoers=Undoers.TELLER, recalled=True, told=Told.AT_THE_OPENING)
def open_with_omen(act: Act) -> None:
    _take(act)
    plays.open_without_cards(act)


def _take(act: Act) -> None:
    omen = _stored(act)
    season = act.require_stage(Season.Stage.OPENING, otherwise=plays.OPENED_ONCE)
    act.require(is_on_offer(act.scene), "You have already told the omen.")
    for part in (*TOLD_AT_ONCE, "title", "trouble", "goal"):
        act.rely(omen.number, part)
    act.change(omen, stage=Omen.Stage.TAKEN)
    act.change(season, title=season.title or omen.title)
    _add_to_story(act, season, omen, *TOLD_AT_ONCE)
    for goal in lapsing_goals(act.scene):
        act.change(goal, status=Goal.Status.DROPPED)
        call_home(act, goal)
        act.say("goal_lapsed", goal=goal)
    edition_of(act.scene).foretell(act, season, omen.trouble, omen.goal)


@action_with(undoers=Undoers.TELLER, recalled=True, searched=False, in_lives=False, told=Told.MEANWHILE)
def reveal_twist(act: Act) -> None:
    require_reader(act)
    omen, season = waiting_twist(act.scene), act.scene.season
    act.require(omen and season, NO_TWIST)
    assert omen and season
    act.require(omen.twist, "There is nothing in the twist for others to read. Rewrite it first.")
    act.rely(omen.number, "twist")
    act.change(omen, stage=Omen.Stage.REVEALED)
    _add_to_story(act, season, omen, "twist")
    act.say("twist_revealed", text=_LINK.sub(r"\1", omen.twist))


def _add_to_story(act: Act, season: Season, omen: Omen, *parts: str) -> None:
    """After whatever has been written already. Any of our own people and places that it names enter the almanac."""
    scene = act.scene
    written = [as_written(scene, omen.number, part, getattr(omen, part)) for part in parts]
    story = "\n\n".join(filter(None, [as_written(scene, season.number, "story", season.story), *written]))
    act.require(len(story) <= TEXT_LIMIT, f"The story would pass the limit of {TEXT_LIMIT:,} characters. Shorten it.")
    act.change(season, **public_changes(act, season, {"story": story}))
    told = " ".join(getattr(omen, part) for part in parts).lower()
    for kind in (Lore.Kind.PERSON, Lore.Kind.PLACE):
        for name, text in newcomers(scene, kind).items():
            if link(name).lower() in told:
                act.create(Lore, author=scene.me, kind=kind, name=name, text=text)


@action_with(binding=False)
def ask_oracle(act: Act, question: str, chance: int, audience: str = "public", rng: Random | None = None) -> Roll:
    """It is a roll like any other, so it can be private, and pinned to the story."""
    act.require(chance in oracle.ODDS, "Choose how likely a yes is.")
    rng = rng or SystemRandom()
    rolled = dice.roll("d%", rng)
    asked = f"“{question}”" if question else "The oracle says:"
    title = f"{asked} {oracle.answer(chance, int(rolled.total), rng)} (a yes was {chance}%)"
    return rolls.record(act, title, audience, dice=as_stored(rolled), total=rolled.total)

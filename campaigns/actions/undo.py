"""Undo puts back the fields that an entry changed, and redo sets them again, unless another step is in the way."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.apps import apps
from django.db.models import Q

from campaigns.actions.seating import refill_tables
from campaigns.events import events_of, worded
from campaigns.journal import Act, Undoers, action_with
from campaigns.journal.act import EXISTS
from campaigns.journal.traits import traits_of
from campaigns.journal.values import record_of, told_fields
from campaigns.models import Entry, Goal, Hero, Roll, Threat
from campaigns.models.campaign import Changeable
from campaigns.state import visibility
from campaigns.state.records import references
from campaigns.state.scene import Scene

Place = tuple[int, str]

UNDONE = "undone"
"""An undo or redo relies on this field of the entry that it reverses, which is how the two are linked."""
STAKES_IN_ROLLS: dict[type, tuple[str, ...]] = {Hero: ("hero", "rival"), Threat: ("threat",), Goal: ("goal",)}


@dataclass(frozen=True)
class Step:
    """An entry, with what it changed and what it depended on."""

    entry: Entry
    changed: frozenset[Place]
    relied: frozenset[Place]

    @classmethod
    def of(cls, entry: Entry) -> "Step":
        places = ((change["number"], field) for change in entry.changes for field in change["before"] or [EXISTS])
        changed = frozenset((number, EXISTS if field == "gone" else field) for number, field in places)
        return cls(entry, changed, frozenset((number, field) for number, field in entry.relies))

    def rests_on(self, earlier: "Step") -> bool:
        touched = self.changed | self.relied
        return bool(
            touched & earlier.changed
            or self.changed & earlier.relied
            or any((number, EXISTS) in earlier.changed for number, _ in touched)
        )


def is_mine_to_reverse(scene: Scene, entry: Entry) -> bool:
    undoers = traits_of(entry.action).undoers
    if scene.me is None or not visibility.can_see(scene.me, entry):
        return False
    if scene.is_gm or undoers == Undoers.GM:
        return scene.is_gm
    if undoers == Undoers.TELLER_ONLY:
        return _in_my_season(scene, entry)
    return entry.author_id == scene.me.id or (undoers == Undoers.TELLER and _in_my_season(scene, entry))


def _in_my_season(scene: Scene, entry: Entry) -> bool:
    season = scene.season
    if season is None or not scene.is_storyteller or entry.season_id != season.id:
        return False
    return all(change["number"] == season.number for change in entry.changes if change["kind"] == "season")


def obstacles(scene: Scene, entries: Sequence[Entry]) -> dict[Entry, str]:
    """Why each cannot be undone now, or redone if it has been undone. Empty for one that can.

    Someone else's secret step never counts: it changes nothing public, and naming it would betray it.
    """
    if not entries:
        return {}
    since = scene.visible(Entry).filter(id__gt=min(entry.id for entry in entries)).order_by("-id")
    steps = [Step.of(entry) for entry in since]
    return {entry: _obstacle(scene, entry, [s for s in steps if s.entry.id > entry.id]) for entry in entries}


def _obstacle(scene: Scene, entry: Entry, later: list[Step]) -> str:
    if entry.final:
        return entry.final
    if entry.era_id != scene.era.id:
        return "That era is closed."
    step = Step.of(entry)
    for other in later:
        if not other.entry.undone and traits_of(other.entry.action).binding and other.rests_on(step):
            advice = "" if entry.undone else other.entry.final or "Undo that first."
            return f"A later step stands in the way: “{worded(events_of(other.entry))[:200]}” {advice}".strip()
    return _obstacle_to_redo(scene, step, later) if entry.undone else ""


def _obstacle_to_redo(scene: Scene, step: Step, later: list[Step]) -> str:
    """The earlier steps that it rests on must stand as they did when it was taken."""
    reversals = Counter(number for other in later for number, field in other.relied if field == UNDONE)
    if step.entry.number not in reversals or scene.moment > step.entry.number:
        return "That was too long ago. Do the step again instead."
    for number, times in sorted(reversals.items()):
        if times % 2 and number < step.entry.number and step.rests_on(earlier := Step.of(scene.get(Entry, number))):
            advice = "Redo that first." if earlier.entry.undone else "Undo that first."
            return f"An earlier step stands in the way: “{worded(events_of(earlier.entry))[:200]}” {advice}"
    return ""


@action_with(reverses=True, binding=False, gain=False)
def undo(act: Act, entry: Entry) -> None:
    _begin(act, entry, undone=True)
    act.say("undone", step=events_of(entry))
    for change in reversed(entry.changes):
        record = record_of(act.scene, change["kind"], change["number"])
        if change["before"] is None:
            _release_rolls(act.scene, record)
            act.remove(record)
        else:
            act.change(record, **_as_attributes(act.scene, type(record), change["before"]))
    _finish(act, entry, undone=True)


@action_with(reverses=True, binding=False, gain=False)
def redo(act: Act, entry: Entry) -> None:
    _begin(act, entry, undone=False)
    act.say("redone", step=events_of(entry))
    played: dict[str, Any] = {}
    for change in entry.changes:
        model = apps.get_model("campaigns", change["kind"])
        fields = _as_attributes(act.scene, model, change["after"])
        if change["before"] is not None:
            act.change(record_of(act.scene, change["kind"], change["number"]), **fields)
        else:
            record = act.put_back(model, change["number"], **fields)
            played |= {change["kind"]: record} if change["kind"] in ("play", "season") else {}
    _finish(act, entry, undone=False, **played)


def _begin(act: Act, entry: Entry, *, undone: bool) -> None:
    act.require_sight(entry)
    act.require(not entry.final, entry.final)
    gms = traits_of(entry.action).undoers == Undoers.GM
    act.permit(
        is_mine_to_reverse(act.scene, entry),
        "Only the GM can undo that." if gms else "Only the GM, or someone who could have done it, can undo that.",
    )
    act.require(entry.undone != undone, "That has already been undone." if undone else "That step already stands.")
    obstacle = obstacles(act.scene, [entry])[entry]
    act.require(not obstacle, obstacle)
    act.conceal_like(entry)
    act.rely(entry.number, UNDONE)
    act.make_final("Redo the step instead." if undone else "Undo the step instead.")


def _finish(act: Act, entry: Entry, **fields: Any) -> None:
    if any(change["kind"] == "guild" and "name" in change["after"] for change in entry.changes):
        refill_tables(act)
    act.scene.rows(Entry).filter(id=entry.id).update(**fields)


def _release_rolls(scene: Scene, leaving: Changeable) -> None:
    """A roll stays on record when its hero, threat or goal is undone, but nothing can come of it."""
    for field in STAKES_IN_ROLLS.get(type(leaving), ()):
        scene.rows(Roll).filter(Roll.WITH_STAKES, Q(**{field: leaving}), outcome="").update(outcome=Roll.SET_ASIDE)
    if isinstance(leaving, Hero):
        scene.rows(Roll).filter(hero=leaving).update(threat=None, goal=None, rival=None)


def _as_attributes(scene: Scene, model: Any, values: dict[str, Any]) -> dict[str, Any]:
    keys = {key.name for key in references(model)}
    return {
        told_fields(model)[name].attname: scene.id_of(value) if name in keys and value is not None else value
        for name, value in values.items()
    }

"""Leaving out of an archive what its reader may not see. visibility.py and the scene say what that is."""

from typing import Any

from django.db.models import QuerySet
from msgspec.structs import replace

from campaigns.archive import records
from campaigns.archive.format import KINDS
from campaigns.models import Ambition, Ballot, Card, Concealable, Entry, Pin, Plea, SavedRoll
from campaigns.models.numbering import number_of
from campaigns.state.fame import aces_in_the_hole
from campaigns.state.scene import Scene

PARTLY_LEFT_OUT = "Part of that step was left out of the archive that this village came from."
SEALED = ("ballot", "ambition")


class Redaction:
    def __init__(self, scene: Scene) -> None:
        secretive = [kind.model for kind in KINDS.values() if issubclass(kind.model, Concealable)]
        self.hidden = _numbers(scene.rows(SavedRoll)) - _numbers(scene.rows(SavedRoll).filter(member=scene.me))
        for model in secretive:
            secrets = scene.rows(model).filter(secret=True)
            self.hidden |= _numbers(secrets) - _numbers(scene.visible(model).filter(secret=True))
        pins = scene.rows(Pin).values_list("id", "subject")
        self.hidden |= {number_of(row_id) for row_id, subject in pins if subject in self.hidden}
        # A secret that was undone has no record left to ask, but the entry that made it knows.
        for row_id, changes in scene.rows(Entry).filter(secret=True, undone=True).values_list("id", "changes"):
            if number_of(row_id) in self.hidden:
                self.hidden |= {change["number"] for change in changes if change["before"] is None}
        self.reader = scene.me.number if scene.me else None
        self.own_pleas = _numbers(scene.rows(Plea).filter(asker=scene.me))
        self.seen_cards = _numbers(scene.rows(Card).filter(spent=True))
        self.seen_cards |= {card.number for guild in scene.guilds for card in scene.hand_of(guild)}
        self.seen_cards |= {card.number for guild in scene.guilds for card in aces_in_the_hole(scene, guild)}
        self.own_choices: set[int] = set()
        for sealed in (scene.rows(Ballot), scene.rows(Ambition)):
            own = _numbers(sealed.filter(guild__in=[*filter(scene.keeps, scene.guilds)]))
            self.hidden |= _numbers(sealed.filter(shown=False)) - own
            self.own_choices |= own

    def of(self, record: records.Record) -> records.Record | None:
        match record:
            case _ if record.number in self.hidden:
                return None
            case records.Card() if record.number not in self.seen_cards:
                return replace(record, code=None)
            case records.Plea() if record.number not in self.own_pleas:
                return replace(record, choices="")  # they can say that the roll is to be hidden
            case records.Lore() if record.author != self.reader:
                return replace(record, source="", source_digest="")
            case records.Entry():
                return self._entry(record)
        return record

    def _entry(self, entry: records.Entry) -> records.Entry:
        """Only what everyone knows to be missing makes a step final. A secret goes without leaving a mark."""
        changes = [self._change(change) for change in entry.changes if self._may_see(change)]
        missing = {change.kind for change in entry.changes if not self._may_see(change)}
        partial = missing & {"card", *SEALED} or ("roll" in missing and entry.action == "apply_result")
        return replace(
            entry,
            changes=changes,
            relies=[relied for relied in entry.relies if relied[0] not in self.hidden],
            roll=None if entry.roll in self.hidden else entry.roll,
            final=entry.final or (PARTLY_LEFT_OUT if partial else ""),
        )

    def _may_see(self, change: records.Change) -> bool:
        if change.kind in SEALED:  # the journal holds each choice that was changed before it was shown
            return change.number in self.own_choices
        # Cards go by what is seen, not by what is hidden: a choice that was undone is still in the journal.
        return change.number in self.seen_cards if change.kind == "card" else change.number not in self.hidden

    def _change(self, change: records.Change) -> records.Change:
        if change.kind != "plea" or change.number in self.own_pleas or "choices" not in change.after:
            return change
        before = change.before and change.before | {"choices": ""}
        return replace(change, before=before, after=change.after | {"choices": ""})


def _numbers(rows: QuerySet[Any]) -> set[int]:
    return {number_of(row_id) for row_id in rows.values_list("id", flat=True)}

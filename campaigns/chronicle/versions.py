"""Every version of every text, read from the journal. What was replaced, emptied or undone is all still there."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns.chronicle.moments import Change, steps_taken
from campaigns.chronicle.telling import TOPICS
from campaigns.journal import told_values
from campaigns.models import SPAN, Entry, Hero, Lore, Note, Play, Record, Season
from campaigns.rules import calendar
from campaigns.scene import Scene
from campaigns.wording import cards_named

TEXTS = {
    "campaign": TOPICS,
    "season": {"story": "The story", "title": "The title"},
    "lore": {"text": "What is known"},
    "note": {"text": "The note"},
    "hero": {"note": "The note", "memorial": "The memorial"},
    "play": {"line": "The line of story"},
}
"""For each kind of record in the journal, the fields that people write in, and what a page calls them."""
MODELS: dict[str, type[Record]] = {"season": Season, "lore": Lore, "note": Note, "hero": Hero, "play": Play}


@dataclass(frozen=True)
class Version:
    field: str
    text: str
    author: str = ""
    """Empty if the step that wrote it is not one that the reader may see."""
    at: datetime | None = None
    undone: bool = False
    stands: bool = False


@dataclass
class Written:
    """A record that people write in, with the versions of its texts in the order of writing."""

    kind: str
    number: int
    values: dict[str, Any] = field(default_factory=dict)
    """As the record stands, or as the journal last knew it."""
    versions: list[Version] = field(default_factory=list)
    removed: bool = True
    last_entry: int = 0

    @property
    def title(self) -> str:
        values = self.values
        if self.kind == "season":
            date = values.get("date")
            return f"Season {values.get('ordinal', '')}" if date is None else calendar.date_name(date)
        if self.kind == "play":
            return f"The play of {cards_named(values.get('cards', ()))}"
        if self.kind == "note":
            return "A secret note" if values.get("secret") else "A note"
        return "About the village" if self.kind == "campaign" else str(values.get("name", ""))

    @property
    def earlier(self) -> list[Version]:
        """The words that can no longer be read anywhere else."""
        return [version for version in self.versions if version.text and not version.stands]

    @property
    def by_text(self) -> list[Version]:
        """One text after another, each with its latest version first."""
        return [version for name in TEXTS[self.kind] for version in self.versions[::-1] if version.field == name]

    def label(self, name: str) -> str:
        return TEXTS[self.kind][name]

    def note_change(self, entry: Entry, author: str, change: Change) -> None:
        before, after = change["before"] or {}, change["after"]
        self.values.update(after)
        for name in TEXTS[self.kind].keys() & after.keys():
            if before.get(name) and not any(version.field == name for version in self.versions):
                self.versions.append(Version(name, before[name]))
            if after[name] or before.get(name):
                self.versions.append(Version(name, after[name], author, entry.at, entry.undone))
                self.last_entry = entry.number

    def note_present(self, values: dict[str, Any]) -> None:
        self.values, self.removed = values, False
        for name in TEXTS[self.kind]:
            alike = [
                place
                for place, version in enumerate(self.versions)
                if (version.field, version.text, version.undone) == (name, values[name], False)
            ]
            if alike:
                self.versions[alike[-1]] = replace(self.versions[alike[-1]], stands=True)
            elif values[name]:
                self.versions.append(Version(name, values[name], stands=True))


def versions_of(scene: Scene, number: int) -> Written:
    """To the reader, someone else's secret note does not exist."""
    if number >= SPAN:
        raise Http404
    # Both databases write JSON with this spacing. The text only narrows the entries down.
    found = _from_journal(scene, steps_taken(scene).filter(changes__icontains=f'"number": {number}'))
    written = found.get(number)
    for kind in [written.kind] if written else TEXTS:
        for _, values in _present(scene, kind, [number]):
            written = written or Written(kind, number)
            written.note_present(values)
    if written is None:
        raise Http404
    return written


def rewritten(scene: Scene) -> list[Written]:
    """Everything that has earlier, emptied or undone words, the last to be changed first."""
    names = {name for texts in TEXTS.values() for name in texts}
    with_text = reduce(or_, (Q(changes__icontains=f'"{name}": "') for name in sorted(names)))
    by_kind: dict[str, dict[int, Written]] = defaultdict(dict)
    found = _from_journal(scene, steps_taken(scene).filter(with_text))
    changed = [one for one in found.values() if len(one.versions) > 1 or any(v.undone for v in one.versions)]
    for written in changed:
        by_kind[written.kind][written.number] = written
    for kind, records in by_kind.items():
        for number, values in _present(scene, kind, list(records)):
            records[number].note_present(values)
    return sorted((written for written in changed if written.earlier), key=lambda written: -written.last_entry)


def _from_journal(scene: Scene, entries: QuerySet[Entry]) -> dict[int, Written]:
    found: dict[int, Written] = {}
    for entry in entries.select_related("author").only("at", "undone", "changes", "author__name").iterator():
        for change in entry.changes:
            if change["kind"] in TEXTS:
                written = found.setdefault(change["number"], Written(change["kind"], change["number"]))
                written.note_change(entry, entry.author.name if entry.author else "", change)
    return found


def _present(scene: Scene, kind: str, numbers: list[int]) -> Iterator[tuple[int, dict[str, Any]]]:
    if kind != "campaign":
        rows = scene.visible(Note) if kind == "note" else scene.rows(MODELS[kind])
        for record in rows.in_bulk([scene.span[0] + number for number in numbers]).values():
            yield record.number, told_values(record)
    elif 0 in numbers:
        yield 0, told_values(scene.campaign)

"""Every version of every text, read from the journal. What was replaced, emptied or undone is all still there."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns.chronicle.moments import Change, steps_taken
from campaigns.chronicle.telling import TOPICS
from campaigns.events.wording import cards_named
from campaigns.journal.act import write_aside
from campaigns.journal.traits import actions_where
from campaigns.journal.values import kind_of, told_values
from campaigns.models import (
    Account,
    Aside,
    Concealable,
    Deed,
    Entry,
    Hero,
    Legend,
    Lore,
    Note,
    Omen,
    Play,
    Record,
    Season,
)
from campaigns.models.campaign import Changeable
from campaigns.models.numbering import LAST_NUMBER
from campaigns.rules import calendar
from campaigns.state.scene import Scene

TEXTS = {
    "campaign": TOPICS,
    "season": {"story": "The story", "title": "The title"},
    "lore": {"text": "What is known"},
    "note": {"text": "The note"},
    "omen": {"begins": "How it begins", "turns": "How it turns", "stake": "What is at stake", "twist": "The twist"},
    "hero": {"note": "The note", "memorial": "The memorial"},
    "deed": {"line": "The line of story"},
    "legend": {"tale": "The tale"},
    "account": {"text": "What the guild told"},
    "play": {"line": "The line of story"},
}
"""For each kind of record in the journal, the fields that people write in, and what a page calls them."""
MODELS: dict[str, type[Record]] = {
    "season": Season,
    "lore": Lore,
    "note": Note,
    "omen": Omen,
    "hero": Hero,
    "play": Play,
    "deed": Deed,
    "legend": Legend,
    "account": Account,
}


@dataclass(frozen=True)
class Version:
    field: str
    text: str
    author: str = ""
    """Empty if the step that wrote it is not one that the reader may see."""
    at: datetime | None = None
    undone: bool = False
    stands: bool = False
    private: bool = False
    """It is the text as the reader typed it, with their private passages."""
    entry: int = 0


@dataclass
class Written:
    """A record that people write in, with the versions of its texts in the order of writing."""

    kind: str
    """Empty for any other record, out of whose name a private passage was once taken."""
    number: int
    values: dict[str, Any] = field(default_factory=dict)
    """As the record stands, or as the journal last knew it."""
    versions: list[Version] = field(default_factory=list)
    removed: bool = True

    @property
    def title(self) -> str:
        values = self.values
        if self.kind == "season":
            date = values.get("date")
            return f"Season {values.get('ordinal', '')}" if date is None else calendar.date_name(date)
        if self.kind == "play":
            return f"The play of {cards_named(values.get('cards', ()))}"
        if self.kind == "legend":
            return f"The legend of {cards_named([values['card']])}" if "card" in values else "A legend"
        if self.kind == "account":
            return Account.Kind(values.get("kind", Account.Kind.YEARS)).label
        if self.kind == "omen":
            return "An omen"
        if self.kind == "note":
            return "A secret note" if values.get("secret") else "A note"
        return "About the village" if self.kind == "campaign" else str(values.get("name", "A private passage"))

    @property
    def earlier(self) -> list[Version]:
        """The words that can no longer be read anywhere else."""
        return [version for version in self.versions if version.text and not version.stands]

    @property
    def by_text(self) -> list[Version]:
        """One text after another, each with its latest version first."""
        latest_first = sorted(self.versions, key=lambda version: version.entry)[::-1]
        names = dict.fromkeys([*TEXTS.get(self.kind, ()), *(version.field for version in self.versions)])
        return [version for name in names for version in latest_first if version.field == name]

    def label(self, name: str) -> str:
        return TEXTS.get(self.kind, {}).get(name, f"The {name}")

    def note_change(self, entry: Entry, author: str, change: Change) -> None:
        before, after = change["before"] or {}, change["after"]
        self.values.update(after)
        for name in TEXTS[self.kind].keys() & after.keys():
            if before.get(name) and not any(version.field == name for version in self.versions):
                self.versions.append(Version(name, before[name]))
            if after[name] or before.get(name):
                self.versions.append(Version(name, after[name], author, entry.at, entry.undone, entry=entry.number))

    def note_present(self, record: Changeable) -> None:
        self.kind, self.values, self.removed = kind_of(record), told_values(record), False
        for name in TEXTS[self.kind]:
            _mark_present(self.versions, name, self.values[name])


def versions_of(scene: Scene, number: int) -> Written:
    """To the reader, someone else's secret note does not exist."""
    if number > LAST_NUMBER:
        raise Http404
    # Both databases write JSON with this spacing. The text only narrows the entries down.
    found = _from_journal(steps_taken(scene).filter(changes__icontains=f'"number": {number}'))
    private = _private_versions(scene).get(number, [])
    written = found.get(number, Written("", number))
    _complete(scene, {number: written}, {number: private})
    if not written.kind and not private:
        raise Http404
    return written


def rewritten(scene: Scene) -> list[Written]:
    """Everything that has earlier, emptied or undone words, the last to be changed first."""
    names = {name for texts in TEXTS.values() for name in texts}
    with_text = reduce(or_, (Q(changes__icontains=f'"{name}": "') for name in sorted(names)))
    first_versions = actions_where(lambda traits: not traits.rewrites)
    entries = steps_taken(scene).exclude(action__in=first_versions, undone=False).filter(with_text)
    found, private = _from_journal(entries), _private_versions(scene)
    changed = {number: one for number, one in found.items() if len(one.versions) > 1 or _any_undone(one)}
    changed |= {number: found.get(number, Written("", number)) for number in private}
    _complete(scene, changed, private)
    listed = [written for written in changed.values() if written.earlier]
    return sorted(listed, key=lambda written: -max(version.entry for version in written.versions))


def _any_undone(written: Written) -> bool:
    return any(version.undone for version in written.versions)


def _from_journal(entries: QuerySet[Entry]) -> dict[int, Written]:
    found: dict[int, Written] = {}
    for entry in entries.select_related("author").only("at", "undone", "changes", "author__name").iterator():
        for change in entry.changes:
            if change["kind"] in TEXTS:
                written = found.setdefault(change["number"], Written(change["kind"], change["number"]))
                written.note_change(entry, entry.author.name if entry.author else "", change)
    return found


def _complete(scene: Scene, records: dict[int, Written], private: dict[int, list[Version]]) -> None:
    """Adds what the journal does not say: each record as it stands, and the reader's private versions."""
    if 0 in records:
        records[0].note_present(scene.campaign)
    for kind, model in MODELS.items():
        ids = [scene.id_of(number) for number, written in records.items() if written.kind in (kind, "")]
        for record in (scene.visible if issubclass(model, Concealable) else scene.rows)(model).in_bulk(ids).values():
            records[record.number].note_present(record)
    for number, versions in private.items():
        written = records[number]
        written.versions += [replace(version, stands=version.stands and not written.removed) for version in versions]


def _private_versions(scene: Scene) -> dict[int, list[Version]]:
    """The texts that the reader typed with private passages in them, by the number of their record."""
    if scene.me is None:
        return {}
    versions: dict[int, list[Version]] = defaultdict(list)
    asides = {aside.number: aside for aside in scene.visible(Aside)}
    subjects = {number: (aside.subject, aside.field) for number, aside in asides.items()}
    for entry in steps_taken(scene).filter(action=write_aside.__name__):
        for change in entry.changes:
            number, before, after = change["number"], change["before"] or {}, change["after"]
            if "subject" in after:
                subjects[number] = (after["subject"], after["field"])
            name = subjects[number][1]
            if "text" in before and not versions[number]:
                versions[number].append(Version(name, before["text"], entry=number))
            if "text" in after:
                written = Version(name, after["text"], scene.me.name, entry.at, entry.undone, entry=entry.number)
                versions[number].append(written)
    for number, aside in asides.items():
        _mark_present(versions[number], aside.field, aside.text, stands=not aside.gone)
    by_subject: dict[int, list[Version]] = defaultdict(list)
    for number, own in versions.items():
        by_subject[subjects[number][0]] += [replace(version, private=True) for version in own]
    return by_subject


def _mark_present(versions: list[Version], name: str, text: str, *, stands: bool = True) -> None:
    """The latest version with this text is the one that stands. It is added if the reader never saw it written."""
    alike = [place for place, one in enumerate(versions) if (one.field, one.text, one.undone) == (name, text, False)]
    if alike:
        versions[alike[-1]] = replace(versions[alike[-1]], stands=stands)
    elif text:
        versions.append(Version(name, text, stands=stands, entry=LAST_NUMBER if stands else 0))

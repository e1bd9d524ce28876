"""Every number in an archive leads to a record of the right kind, also inside the journal and the plays."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import UNSET, inspect

from campaigns.archive import records
from campaigns.archive.format import KINDS, Archive
from campaigns.archive.reading import Flaw
from campaigns.archive.values import Part
from campaigns.journal.values import told_fields
from campaigns.models import Campaign

JOURNAL_KINDS: dict[str, tuple[str, Any, Any]] = {
    "campaign": ("village", Campaign, records.Village),
    **{kind.model._meta.model_name: (name, *kind) for name, kind in KINDS.items() if name != "journal"},
}
"""By the journal's word for a kind: its name in the archive, its model and its struct."""
OUTLIVE_UNDO = ("opening", "closing", "helpers")
"""Fields that may name a record which undo has since removed."""
YEARS = range(1970, 9000)

Found = Iterator[tuple[str, str, Any]]
"""The path to a value, the list that it refers to (or "" for a moment), and the value."""


class Numbers:
    def __init__(self, archive: Archive) -> None:
        self.kinds: dict[int, str] = {0: "village"}
        self.records: dict[int, Any] = {}
        self.places: dict[int, str] = {}
        for name in KINDS:
            for index, record in enumerate(getattr(archive, name)):
                place = f"{name}[{index}]"
                if record.number in self.kinds:
                    raise Flaw(place, f"{self.places[record.number]} has the number {record.number} too.")
                self.kinds[record.number], self.records[record.number], self.places[record.number] = name, record, place
        self.removed = {
            change.number: JOURNAL_KINDS[change.kind][0]
            for entry in archive.journal
            for change in entry.changes
            if change.before is None and change.kind in JOURNAL_KINDS and change.number not in self.kinds
        }

    def flaw(self, record: records.Record, field: str, cause: str) -> Flaw:
        return Flaw(f"{self.places[record.number]}.{field}", cause)

    def require(self, kind: str, number: int, place: str, *, or_removed: bool = False) -> None:
        if self.kinds.get(number) != kind and not (or_removed and self.removed.get(number) == kind):
            raise Flaw(place, f"it refers to number {number}, and none of the {kind.replace('_', ' ')} has that.")

    def follow(self, part: Part, place: str, *, or_removed: bool = False) -> None:
        finder = _finder_for(type(part))
        for path, kind, value in finder(part) if finder else ():
            if kind:
                lenient = or_removed or path[1:].startswith(OUTLIVE_UNDO)
                self.require(kind, value, place + path, or_removed=lenient)
            elif value.year not in YEARS:
                raise Flaw(place + path, f"the year {value.year} is out of range.")

    def follow_fields(self, kind: str, values: dict[str, Any], place: str, *, whole: bool, or_removed: bool) -> Any:
        """Some fields of a record, as the journal holds them. Returns them with their types."""
        try:
            typed = msgspec.convert(values, _told_struct(kind, whole))
        except msgspec.ValidationError as error:
            raise Flaw.of_type(error, place) from error
        self.follow(typed, place, or_removed=or_removed)
        return typed


@cache
def _told_struct(kind: str, whole: bool) -> Any:
    _, model, struct = JOURNAL_KINDS[kind]
    fields = [field for field in msgspec.structs.fields(struct) if field.name in told_fields(model)]
    declared: list[Any] = [(f.name, f.type) if whole and f.required else (f.name, f.type, UNSET) for f in fields]
    return msgspec.defstruct(kind, declared, bases=(Part,), kw_only=True)


@cache
def _finder_for(struct: Any) -> Callable[[Any], Found] | None:
    return _finder(inspect.type_info(struct))


def _finder(info: inspect.Type) -> Callable[[Any], Found] | None:
    """Worked out once for each type, and None for a type with nothing to find, so that large archives go quickly."""
    match info:
        case inspect.Metadata(extra={"refers": kind}):
            return lambda value: iter([("", kind, value)])
        case inspect.Metadata():
            return _finder(info.type)
        case inspect.DateTimeType():
            return lambda value: iter([("", "", value)])
        case inspect.UnionType():
            return next(filter(None, map(_finder, info.types)), None)
        case inspect.ListType() if each := _finder(info.item_type):
            return lambda values: _within((f"[{index}]", each, value) for index, value in enumerate(values))
        case inspect.StructType():
            finders = [(field.name, finder) for field in info.fields if (finder := _finder(field.type))]
            if finders:
                return lambda part: _within((f".{name}", finder, getattr(part, name)) for name, finder in finders)
    return None


def _within(parts: Iterator[tuple[str, Callable[[Any], Found], Any]]) -> Found:
    for step, finder, part in parts:
        if part is not None and part is not UNSET:
            for path, kind, value in finder(part):
                yield step + path, kind, value

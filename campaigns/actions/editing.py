"""Edits of plain fields, told the same way for every kind of record."""

from collections.abc import Mapping
from typing import Any

from campaigns.events import Event, event
from campaigns.journal import Act
from campaigns.models import Record
from campaigns.models.campaign import Changeable
from companion.models import NAME_LIMIT


def edit(act: Act, record: Changeable, changes: Mapping[str, Any], subject: Event | None = None) -> None:
    """`subject` says what was edited, where the record has no name to say it."""
    if changed := public_changes(act, record, changes):
        parts = [_told(name.replace("_", " "), getattr(record, name), value) for name, value in changed.items()]
        act.say("edited", subject=subject or record, parts=parts)
        act.change(record, **changed)


def public_changes(act: Act, record: Changeable, typed: Mapping[str, Any]) -> dict[str, Any]:
    """What differs for everyone, once private passages are set apart."""
    public = {name: act.set_apart(record, name, new) if name in record.prose else new for name, new in typed.items()}
    return {name: value for name, value in public.items() if getattr(record, name) != value}


def _told(field: str, before: Any, after: Any) -> Event:
    if isinstance(after, bool):
        return event("field_on" if after else "field_off", field=field)
    if isinstance(after, int) and before is not None:
        return event("field_counted", field=field, before=before, after=after)
    if isinstance(after, Record):
        return event("field_linked", field=field, thing=after)
    if isinstance(after, str | int) and 0 < len(str(after)) <= NAME_LIMIT and "\n" not in str(after):
        return event("field_worded", field=field, words=str(after))
    return event("field_rewritten", field=field)

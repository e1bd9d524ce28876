"""Edits of plain fields, told the same way for every kind of record."""

from collections.abc import Mapping
from typing import Any

from campaigns.journal import Act, Changeable
from campaigns.models import Record
from companion.models import NAME_LIMIT
from games.engine.wording import joined


def edit(act: Act, record: Changeable, changes: Mapping[str, Any], subject: str) -> None:
    if changed := public_changes(act, record, changes):
        told = [_told(name.replace("_", " "), getattr(record, name), value) for name, value in changed.items()]
        act.say(f"{act.me.name} changed {subject}: {joined(told)}.")
        act.change(record, **changed)


def public_changes(act: Act, record: Changeable, typed: Mapping[str, Any]) -> dict[str, Any]:
    """What differs for everyone, once private passages are set apart."""
    public = {name: act.set_apart(record, name, new) if name in record.prose else new for name, new in typed.items()}
    return {name: value for name, value in public.items() if getattr(record, name) != value}


def _told(field: str, before: Any, after: Any) -> str:
    if isinstance(after, bool):
        return f"now {field}" if after else f"no longer {field}"
    if isinstance(after, int) and before is not None:
        return f"{field} from {before} to {after}"
    if isinstance(after, Record):
        return f"{field} to {getattr(after, 'name', '')}"
    if isinstance(after, str | int) and 0 < len(str(after)) <= NAME_LIMIT and "\n" not in str(after):
        return f"{field} to “{after}”"
    return f"the {field}"

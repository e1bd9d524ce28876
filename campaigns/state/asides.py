"""Texts as their reader sees them: the public text, with the reader's own private passages put back."""

from typing import Any

from campaigns.models.campaign import Changeable
from campaigns.state.scene import Scene
from companion.private_passages import restored


def as_written(scene: Scene, number: int, field: str, text: str) -> str:
    """`text` is what that field of that record holds."""
    aside = scene.asides.get((number, field))
    return restored(text, aside.text) if aside else text


def for_editing(scene: Scene, record: Changeable, *fields: str) -> dict[str, Any]:
    values = {name: getattr(record, name) for name in fields}
    prose = set(fields) & set(record.prose)
    return values | {name: as_written(scene, record.number, name, values[name]) for name in prose}

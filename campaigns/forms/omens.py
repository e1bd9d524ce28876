"""Rewriting an omen."""

from collections.abc import Collection
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import EditForm
from campaigns.forms.deeds import take_ways, way_fields
from campaigns.models import Omen
from campaigns.state.asides import for_editing
from campaigns.state.scene import Scene
from companion.forms import NameField, ProseField

TEXTS = {"begins": "How it begins", "turns": "How it turns", "stake": "What is at stake", "twist": "The twist"}
DANGERS = {"trouble": "The trouble", "goal": "The goal"}


class OmenForm(EditForm):
    def __init__(self, data: QueryDict | None, scene: Scene, omen: Omen, parts: Collection[str]) -> None:
        self.omen = omen
        texts = [part for part in TEXTS if part in parts]
        values = for_editing(scene, omen, *texts) if omen.id else {part: getattr(omen, part) for part in texts}
        fields: dict[str, forms.Field] = {}
        if "title" in parts:
            fields["title"], values["title"] = NameField("Title", required=False), omen.title
        fields |= {part: ProseField(TEXTS[part], rows=6 if part == "begins" else 3) for part in texts}
        for part in (part for part in DANGERS if part in parts):
            danger = getattr(omen, part)
            own = {part: NameField(DANGERS[part], initial=danger["name"]), **way_fields(scene, danger["ways"], part)}
            fields |= own
            values |= {name: field.initial for name, field in own.items()}
        super().__init__(data, values, **fields)

    def edits(self) -> dict[str, Any]:
        changes = dict(self.changes)
        for part in DANGERS:
            before = getattr(self.omen, part)
            after = {"name": changes.pop(part, before["name"]), "ways": take_ways(changes, before["ways"], part)}
            changes |= {part: after} if after != before else {}
        return changes

"""A form that edits something which others may be editing too."""

import json
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.events.wording import N
from campaigns.models.campaign import Changeable
from campaigns.state.asides import for_editing
from campaigns.state.scene import Scene
from companion.forms import PickField

CONFLICT = (
    "Someone else changed this while you were editing. Theirs is:\n\n{}\n\n"
    "Yours is above. Save again to keep it; theirs stays under “Versions”."
)


def by_name(things: Iterable[N]) -> list[tuple[N, str]]:
    return [(thing, thing.name) for thing in things]


def form_of(data: QueryDict | None, **fields: forms.Field) -> forms.Form:
    form = forms.Form(data)
    form.fields.update(fields)
    return form


def file_field(label: str, *, accept: str, most: int, too_large: str, help_text: str) -> forms.FileField:
    """static/js/uploads.js turns away a file of over `most` bytes before it is sent."""
    return forms.FileField(
        label=label,
        help_text=help_text,
        allow_empty_file=True,
        error_messages={"required": "Choose a file first."},
        widget=forms.FileInput({"accept": accept, "data-most": most, "data-over": too_large}),
    )


class Tick(forms.BooleanField):
    def __init__(self, label: str, **kwargs: Any) -> None:
        super().__init__(label=label, required=False, **kwargs)


class EditForm(forms.Form):
    """Only the fields that this person changed are saved.

    If someone else changed one of those meanwhile, the form comes back with both versions.
    """

    seen = forms.CharField(required=False, widget=forms.HiddenInput)
    versions_of: int | None = None
    """The number of the record whose earlier texts the form links to."""

    def __init__(self, data: QueryDict | None, source: object, **fields: forms.Field) -> None:
        """`source` is the record being edited, or a mapping of the fields' present values."""
        self.current = {name: source[name] if isinstance(source, Mapping) else getattr(source, name) for name in fields}
        self.digests = {name: _digest(value) for name, value in self.current.items()}
        self.changes: dict[str, Any] = {}
        super().__init__(data.copy() if data else data, initial={**self.current, "seen": json.dumps(self.digests)})
        self.fields.update(fields)
        if self.is_bound:
            self._keep_what_was_left_out()

    def _keep_what_was_left_out(self) -> None:
        """Someone else may have added a row since the form was opened, or a later release may have added a field."""
        for name, value in self.current.items():
            field = self.fields[name]
            if value is not None and field.widget.value_omitted_from_data(self.data, self.files, name):
                self.data[name] = str(field.prepare_value(value))  # type: ignore[index]

    def clean(self) -> None:
        seen = {**self.digests, **self._seen()}
        for name, theirs in self.current.items():
            if name not in self.cleaned_data or (mine := _digest(self.cleaned_data[name])) == seen[name]:
                continue
            if self.digests[name] not in (seen[name], mine):
                self.add_error(name, CONFLICT.format(self._worded(name, theirs)))
                seen[name] = self.digests[name]
                self.data["seen"] = json.dumps(seen)  # type: ignore[index]
            elif mine != self.digests[name]:
                self.changes[name] = self.cleaned_data[name]

    def _worded(self, name: str, value: Any) -> str:
        key = PickField.key(value)
        return str(dict(getattr(self.fields[name], "choices", ())).get(key, key or "nothing"))

    def _seen(self) -> dict[str, str]:
        try:
            return dict(json.loads(self.cleaned_data.get("seen") or "{}"))
        except (ValueError, TypeError, RecursionError) as error:
            raise forms.ValidationError("This form is damaged. Close it and open it again.") from error


class TextForm(EditForm):
    """Edits a record that has prose. The editor's own private passages are in the text, and nobody else's."""

    def __init__(self, data: QueryDict | None, scene: Scene, record: Changeable, **fields: forms.Field) -> None:
        super().__init__(data, for_editing(scene, record, *fields), **fields)
        self.versions_of = record.number


def _digest(value: Any) -> str:
    return sha256(PickField.key(value).encode()).hexdigest()[:12]

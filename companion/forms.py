"""Form fields that take text as people type and paste it, within the stated limits."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.core.validators import MaxLengthValidator

from companion.models import NAME_LIMIT, TEXT_LIMIT

_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ufeff\u200b]")
_TOO_LONG = "That is %(show_value)d characters, and the limit is %(limit_value)d."
_NOT_PRIVATE = (
    "Everyone sees a name. Private passages, between %% and %%, go in longer texts such as a note or a story."
)


class _Text(forms.CharField):
    limit: int

    def __init__(self, label: str | None = None, *, placeholder: str = "", **kwargs: Any) -> None:
        # Not max_length: its HTML attribute makes browsers cut pasted text short without a word.
        super().__init__(label=label, validators=[MaxLengthValidator(self.limit, _TOO_LONG)], **kwargs)
        self.widget.attrs.update(autocomplete="off", placeholder=placeholder or False)

    def to_python(self, value: Any) -> str:
        text = _CONTROLS.sub("", super().to_python(value) or "")
        return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text)).strip()


class NameField(_Text):
    limit = NAME_LIMIT

    def to_python(self, value: Any) -> str:
        return " ".join(super().to_python(value).split())

    def validate(self, value: str) -> None:
        super().validate(value)
        if value.count("%%") > 1:
            raise forms.ValidationError(_NOT_PRIVATE, "private")


class ProseField(_Text):
    """Always optional: people tell the story aloud."""

    limit = TEXT_LIMIT

    def __init__(self, label: str | None = None, *, rows: int = 3, **kwargs: Any) -> None:
        super().__init__(label, required=False, widget=forms.Textarea({"rows": rows}), **kwargs)


class NumberField(forms.IntegerField):
    def __init__(self, label: str | None = None, low: int = 0, high: int = 1_000_000, **kwargs: Any) -> None:
        super().__init__(label=label, min_value=low, max_value=high, **kwargs)

    def to_python(self, value: Any) -> int | None:
        return super().to_python(value.replace("−", "-") if isinstance(value, str) else value)


class PickField(forms.ChoiceField):
    """One of some values, as a row of buttons or, with `menu`, a drop-down. Cleans to the value itself."""

    def __init__(
        self, label: str, choices: Mapping[Any, str] | Iterable[tuple[Any, str]], *, menu: bool = False, **kwargs: Any
    ) -> None:
        pairs = list(choices.items() if isinstance(choices, Mapping) else choices)
        self.values = {self.key(value): value for value, _ in pairs}
        kwargs.setdefault("widget", forms.Select if menu else forms.RadioSelect)
        kwargs.setdefault("required", "" not in self.values)
        super().__init__(label=label, choices=[(self.key(value), text) for value, text in pairs], **kwargs)
        self.error_messages["invalid_choice"] = "That choice is no longer there. Choose again."
        self.error_messages["required"] = "Choose one."

    @staticmethod
    def key(value: Any) -> str:
        """A record is known by its `number`, anything else by its text."""
        return "" if value is None else str(getattr(value, "number", value))

    def prepare_value(self, value: Any) -> Any:
        return self.key(value)

    def clean(self, value: Any) -> Any:
        return self.values.get(super().clean(value))


class PickManyField(PickField, forms.MultipleChoiceField):
    def __init__(self, label: str, choices: Mapping[Any, str] | Iterable[tuple[Any, str]], **kwargs: Any) -> None:
        super().__init__(label, choices, widget=forms.CheckboxSelectMultiple, required=False, **kwargs)

    def prepare_value(self, value: Any) -> Any:
        return [self.key(one) for one in value or ()]

    def clean(self, value: Any) -> Any:
        return [self.values[key] for key in dict.fromkeys(forms.MultipleChoiceField.clean(self, value))]

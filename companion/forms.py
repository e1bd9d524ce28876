"""Form fields that take text as people type and paste it, within the stated limits."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.core.validators import MaxLengthValidator

from companion.models import NAME_LIMIT, TEXT_LIMIT
from companion.private_passages import has_passage

MOST_MARKS = 100
"""Accents on one letter. No language needs ten."""
_MOST_COMPOSED = 4  # characters that normalising can make into one
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ufeff\u200b]+")

_TOO_LONG = "That is %(show_value)d characters, and the limit is %(limit_value)d."
_TOO_MANY_MARKS = f"One letter there has more than the limit of {MOST_MARKS} accents."
_NOT_PRIVATE = "Everyone sees a name. Private passages, between %% and %%, go in longer texts, such as a story."


class _Text(forms.CharField):
    limit: int
    default_error_messages = {"required": "Type something here: it is required."}

    def __init__(self, label: str | None = None, *, placeholder: str = "", **kwargs: Any) -> None:
        # Not max_length: its HTML attribute makes browsers cut pasted text short without a word.
        super().__init__(label=label, validators=[MaxLengthValidator(self.limit, _TOO_LONG)], **kwargs)
        self.widget.attrs.update(autocomplete="off", placeholder=placeholder or False)

    def tidied(self, text: str) -> str:
        return text.replace("\r\n", "\n").replace("\r", "\n").strip()

    def to_python(self, value: Any) -> str:
        text = self.tidied(_CONTROLS.sub("", super().to_python(value) or ""))
        # Normalising takes the square of a run of accents, so it is spared what will be refused anyway.
        is_refused = len(text) > _MOST_COMPOSED * self.limit or _is_overloaded(text)
        return text if is_refused else unicodedata.normalize("NFC", text)

    def validate(self, value: str) -> None:
        super().validate(value)
        if len(value) <= self.limit and _is_overloaded(value):
            raise forms.ValidationError(_TOO_MANY_MARKS, "marks")


def _is_overloaded(text: str) -> bool:
    return not text.isascii() and "M" * (MOST_MARKS + 1) in "".join(unicodedata.category(char)[0] for char in text)


class LineField(_Text):
    """One short line that is not shown to others, such as a search or a passphrase."""

    limit = NAME_LIMIT

    def tidied(self, text: str) -> str:
        return " ".join(text.split())


class NameField(LineField):
    def validate(self, value: str) -> None:
        super().validate(value)
        if has_passage(value):
            raise forms.ValidationError(_NOT_PRIVATE, "private")


class ProseField(_Text):
    """Always optional: people tell the story aloud."""

    limit = TEXT_LIMIT

    def __init__(self, label: str | None = None, *, rows: int = 3, **kwargs: Any) -> None:
        super().__init__(label, required=False, widget=forms.Textarea({"rows": rows, "data-prose": ""}), **kwargs)


class NumberField(forms.IntegerField):
    default_error_messages = {
        "required": "Type a number.",
        "invalid": "Type a whole number, in figures.",
        "min_value": "The least that it can be is %(limit_value)s.",
        "max_value": "The most that it can be is %(limit_value)s.",
    }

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

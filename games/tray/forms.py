import re
from typing import Any

from django import forms

from companion.forms import LineField, NameField, NumberField, PickField
from companion.private_passages import has_passage
from games import dice

_PERCENTILE_REMAINDER = re.compile(r"(?<![a-z])[dwк] *%%(?= *[0-9(])", re.IGNORECASE)


class ExpressionField(forms.Field):
    """Cleans to text that `games.dice.roll` accepts. A refusal gives the cause, then the place between arrows."""

    default_error_messages = {"required": "There is nothing to roll. Tap some dice, or type them, such as 2d6+1."}

    def __init__(self, label: str = "Dice", **kwargs: Any) -> None:
        super().__init__(label=label, **kwargs)
        self.widget.attrs.update(autocomplete="off", autocapitalize="none", spellcheck="false")

    def to_python(self, value: Any) -> str:
        text = (value or "").strip()
        try:
            return dice.read(text).typed if text else ""
        except dice.DiceError as error:
            before, place, after = error.around(text)
            raise forms.ValidationError(f"{error}\nHere: {before}→{place}←{after}", "notation") from error


class TrayExpressionField(ExpressionField):
    """A tray shows a roll whole or not at all, so no words in it can be private."""

    def to_python(self, value: Any) -> str:
        if has_passage(_PERCENTILE_REMAINDER.sub("", value or "")):
            raise forms.ValidationError("A roll's label cannot hold a %%private passage%%. Tick Secret instead.")
        return super().to_python(value)


class RollForm(forms.Form):
    expression = TrayExpressionField()
    secret = forms.BooleanField(required=False)


class OddsForm(forms.Form):
    expression = ExpressionField()
    target = NumberField("Target", -(10**15), 10**15, required=False)


class SaveForm(forms.Form):
    name = NameField("Call it", placeholder="Longsword")
    expression = TrayExpressionField()


class FilterForm(forms.Form):
    q = LineField("Dice or label", required=False)
    before = NumberField(high=2**31 - 1, required=False)

    def __init__(self, data: Any, names: dict[int, str]) -> None:
        super().__init__(data)
        self.fields["who"] = PickField("Rolled by", [(None, "Anyone"), *names.items()], menu=True)
        self.fields["kind"] = PickField("Kind", {None: "Any", "public": "Public", "secret": "Secret"}, menu=True)

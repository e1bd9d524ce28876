from typing import Any

from django import forms

from companion.forms import NameField, NumberField, PickField
from games import dice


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


class RollForm(forms.Form):
    expression = ExpressionField()
    secret = forms.BooleanField(required=False)


class OddsForm(forms.Form):
    expression = ExpressionField()
    target = NumberField("Target", -(10**15), 10**15, required=False)


class SaveForm(forms.Form):
    name = NameField("Call it", placeholder="Longsword")
    expression = ExpressionField()


class FilterForm(forms.Form):
    q = NameField("Dice or label", required=False)
    before = NumberField(high=2**31 - 1, required=False)

    def __init__(self, data: Any, names: dict[int, str]) -> None:
        super().__init__(data)
        self.fields["who"] = PickField("Rolled by", [(None, "Anyone"), *names.items()], menu=True)
        self.fields["kind"] = PickField("Kind", {None: "Any", "public": "Public", "secret": "Secret"}, menu=True)

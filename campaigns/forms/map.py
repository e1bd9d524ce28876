"""The fields for the lie of the land, a spot on the drawn map, and a pin."""

from collections.abc import Iterable

from django import forms

from campaigns.forms.base import Tick
from campaigns.map.spots import Spot
from campaigns.map.village import FEATURES
from campaigns.models import Pin
from campaigns.models.pins import ACROSS
from companion.forms import NumberField, PickField, PickManyField


def land_field(help_text: str, initial: Iterable[str] = ()) -> PickManyField:
    choices = {feature: feature.capitalize() for feature in FEATURES}
    return PickManyField("The lie of the land", choices, initial=list(initial), help_text=help_text)


def spot_field(spots: Iterable[Spot], *, otherwise: str) -> PickField:
    """They are numbered as the marks on the form's map are."""
    choices = [(spot.number, f"{mark}: {spot.where}") for mark, spot in enumerate(spots, 1)]
    field = PickField("Where", [(None, otherwise), *choices], menu=True)
    field.error_messages["invalid_choice"] = "Something else stands there now. Choose another spot."
    return field


def pin_fields(pin: Pin | None) -> dict[str, forms.Field]:
    def slider(label: str, at: int) -> NumberField:
        return NumberField(label, 0, ACROSS, initial=at, widget=forms.NumberInput({"type": "range"}))

    x, y = (pin.x, pin.y) if pin else (ACROSS // 2, ACROSS // 2)
    fields: dict[str, forms.Field] = {"x": slider("Across", x), "y": slider("Down", y)}
    if pin is None or pin.secret:
        fields["secret"] = Tick("Secret: only I see this pin", initial=pin is not None)
    return fields

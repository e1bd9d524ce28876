"""What the tavern asks."""

from typing import Any

from django import forms
from django.http import QueryDict

from companion.forms import NameField, NumberField, PickField
from games.engine import Game
from games.forms import NameForm
from games.tavern import house


class TableForm(NameForm):
    def __init__(self, game: Game[Any, Any], data: QueryDict | None, name: str) -> None:
        super().__init__(data, initial={"name": name})
        if len(game.seat_counts) > 1:
            self.fields["seats"] = PickField(
                "Seats",
                {count: str(count) for count in game.seat_counts},
                initial=house.seats_near(game, 4),
                help_text="Bots take any that stay empty.",
            )
        for option in house.options_of(game):
            self.fields[option.key] = PickField(
                option.label, option.choices, initial=option.default, required=option is not house.COACH
            )
        self.house_rules = [self[option.key] for option in house.options_of(game)]


class SeatForm(forms.Form):
    """One of `seat` and `swap` holds the seat's number."""

    name = NameField(required=False)
    seat = NumberField(required=False)
    swap = NumberField(required=False)


class PersonForm(forms.Form):
    person = NumberField(high=2**62)

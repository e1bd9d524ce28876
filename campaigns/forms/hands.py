"""Seats at the Cinch table, and a hand that was played with real cards."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import by_name
from campaigns.models import Guild
from campaigns.state.scene import Scene
from companion.forms import PickField
from games.cinch.house_rules import MAX_BID, MIN_BID
from games.cinch.result import POINT_NAMES, TRICKS
from games.cinch.seats import SEATS, team_of
from games.engine.deck import SUIT_SIGNS, SUITS

COMPASS = ("North", "East", "South", "West")


class SeatsForm(forms.Form):
    def __init__(self, data: QueryDict | None, scene: Scene, **more: forms.Field) -> None:
        super().__init__(data)
        self.fields.update(more)
        guilds = [(None, "A free seat"), *by_name(scene.guilds)]
        for seat, number in zip(SEATS, scene.era.seats, strict=True):
            self.fields[f"seat-{seat}"] = PickField(COMPASS[seat], guilds, menu=True, initial=number)

    @property
    def sides(self) -> list[list[forms.BoundField]]:
        return [[self[f"seat-{seat}"] for seat in SEATS if team_of(seat) == team] for team in (0, 1)]

    @property
    def other_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if not field.name.startswith("seat-")]

    def seats(self) -> list[Guild | None]:
        return [self.cleaned_data[f"seat-{seat}"] for seat in SEATS]


class RealHandForm(forms.Form):
    """Everything is one tap, and starts at its commonest value: the bidders took every point."""

    def __init__(self, data: QueryDict | None, scene: Scene) -> None:
        super().__init__(data)
        seated = {seat: guild.name for seat, guild in enumerate(scene.guilds_numbered(scene.seats))}
        bids = range(int(MIN_BID.read(scene.cinch_options)), MAX_BID + 1)
        takers = {"bidders": "Bidders", "others": "Others", "out": "Out"}
        self.fields = {
            "bidder": PickField("Who won the bid?", seated),
            "bid": PickField("The bid", {bid: str(bid) for bid in bids}),
            "trump": PickField("Trump", {suit: f"{SUIT_SIGNS[suit]} {name.title()}" for suit, name in SUITS.items()}),
            **{f"took-{key}": PickField(name, takers, initial="bidders") for key, name in POINT_NAMES.items()},
            **{
                f"tricks-{seat}": PickField(name, {count: str(count) for count in range(TRICKS + 1)}, initial=0)
                for seat, name in seated.items()
            },
            "higher_trump": PickField(
                "The bid failed. Which opponent played the higher trump?",
                [*seated.items(), ("neither", "Neither played one")],
                required=False,
            ),
        }

    @property
    def points(self) -> list[forms.BoundField]:
        return [self[f"took-{key}"] for key in POINT_NAMES]

    @property
    def tricks(self) -> list[forms.BoundField]:
        return [self[f"tricks-{seat}"] for seat in SEATS]

    def clean(self) -> None:
        data = self.cleaned_data
        taken = sum(data.get(f"took-{key}") == "bidders" for key in POINT_NAMES)
        if taken < data.get("bid", 0) and data.get("higher_trump") is None:
            self.add_error("higher_trump", "Choose one: that opponent tells the season.")

    def told(self) -> dict[str, Any]:
        data = self.cleaned_data
        teams = {"bidders": team_of(data["bidder"]), "others": 1 - team_of(data["bidder"]), "out": None}
        return {
            **{name: data[name] for name in ("bidder", "bid", "trump")},
            "takers": {key: teams[data[f"took-{key}"]] for key in POINT_NAMES},
            "tricks": [data[f"tricks-{seat}"] for seat in SEATS],
            "higher_trump": data["higher_trump"] if data["higher_trump"] in SEATS else None,
        }

"""Setting out on a deed, and the two ways to meet a threat or a goal."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.editions import edition_of
from campaigns.forms.base import EditForm
from campaigns.forms.heroes import ATTRIBUTE_NAMES
from campaigns.models import Hero
from campaigns.rules.deeds import Way
from campaigns.rules.worth import value_of
from campaigns.state import deeds
from campaigns.state.dangers import Danger
from campaigns.state.pools import circumstances_met, circumstances_of
from campaigns.state.scene import Scene
from companion.forms import NameField, PickField, PickManyField
from games.engine.deck import JOKERS


def way_fields(scene: Scene, ways: list[Way], prefix: str = "way") -> dict[str, forms.Field]:
    """None in a game without deeds."""
    fields: dict[str, forms.Field] = {}
    for place, way in enumerate(ways if edition_of(scene).has_deeds else ()):
        label = "One way to meet it" if place == 0 else "Another way"
        fields[f"{prefix}-{place}-phrase"] = NameField(label, required=False, initial=way["phrase"])
        fields[f"{prefix}-{place}-attribute"] = PickField(
            "It takes", ATTRIBUTE_NAMES, required=False, initial=way["attribute"]
        )
    return fields


def take_ways(data: dict[str, Any], ways: list[Way], prefix: str = "way") -> list[Way]:
    """Takes the fields of `way_fields` out of a form's data. What was left empty stays as it was."""
    return [
        Way(
            attribute=data.pop(f"{prefix}-{place}-attribute", None) or way["attribute"],
            phrase=data.pop(f"{prefix}-{place}-phrase", None) or way["phrase"],
        )
        for place, way in enumerate(ways)
    ]


class DangerForm(EditForm):
    """Edits a threat or a goal, with its two ways if the game has deeds."""

    def __init__(self, data: QueryDict | None, scene: Scene, danger: Danger, **fields: forms.Field) -> None:
        self.ways = deeds.ways_of(danger)
        ways = way_fields(scene, self.ways)
        values = {name: getattr(danger, name) for name in fields} | {name: way.initial for name, way in ways.items()}
        super().__init__(data, values, **fields, **ways)

    def edits(self) -> dict[str, Any]:
        changes = dict(self.changes)
        ways = take_ways(changes, self.ways)
        return changes if ways == self.ways else {**changes, "ways": ways}


class DeedForm(forms.Form):
    """Each hero and way is a button, so that one tap sets out."""

    def __init__(self, data: QueryDict | None, scene: Scene, against: Danger | Hero) -> None:
        super().__init__(data)
        rivals = against.guild if isinstance(against, Hero) else None
        self.guilds = [guild for guild in scene.my_guilds if guild != rivals and deeds.can_go(scene, guild)]
        heroes = [hero for guild in self.guilds for hero in deeds.free_heroes(scene, guild)]
        self.prospects = {hero: deeds.prospects(scene, hero, against) for hero in heroes}
        self.ways = {f"{one.hero.number}:{one.using}": one for every in self.prospects.values() for one in every}
        met = {aim for hero in heroes for aim in circumstances_met(scene, hero, against)}
        aims = {aim: aim for hero in heroes for aim in circumstances_of(scene, hero) if aim not in met}
        self.fields["way"] = PickField("Who goes, and how", dict.fromkeys(self.ways, ""))
        self.fields["circumstances"] = PickManyField("It counts as", aims)
        for guild in self.guilds:
            if not deeds.has_free_deed(scene, guild):
                codes = sorted((card.code for card in scene.hand_of(guild)), key=lambda c: (c in JOKERS, value_of(c)))
                label = "Give up a card for this deed" + f" ({guild.name})" * (len(self.guilds) > 1)
                field = PickField(label, {code: code for code in codes}, required=False, initial=codes[0])
                self.fields[f"card-{guild.number}"] = field

    @property
    def cards(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("card-")]

    def deed(self) -> dict[str, Any]:
        data = self.cleaned_data
        chosen = self.ways[data["way"]]
        card = data.get(f"card-{chosen.hero.guild.number}") or ""
        return {"hero": chosen.hero, "using": chosen.using, "card": card, "circumstances": data["circumstances"]}

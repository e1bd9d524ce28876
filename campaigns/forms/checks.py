"""A hero's check, with everything that one tap leaves out."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.http import urlencode

from campaigns.actions.pleas import yet_to_agree
from campaigns.actions.rolls import audiences, have_acted
from campaigns.editions import edition_of
from campaigns.models import Hero
from campaigns.rules import checks
from campaigns.state.dangers import Danger, target_of
from campaigns.state.pools import Attempt, circumstances_of, pool_of
from campaigns.state.scene import Scene
from companion.forms import NumberField, PickField, PickManyField

KEPT_WHILE_ASKING = ("using", "circumstances", "against", "target", "rival", "helpers", "audience")


def target_field(help_text: str = "", **options: Any) -> NumberField:
    usual = ", ".join(f"{name} {target}" for name, target in checks.TARGETS.items())
    return NumberField("Target", 1, 1000, help_text=help_text or f"{usual.capitalize()}.", **options)


def ways(scene: Scene, hero: Hero) -> dict[str, str]:
    """Each attribute and skill, with its dice."""
    named = {**{name: name.title() for name in checks.ATTRIBUTES}, **{s["name"]: s["name"] for s in hero.skills}}
    return {using: f"{name} ({pool_of(scene, Attempt(hero, using))})" for using, name in named.items()}


class CheckForm(forms.Form):
    def __init__(self, data: QueryDict | None, scene: Scene, hero: Hero, against: str = "") -> None:
        super().__init__(data)
        self.hero = hero
        acted = have_acted(scene)
        others = [other for other in scene.active_heroes if other != hero and not other.tied]
        faced: list[tuple[Any, str]] = [
            *((danger, f"{danger.name} ({target_of(danger)})") for danger in edition_of(scene).checks_against(scene)),
            ("number", "A target number"),
            *([("rival", "Another hero, in a contest")] if others and not edition_of(scene).has_deeds else []),
        ]
        self.rivals = {
            f"{other.number}:{using}": (Attempt(other, using), f"{other.name}: {wording}")
            for other in others
            for using, wording in ways(scene, other).items()
        }
        helpers = sorted(others, key=lambda other: other.guild != hero.guild)
        self.to_ask = yet_to_agree(scene, hero, helpers)
        first = against or PickField.key(hero.goal if hero.goal in dict(faced) else faced[0][0])
        target = scene.season.target if scene.season else None
        self.fields = {
            "using": PickField("With", ways(scene, hero), initial=hero.best_attribute),
            "circumstances": PickManyField("It counts as", {aim: aim for aim in circumstances_of(scene, hero)}),
            "against": PickField("Against", faced, initial=first),
            "target": target_field(required=False, initial=target),
            "rival": PickField(
                "Rival", {key: wording for key, (_, wording) in self.rivals.items()}, menu=True, required=False
            ),
            "helpers": PickManyField(
                "Helpers, a die each", [(helper, self._helper(helper, acted)) for helper in helpers]
            ),
            "audience": PickField("Who sees it", audiences(scene), initial="public"),
            "typed": NumberField("Rolled real dice? Type the total", -1000, 10_000, required=False),
            "rival_typed": NumberField("The rival's total, with real dice", -1000, 10_000, required=False),
        }

    def _helper(self, helper: Hero, acted: set[int]) -> str:
        if helper.number in acted:
            return f"{helper.name} (has acted)"
        return f"{helper.name} (ask {helper.guild.name})" if helper in self.to_ask else helper.name

    def take_up(self, choices: QueryDict) -> None:
        """Start from the choices that were made before asking for help."""
        for name in KEPT_WHILE_ASKING:
            if name in choices:
                many = isinstance(self.fields[name], PickManyField)
                self.initial[name] = choices.getlist(name) if many else choices[name]

    def choices(self) -> str:
        return urlencode({name: self[name].data for name in KEPT_WHILE_ASKING if self[name].data}, doseq=True)

    def attempt(self) -> Attempt:
        data = self.cleaned_data
        return Attempt(self.hero, data["using"], data["circumstances"], data["helpers"])

    def against(self) -> Danger | Attempt | int | None:
        data = self.cleaned_data
        if data["against"] == "rival":
            return self.rivals[data["rival"] or next(iter(self.rivals))][0]
        chosen: Danger | int | None = data["target"] if data["against"] == "number" else data["against"]
        return chosen

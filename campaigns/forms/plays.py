"""Choosing what some cards do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.card_effects import targets
from campaigns.models import Guild
from campaigns.rules.changes import Effect, Recruit
from campaigns.rules.worth import Worth
from campaigns.state.scene import Scene
from companion.forms import NameField, NumberField, PickField, PickManyField, ProseField


@dataclass(frozen=True)
class Choice:
    key: str
    wording: str
    obstacle: str
    fields: list[forms.BoundField]


class PlayForm(forms.Form):
    """Each effect has its own pick and name, which the page shows once that effect is chosen."""

    def __init__(
        self, data: QueryDict | None, scene: Scene, guild: Guild, effects: Sequence[Effect], worth: Worth
    ) -> None:
        super().__init__(data)
        self.effects, self.worth = effects, worth
        self.amounts = {effect.key: targets.true_amounts(scene, guild, effect, worth) for effect in effects}
        self.obstacles = {effect.key: targets.obstacle(scene, guild, effect) for effect in effects}
        first = next(key for key, obstacle in self.obstacles.items() if not obstacle)
        self.fields["effect"] = PickField("What happens", {effect.key: "" for effect in effects}, initial=first)
        self.fields["line"] = ProseField(
            "A line of story", rows=2, placeholder="Say it aloud, and write it if you like"
        )
        for effect in effects:
            picks = targets.picks(scene, guild, effect)
            if effect.aim in targets.SEVERAL and picks:
                self.fields[f"aim-{effect.key}"] = PickManyField(
                    targets.QUESTIONS[effect.aim], picks, initial=list(picks)[:1] if len(picks) == 1 else []
                )
            elif effect.aim and picks:
                question = targets.QUESTIONS[effect.aim]
                self.fields[f"aim-{effect.key}"] = PickField(
                    question, picks, menu=True, required=False, initial=next(iter(picks))
                )
            if targets.moves_own_gold(effect) and not self.obstacles[effect.key]:
                (most,) = self.amounts[effect.key]
                self.fields[f"most-{effect.key}"] = NumberField("How much gold?", 1, most, required=False, initial=most)
            if effect.thing or any(isinstance(change, Recruit) for change in effect.changes):
                usual = targets.usual_name(scene, effect) or "Leave it to the app"
                self.fields[f"name-{effect.key}"] = NameField("Called", required=False, placeholder=usual)

    @property
    def choices(self) -> list[Choice]:
        return [
            Choice(
                effect.key,
                effect.wording.format(*self.amounts[effect.key]),
                self.obstacles[effect.key],
                [self[name] for part in ("aim", "most", "name") if (name := f"{part}-{effect.key}") in self.fields],
            )
            for effect in self.effects
        ]

    def play(self) -> dict[str, Any]:
        key = self.cleaned_data["effect"]
        aim = self.cleaned_data.get(f"aim-{key}") or []
        name = self.cleaned_data.get(f"name-{key}", "")
        most = self.cleaned_data.get(f"most-{key}")
        return {
            # Someone who moves all that the cards allow leaves room for the storyteller to add one.
            **({"most": most} if most and most < self.worth.value else {}),
            "effect": key,
            "aim": [aim] if isinstance(aim, str) else aim,
            "name": name,
            "line": self.cleaned_data["line"],
        }

    def clean(self) -> None:
        """What was picked for an effect that was not chosen cannot be a mistake."""
        chosen = self.cleaned_data.get("effect")
        for name in [name for name in self.errors if "-" in name and name.partition("-")[2] != chosen]:
            del self.errors[name]

"""The preview of settling up, in which every amount can be amended."""

from dataclasses import replace
from hashlib import sha256

from django import forms
from django.http import QueryDict

from campaigns.actions.settling import Settlement, can_fall_sick, foretold, propose
from campaigns.forms.base import by_name
from campaigns.models import Guild, Hero
from campaigns.state.scene import Scene
from companion.forms import NumberField, PickManyField

MOST = 1_000_000


class SettlingForm(forms.Form):
    def __init__(self, data: QueryDict | None, scene: Scene) -> None:
        proposed = self.proposed = propose(scene)
        shown = scene.moment, proposed, [guild.gold for guild in scene.guilds], scene.standing_threats
        books = sha256(repr(shown).encode()).hexdigest()[:16]
        # Amounts from an older preview would quietly cancel whatever was played since.
        self.outdated = data is not None and data.get("books") != books
        super().__init__(None if self.outdated else data)
        threats = [(threat, f"{threat.name} ({threat.strength})") for threat in scene.standing_threats]
        self.fields = {
            "books": forms.CharField(widget=forms.HiddenInput, initial=books),
            **{f"gold-{g.number}": NumberField(g.name, -MOST, MOST, initial=n) for g, n in proposed.gold.items()},
            **{
                f"church-{c.number}": NumberField(f"{c.name} grows by", initial=n) for c, n in proposed.churches.items()
            },
            "hearths": NumberField(
                "Hearths lit, or lost if below 0", -999, 999, required=False, initial=proposed.toll.hearths
            ),
            "fund": NumberField("To the village fund", initial=proposed.fund),
            "sick": PickManyField("Who falls sick", by_name(can_fall_sick(scene)), initial=proposed.falling_sick),
            "carried": PickManyField("Threats that carry over", threats, initial=proposed.carried),
            "goals": PickManyField("Goals that stay open", by_name(proposed.goals), initial=proposed.goals),
        }
        self.tale = foretold(scene, proposed)

    @property
    def purses(self) -> list[tuple[Guild, list[str], forms.BoundField]]:
        return [(guild, lines, self[f"gold-{guild.number}"]) for guild, lines in self.proposed.reasons.items()]

    @property
    def churches(self) -> list[forms.BoundField]:
        return [self[f"church-{church.number}"] for church in self.proposed.churches]

    @property
    def falling_sick(self) -> list[Hero]:
        return self.cleaned_data.get("sick", []) if self.is_bound else self.proposed.falling_sick

    def settlement(self) -> Settlement:
        data = self.cleaned_data
        gold = {guild: data[f"gold-{guild.number}"] for guild in self.proposed.gold}
        churches = {church: data[f"church-{church.number}"] for church in self.proposed.churches}
        toll = self.proposed.toll
        toll = toll if data["hearths"] is None else replace(toll, hearths=data["hearths"])
        return Settlement(gold, churches, data["fund"], data["sick"], data["carried"], data["goals"], {}, toll)

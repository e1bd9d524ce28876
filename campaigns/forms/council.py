"""A motion of the table's own."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.editions import agenda
from campaigns.editions.agenda import Proposal
from campaigns.forms.base import by_name
from campaigns.rules import clauses
from campaigns.rules.clauses import MOST, WHO, AnyClause, Figure, Terms, Who
from campaigns.rules.motions import MOST_LAWS
from campaigns.state.laws import laws
from campaigns.state.scene import Scene
from companion.forms import NameField, NumberField, PickField

ROWS = 3
ONCE = {
    "pay": "Who pays this much gold",
    "share": "Who pays this percentage of its gold",
    "gain": "Who gains this much gold",
    "honour": "Who gains this much renown",
    "shame": "Who loses this much renown",
    "arm": "Who has this many more dice for its best hero",
    "detain": "Who must do without its best hero",
    "light": "The village gains this many hearths",
    "clear": "The village loses this many hearths",
    "weaken": "The strongest threat loses this much",
    "threat": "A threat of this strength comes",
    "sickness": "A sickness of this strength comes",
    "cure": "Every hero is made well",
    "forgive": "Every favour is forgiven",
}
NEED_NO_NUMBER = ("detain", "cure", "forgive")
RULES = {
    f"{figure}:{sign}": "As a law: " + str(clauses.Adjust(figure, sign)).replace("1", "…")
    for figure in Figure
    for sign in (-1, 1)
    if sign > 0 or figure not in clauses.FROM_NOTHING
}


class MotionForm(forms.Form):
    def __init__(self, data: QueryDict | None, scene: Scene) -> None:
        super().__init__(data)
        self.scene, standing = scene, laws(scene)
        whos: dict[str, str] = {who: words.capitalize() for who, words in WHO.items()}
        self.fields["title"] = NameField("The motion")
        self.fields["pitch"] = NameField("The case for it, in a line", required=False)
        self.fields["kind"] = PickField("It is", {"decree": "A decree, once", "law": "A law"}, initial="decree")
        for row in range(ROWS):
            self.fields[f"what-{row}"] = PickField(
                "What it does", {"": "Nothing in the books", **ONCE, **RULES}, menu=True
            )
            self.fields[f"who-{row}"] = PickField("Who", whos, menu=True, required=False)
            self.fields[f"size-{row}"] = NumberField("How much", 1, MOST, required=False)
        self.fields["to"] = PickField("Gold that is paid goes to", {"": "Nobody", "wall": "A wall", **whos}, menu=True)
        if standing:
            none = [(None, "None" if len(standing) < MOST_LAWS else "The oldest, if this is a law")]
            self.fields["ends"] = PickField("The law that it ends", [*none, *by_name(standing)], menu=True)

    @property
    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"{part}-{row}"] for part in ("what", "who", "size")] for row in range(ROWS)]

    def clean(self) -> None:
        data = self.cleaned_data
        for row in range(ROWS):
            what = data.get(f"what-{row}")
            if what and what not in NEED_NO_NUMBER and data.get(f"size-{row}", 1) is None:
                self.add_error(f"size-{row}", "Say how much.")
            if what in RULES and data.get("kind") == "decree":
                self.add_error(f"what-{row}", "That changes a rule, so make the motion a law.")

    def proposal(self) -> Proposal:
        data = self.cleaned_data
        rows = [(data[f"what-{row}"], data[f"who-{row}"] or Who.EVERYONE, data[f"size-{row}"]) for row in range(ROWS)]
        parts = tuple(self._clause(*row) for row in rows if row[0])
        return agenda.proposal_of(
            self.scene, Terms("own", data["kind"], data["title"], data["pitch"], parts), data.get("ends")
        )

    def _clause(self, what: str, who: Who, size: int) -> AnyClause:
        if what in RULES:
            figure, sign = what.split(":")
            return clauses.Adjust(Figure(figure), size * int(sign))
        to, title = self.cleaned_data["to"], self.cleaned_data["title"]
        purpose: dict[str, Any] = {"wall": True} if to == "wall" else {"to": to or None}
        size = size or 1
        made: dict[str, AnyClause] = {
            "pay": clauses.Pay(who, gold=size, **purpose),
            "share": clauses.Pay(who, percent=size, **purpose),
            "gain": clauses.Gain(who, size),
            "honour": clauses.Honour(who, size),
            "shame": clauses.Honour(who, -size),
            "arm": clauses.Arm(who, size),
            "detain": clauses.Detain(who),
            "light": clauses.Hearths(size),
            "clear": clauses.Hearths(-size),
            "weaken": clauses.Weaken(size),
            "threat": clauses.Bring(title, "monsters", size),
            "sickness": clauses.Bring(title, "sickness", size),
            "cure": clauses.Cure(),
            "forgive": clauses.Forgive(),
        }
        return made[what]

"""Heroes and their items."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, takewhile, zip_longest
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import EditForm, by_name
from campaigns.models import Hero, Item
from campaigns.rules.checks import ATTRIBUTES, Bonus, Skill
from campaigns.rules.ideas import HeroIdea
from campaigns.state.asides import for_editing
from campaigns.state.scene import Scene
from companion.forms import NameField, NumberField, PickField, ProseField

MAX_SCORE = 20
MAX_BONUS = 50
MAX_ROWS = 20
ATTRIBUTE_NAMES = {attribute: attribute.title() for attribute in ATTRIBUTES}
NAMED_BY = {"skill": "name", "bonus": "aim"}
BONUS_KINDS = {"dice": "Magical dice", "pips": "Crafted pips"}


class RowsForm(EditForm):
    """Skills and bonuses are rows of fields, named `skill-0-name` and so on. A row with no name is left out."""

    def rows(self, group: str, *parts: str) -> Iterator[list[forms.BoundField]]:
        for row in takewhile(lambda row: f"{group}-{row}-{parts[0]}" in self.fields, count()):
            yield [self[f"{group}-{row}-{part}"] for part in parts]

    @property
    def bonus_rows(self) -> list[list[forms.BoundField]]:
        return list(self.rows("bonus", "amount", "kind", "aim"))

    @property
    def bonuses_in_view(self) -> int:
        """How many rows show. The spare ones after them are folded away."""
        rows = enumerate(self.bonus_rows, 1)
        return max((place for place, row in rows if row[-1].value() or any(f.errors for f in row)), default=1)

    def values(self, group: str, *parts: str) -> list[dict[str, Any]]:
        """As they stand now, with this person's changes on top."""
        now = {**self.current, **self.changes}
        rows = [dict(zip(parts, (now[field.name] for field in row), strict=True)) for row in self.rows(group, *parts)]
        return [row for row in rows if row[parts[0]]]

    def bonuses(self) -> list[Bonus]:
        rows = self.values("bonus", "aim", "kind", "amount")
        return [Bonus(kind=row["kind"], amount=row["amount"], aim=row["aim"]) for row in rows if row["amount"]]


def aim_field(*, required: bool = True) -> NameField:
    field = NameField("To", required=required, placeholder="Body, a skill, or “against goblins”")
    field.widget.attrs["list"] = "aims"
    return field


def _rows_sent(data: QueryDict | None, group: str) -> int:
    """More than there are now, if someone else has removed some since the form was opened."""
    return sum(f"{group}-{row}-{NAMED_BY[group]}" in (data or ()) for row in range(MAX_ROWS))


def _bonus_rows(bonuses: Sequence[Bonus], spare: int) -> tuple[dict[str, Any], dict[str, forms.Field]]:
    values: dict[str, Any] = {}
    fields: dict[str, forms.Field] = {}
    blanks = [Bonus(kind="dice", amount=1, aim="")] * min(spare, MAX_ROWS - len(bonuses))
    for row, bonus in enumerate([*bonuses, *blanks]):
        values |= {f"bonus-{row}-{part}": value for part, value in bonus.items()}
        fields[f"bonus-{row}-amount"] = NumberField("Plus", -MAX_BONUS, MAX_BONUS, required=False)
        fields[f"bonus-{row}-kind"] = PickField("Kind", BONUS_KINDS, menu=True)
        fields[f"bonus-{row}-aim"] = aim_field(required=False)
    return values, fields


class HeroForm(RowsForm):
    """A hero who is off budget gets a warning on the page, and is saved all the same."""

    def __init__(
        self,
        data: QueryDict | None,
        sheet: Mapping[str, Any],
        bonuses: Sequence[Bonus] | None = None,
        **more: forms.Field,
    ) -> None:
        """With `bonuses`, it also asks for the item that a new hero starts with."""
        values = dict(sheet)
        fields: dict[str, forms.Field] = {
            "name": NameField("Name"),
            "occupation": NameField("Occupation", required=False, placeholder="Knight, liar…"),
            "drive": NameField("What drives them", required=False),
            **{name: NumberField(label, 1, MAX_SCORE) for name, label in ATTRIBUTE_NAMES.items()},
            **more,
        }
        rows = range(min(MAX_ROWS, max(2, len(sheet["skills"]) + (bonuses is None), _rows_sent(data, "skill"))))
        for row, skill in zip_longest(rows, sheet["skills"][:MAX_ROWS], fillvalue=Skill(name="", attribute="body")):
            values |= {f"skill-{row}-{part}": value for part, value in dict(skill).items()}
            fields[f"skill-{row}-name"] = NameField("Skill", required=False, placeholder="Anything they are good at")
            fields[f"skill-{row}-attribute"] = PickField("It rolls", ATTRIBUTE_NAMES)
        if bonuses is not None:
            bonus_values, bonus_fields = _bonus_rows(bonuses, 2 - len(bonuses))
            values |= bonus_values
            fields |= {"item": NameField("The item that made them a hero", required=False), **bonus_fields}
        super().__init__(data, values, **fields)

    @classmethod
    def new(
        cls, data: QueryDict | None, idea: HeroIdea | None, prices: Mapping[str, str], forebears: Sequence[Hero]
    ) -> "HeroForm":
        sheet: dict[str, Any] = {"name": "", "occupation": "", **dict(zip(ATTRIBUTES, (3, 3, 2, 2), strict=True))}
        sheet |= {"skills": [], "item": "", "price": "", "drive": "", "heir_of": None}
        if idea:
            sheet |= {"name": idea.name, "occupation": idea.occupation, "skills": idea.skills, "item": idea.item}
            sheet |= idea.attributes
        more = {"price": PickField("How they come", prices)} if prices else {}
        if forebears:
            more["heir_of"] = PickField("Heir of", [(None, "Nobody"), *by_name(forebears)], menu=True)
        form = cls(data, sheet, [idea.bonus] if idea else [], **more)
        form.fields.pop("seen")
        form.fields["name"].widget.attrs["autofocus"] = not (idea or data)
        return form

    def suggest(self, sheet: Mapping[str, Any]) -> None:
        """Fill in a new hero's drive, forebear and skills."""
        self.initial.update({name: sheet[name] for name in ("drive", "heir_of") if name in sheet})
        for row, skill in enumerate(sheet.get("skills", ())):
            self.initial.update({f"skill-{row}-{part}": value for part, value in skill.items()})

    @classmethod
    def editing(cls, data: QueryDict | None, scene: Scene, hero: Hero) -> "HeroForm":
        sheet = for_editing(scene, hero, "name", "occupation", "drive", "epithet", *ATTRIBUTES, "skills", "note")
        form = cls(data, sheet, epithet=NameField("Epithet", required=False), note=ProseField("Notes", rows=2))
        form.versions_of = hero.number
        return form

    @property
    def scores(self) -> list[forms.BoundField]:
        return [self[attribute] for attribute in ATTRIBUTES]

    @property
    def skill_rows(self) -> list[list[forms.BoundField]]:
        return list(self.rows("skill", "name", "attribute"))

    def clean(self) -> None:
        super().clean()
        names = [skill["name"].casefold() for skill in self.values("skill", "name")]
        if len(set(names)) < len(names) or set(names) & set(ATTRIBUTES):
            raise forms.ValidationError("Give each skill a name of its own, other than Body, Mind, Faith or Luck.")
        if self.bonuses() and not self.cleaned_data.get("item") and "item" not in self.errors:
            self.add_error("item", "Name the item that gives the bonus.")

    def sheet(self, *, changes_only: bool) -> dict[str, Any]:
        source = self.changes if changes_only else self.cleaned_data
        plain = ("name", "occupation", "drive", "epithet", "heir_of", *ATTRIBUTES, "note")
        sheet = {name: source[name] for name in plain if name in source}
        return {**sheet, "skills": self.values("skill", "name", "attribute")}


class ItemForm(RowsForm):
    def __init__(self, data: QueryDict | None, item: Item | None) -> None:
        bonuses = item.bonuses if item else []
        values, fields = _bonus_rows(bonuses, max(2, _rows_sent(data, "bonus") - len(bonuses)))
        super().__init__(data, {"name": item.name if item else "", **values}, name=NameField("Name"), **fields)

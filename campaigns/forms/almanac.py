"""An entry of the almanac, and who may read it."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import TextForm, by_name, form_of
from campaigns.models import Lore
from campaigns.models.almanac import MOST_LABELS
from campaigns.state.scene import Scene
from companion.forms import NameField, PickField, PickManyField, ProseField

AUDIENCES = {"everyone": "Everyone", "me": "Only me", "guilds": "Me and chosen guilds"}
EDITORS = {"readers": "Whoever can read it", "me": "Only me"}
LABELS = ("aliases", "tags")
Fields = dict[str, forms.Field]


class LabelsField(forms.CharField):
    """Short names with commas between them. It cleans to a list."""

    def __init__(self, label: str, *, placeholder: str, prefix: str = "") -> None:
        super().__init__(label=label, required=False)
        self.prefix, self.drawn = prefix, list[str]()
        self.widget.attrs.update(autocomplete="off", placeholder=placeholder)

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        if value == self.prepare_value(self.drawn):
            return self.drawn  # an imported alias may hold a comma of its own
        typed = [part.strip().removeprefix(self.prefix) for part in (value or "").split(",") if part.strip()]
        if len(typed) > MOST_LABELS:
            raise forms.ValidationError(f"That is {len(typed)} of them, and the limit is {MOST_LABELS}.")
        return list(dict.fromkeys(filter(None, map(NameField(required=False).clean, typed))))


def _entry_fields() -> Fields:
    return {
        "kind": PickField("A", Lore.Kind.choices),
        "name": NameField("Name"),
        "text": ProseField("What is known", rows=5, placeholder="Type [[ to link to someone or somewhere."),
        "aliases": LabelsField("Also called", placeholder="Old Pike, The Gatekeeper"),
        "tags": LabelsField("Tags", placeholder="marsh, suspect", prefix="#"),
    }


def _sharing_fields(scene: Scene) -> Fields:
    guilds = by_name(guild for guild in scene.guilds if not guild.ghost and guild.runner != scene.me)
    audiences = {key: words for key, words in AUDIENCES.items() if guilds or key != "guilds"}
    return {
        "seen_by": PickField("Who can read it", audiences, required=False),
        **({"guilds": PickManyField("Which guilds", guilds)} if guilds else {}),
        "edited_by": PickField("Who can edit it", EDITORS, required=False),
    }


def new_entry_form(data: QueryDict | None, scene: Scene, asked: QueryDict) -> forms.Form:
    """`asked` is the query of the link that opened it."""
    form = form_of(data, **_entry_fields(), **_sharing_fields(scene))
    kind = asked.get("kind") if asked.get("kind") in Lore.Kind.values else Lore.Kind.PERSON
    form.initial = {"kind": kind, "seen_by": "me" if "private" in asked else "everyone", "edited_by": "readers"}
    form.initial |= {name: asked[name] for name in ("name", "text") if name in asked}
    return form


def entry_form(data: QueryDict | None, scene: Scene, lore: Lore) -> TextForm:
    fields = _entry_fields()
    for name, field in fields.items():
        if isinstance(field, LabelsField):
            field.drawn = getattr(lore, name)
    return TextForm(data, scene, lore, **fields)


def sharing_form(data: QueryDict | None, scene: Scene, lore: Lore) -> forms.Form:
    form = form_of(data, **_sharing_fields(scene))
    form.fields["seen_by"].required = True
    form.initial = {
        "seen_by": "guilds" if lore.shown_to else "me" if lore.secret else "everyone",
        "guilds": lore.shown_to,
        "edited_by": "me" if lore.locked else "readers",
    }
    return form


def sharing(data: dict[str, Any]) -> dict[str, Any]:
    """What was chosen, as the actions take it."""
    return {
        "secret": data["seen_by"] in ("me", "guilds"),
        "guilds": data.get("guilds", []) if data["seen_by"] == "guilds" else [],
        "locked": data["edited_by"] == "me",
    }

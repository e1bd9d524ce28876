"""Records as the journal writes them down."""

from functools import cache
from typing import Any, cast

import msgspec
from django.apps import apps
from django.db.models import Field

from campaigns.models.campaign import Changeable
from campaigns.models.numbering import number_of
from campaigns.state.records import references
from campaigns.state.scene import Scene


def as_stored(value: object) -> Any:
    """A copy made of what a JSON column gives back: lists for tuples, and dicts for structs."""
    return msgspec.json.decode(msgspec.json.encode(value))


@cache
def told_fields(model: type[Changeable]) -> dict[str, "Field[Any, Any]"]:
    hidden = ("id", "campaign", *model.untold)
    return {field.name: field for field in model._meta.concrete_fields if field.name not in hidden}


def told_values(record: Changeable) -> dict[str, Any]:
    """A record's fields as the journal keeps them: JSON values, with other records as their numbers."""
    values = {name: getattr(record, field.attname) for name, field in told_fields(type(record)).items()}
    for key in references(type(record)):
        if values[key.name] is not None:
            values[key.name] = number_of(values[key.name])
    return cast(dict[str, Any], as_stored(values))


def kind_of(record: Changeable) -> str:
    return str(record._meta.model_name)


def record_of(scene: Scene, kind: str, number: int) -> Changeable:
    return scene.campaign if kind == "campaign" else scene.get(apps.get_model("campaigns", kind), number)

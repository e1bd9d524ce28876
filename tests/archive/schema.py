"""The JSON Schema that is published as docs/archive.schema.json."""

import json
from inspect import cleandoc
from typing import Any

import msgspec

from campaigns.archive.format import KINDS, Archive
from campaigns.archive.records import Village
from campaigns.models import Campaign


def published_schema() -> str:
    """Records and their fields are described in their models' own words."""
    schema = msgspec.json.schema(Archive)
    kinds: list[tuple[Any, Any]] = [(Campaign, Village), *KINDS.values()]
    for model, struct in kinds:
        described = schema["$defs"][struct.__name__]
        if not model.__doc__.startswith(f"{model.__name__}("):  # what Django gives a model that has no docstring
            described.setdefault("description", cleandoc(model.__doc__))
        for field in model._meta.concrete_fields:
            if field.help_text and field.name in described["properties"]:
                own = described["properties"][field.name]
                own["description"] = f"{own.get('description', '')} {field.help_text}".strip()
    return json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}, indent=2) + "\n"

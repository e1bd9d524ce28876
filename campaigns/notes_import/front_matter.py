"""The properties at the top of a note.

Real vaults are full of front matter that is not valid YAML, such as a template's placeholders. So each property that
we want is read by itself, and one that cannot be parsed is taken as it was typed.
"""

import re

import yaml

_BLOCK = re.compile(r"\A\s*---[ \t]*\n(?P<body>(?:[^\n]*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_PROPERTY = re.compile(r"^(?P<key>[^\s:#-][^:\n]{0,80}):(?P<value>[^\n]*(?:\n(?:[ \t-][^\n]*|(?=\n)))*)", re.MULTILINE)
_LONGEST = 4000


class FrontMatter:
    def __init__(self, note: str) -> None:
        block = _BLOCK.match(note)
        found = list(_PROPERTY.finditer(block["body"])) if block else []
        self._typed = {one["key"].strip(" \"'").lower(): one["value"][:_LONGEST] for one in found}
        # Prose between two rules has no properties, and stays.
        self.rest = note[block.end() :] if block and (found or not block["body"].strip()) else note

    def values(self, *keys: str, split: str = "") -> list[str]:
        """Of all these properties. `split` is a pattern that parts a single value, as in `tags: one, two`."""
        values: list[str] = []
        for typed in (self._typed[key] for key in keys if key in self._typed):
            value = _parsed(typed)
            values += _flat(value) if isinstance(value, list) else re.split(split, value) if split else [value]
        return [value.strip() for value in values if value.strip()]


def _parsed(typed: str) -> str | list[object]:
    """Every value is read as text, so `title: 1984` and `tags: [no]` stay as they are."""
    unhashed = re.sub(r"(?<=[\s\[,])#(?=\w)", "", typed) if re.match(r"[\s\[-]*#\w", typed) else typed
    try:
        value = yaml.load(f"key: {unhashed}".replace("\t", "  "), yaml.BaseLoader)["key"]
    except (yaml.YAMLError, RecursionError, ValueError):
        lines = [line.strip().removeprefix("- ").strip("\"'") for line in typed.strip().split("\n")]
        return list(lines) if typed.strip().startswith("- ") else lines[0]
    return value if isinstance(value, str | list) else ""


def _flat(values: list[object]) -> list[str]:
    """To YAML, an unquoted `[[Link]]` is a list within a list."""
    for _ in range(2):
        values = [part for value in values for part in (value if isinstance(value, list) else [value])][:_LONGEST]
    return [value for value in values if isinstance(value, str)]

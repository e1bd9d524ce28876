"""The properties at the top of a note.

Real vaults are full of front matter that is not valid YAML, such as a template's placeholders. So each property that
we want is read by itself, and one that cannot be parsed is taken as it was typed.
"""

import json
import re
from contextlib import suppress
from textwrap import dedent

import yaml

# A template's script may come first. Site generators put TOML between rows of plus signs.
_BLOCK = re.compile(
    r"\A\s*(?:<%\*(?s:.{0,4000}?)%>\s*)?(?P<fence>---|\+\+\+)[ \t]*\n"
    r"(?P<body>(?:[^\n]*\n)*?)(?:(?P=fence)|\.\.\.)[ \t]*(?:\n|\Z)"
)
_PROPERTY = re.compile(
    r"^(?P<key>[^\s:#-][^:\n]{0,80}):(?P<value>[^\n]*(?:\n(?:[ \t\]-][^\n]*|(?=\n)))*)", re.MULTILINE
)
_TOML_KEY = re.compile(r"^([\w-]+) *= *", re.MULTILINE)
_SENTENCE = re.compile(r"^\w[^:\n]*$", re.MULTILINE)
_LONGEST = 4000


class FrontMatter:
    def __init__(self, note: str) -> None:
        block = _BLOCK.match(note)
        body = _as_yaml(block["body"], block["fence"]) if block else ""
        found = list(_PROPERTY.finditer(body))
        self._typed = {one["key"].strip(" \"'").lower(): one["value"][:_LONGEST] for one in found}
        # Prose between two rules stays, even if it has a colon in it.
        is_prose = len(_SENTENCE.findall(body)) >= max(1, len(found)) or (not found and _has_words(body))
        self.rest = note[block.end() :] if block and not is_prose else note

    def values(self, *keys: str, split: str = "") -> list[str]:
        """Of all these properties. `split` is a pattern that parts a single value, as in `tags: one, two`."""
        values: list[str] = []
        for typed in (self._typed[key] for key in keys if key in self._typed):
            value = _parsed(typed)
            values += _flat(value) if isinstance(value, list) else re.split(split, value) if split else [value]
        return [value.strip() for value in values if value.strip()]


def _as_yaml(body: str, fence: str) -> str:
    """With each property at the start of a line, which is not so in JSON or in YAML that is indented."""
    if fence == "+++":
        return _TOML_KEY.sub(r"\1: ", body)
    with suppress(ValueError, RecursionError):
        if isinstance(properties := json.loads(body), dict):
            return "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in properties.items())
    return dedent(body)


def _has_words(body: str) -> bool:
    """Other than YAML's comments."""
    return any(line.strip() and not line.startswith("#") for line in body.split("\n"))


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

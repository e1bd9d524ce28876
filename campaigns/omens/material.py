"""The plots and lines in data/, read once."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from campaigns.rules.deeds import Way
from campaigns.rules.troubles import Suggestion

DATA = Path(__file__).with_name("data")
LAST_STAND = "last_stand"

Lines = dict[str, str]
"""Each under a key, which a told omen stores so that the line is not used again."""


class Plot(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    goal: dict[str, str]
    made: str
    set: str
    turn: str
    mercy: str
    sting: str
    trouble: dict[str, str] = {}
    """The last stand's plots have none."""


def suggestion(written: Mapping[str, str]) -> Suggestion:
    """A trouble or a goal is written as its name, and a phrase under each of two attributes."""
    ways = [Way(attribute=key, phrase=phrase) for key, phrase in written.items() if key != "name"]
    return Suggestion(name=written["name"], ways=ways)


@cache
def plots(deck: str) -> dict[str, Plot]:
    return msgspec.toml.decode((DATA / f"{deck}.toml").read_bytes(), type=dict[str, Plot])


@cache
def tables(name: str) -> dict[str, dict[str, Any]]:
    return msgspec.toml.decode((DATA / f"{name}.toml").read_bytes(), type=dict[str, dict[str, Any]])

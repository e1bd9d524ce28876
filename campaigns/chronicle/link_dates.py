"""When each `[[Name]]` was typed. A link means whoever had the name then, however often its text is edited later."""

from collections import defaultdict

from campaigns.chronicle.links import LINK
from campaigns.chronicle.moments import standing_entries
from campaigns.chronicle.plain_letters import name_key
from campaigns.journal.traits import actions_where
from campaigns.models.numbering import number_of
from campaigns.state.scene import Scene


def link_dates(scene: Scene) -> dict[tuple[int, str], list[int]]:
    """For a record's number and a name's key, the journal entries that put that link into one of the record's texts."""
    dates: dict[tuple[int, str], list[int]] = defaultdict(list)
    subjects: dict[int, int] = {}
    repeating = actions_where(lambda traits: traits.takes_census)
    entries = standing_entries(scene).exclude(action__in=repeating).filter(changes__icontains="[[")
    for entry, changes in entries.values_list("id", "changes"):
        for change in changes:
            number, after = change["number"], change["after"]
            if change["kind"] == "aside":
                number = subjects.setdefault(number, after.get("subject", number))
            for key in _linked_in(after) - _linked_in(change["before"] or {}):
                if change["kind"] != "aside" or (number, key) not in dates:
                    dates[number, key].append(number_of(entry))
    return dates


def _linked_in(values: dict[str, object]) -> set[str]:
    texts = (value for value in values.values() if isinstance(value, str))
    return set(map(name_key, {link["name"] for text in texts for link in LINK.finditer(text)}))

"""The index. It learns a name only when the book prints it, so it can hold no secret that the pages do not."""

from typing import Any

from campaigns.chronicle.names import Register
from campaigns.chronicle.plain_letters import name_key
from campaigns.events.wording import ARTICLES
from campaigns.models import Hero


class Index:
    def __init__(self, register: Register, *, of_many_eras: bool) -> None:
        self.register, self.of_many_eras = register, of_many_eras
        self._entries: dict[str, dict[str, str]] = {}

    def key(self, number: int, name: str) -> str:
        """Each hero has an entry. Other things of one name share theirs, as wolves may come many times."""
        thing = self.register.things.get(number)
        if thing and thing.model is Hero:
            key, name, note = str(number), thing.name, self._whose(number, thing.guild)
        else:
            name, note = _filed(name), ""
            key = f"name {name_key(name)}"
        self._entries.setdefault(key, {"key": key, "name": name, "note": note})
        return key

    def linked(self, name: str, at: int) -> str | None:
        """For a `[[Name]]` in a text of the record numbered `at`."""
        meant = self.register.meant(name, at)
        return self.key(meant[0].number, meant[0].name_at(at)) if meant else None

    def entries(self) -> list[dict[str, Any]]:
        ordered = sorted(self._entries.values(), key=lambda entry: name_key(entry["name"]))
        return [{**entry, "letter": _letter(entry["name"])} for entry in ordered]

    def _whose(self, hero: int, guild: int | None) -> str:
        if self.of_many_eras:
            return f"era {self.register.moments.of(hero).era.ordinal}"
        return self.register.things[guild].name_at(hero) if guild else ""


def _filed(name: str) -> str:
    """“the drowned chapel” is filed as “Drowned chapel”."""
    first, _, rest = name.partition(" ")
    name = rest if rest and f"{first.capitalize()} " in ARTICLES else name
    return name[:1].upper() + name[1:]


def _letter(name: str) -> str:
    first = name_key(name)[:1]
    return first.upper() if first.isalpha() else ""

"""Where links lead: to the site's pages, or to a place within a book."""

from collections import defaultdict
from collections.abc import Iterable
from urllib.parse import urlencode

from campaigns.chronicle.names import Register
from campaigns.chronicle.telling import Telling
from campaigns.state.addresses import url
from campaigns.state.scene import Scene


class OnSite:
    """A name is looked up when its link is followed, so showing a text costs no query."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def of_record(self, number: int, moment: int | None = None) -> str:
        return url(self.scene, "life", number) if self.scene.me else ""

    def of_name(self, name: str, moment: int | None) -> str:
        asked = {"name": name} if moment is None else {"name": name, "at": moment}
        return f"{url(self.scene, 'named')}?{urlencode(asked)}" if self.scene.me else ""


class InBook:
    """A name that a text links to, and that has no place of its own in the book, gets one in a list at the end."""

    def __init__(self, register: Register, tellings: Iterable[Telling]) -> None:
        self.register = register
        self.eras: dict[int, list[int]] = defaultdict(list)
        self.also_named: dict[int, str] = {}
        """Filled in as the book is written. Each has its name as it was then."""
        for telling in tellings:
            for number in telling.introduced:
                self.eras[number].append(telling.era.number)

    def of_record(self, number: int, moment: int | None = None) -> str:
        eras = self.eras.get(number)
        return f"#in-{max((era for era in eras if era <= (moment or 0)), default=eras[0])}-{number}" if eras else ""

    def of_name(self, name: str, moment: int | None) -> str:
        meant = self.register.meant(name, moment or 0)
        if not meant:
            return ""
        thing = meant[0]
        if thing.number in self.eras:
            return self.of_record(thing.number, moment)
        self.also_named.setdefault(thing.number, thing.name_at(moment or 0))
        return f"#named-{thing.number}"

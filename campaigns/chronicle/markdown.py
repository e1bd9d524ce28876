"""Writing Markdown notes: safe file names, links between them, and text that stays text."""

import json
import re
from collections.abc import Iterable, Mapping
from urllib.parse import quote

from campaigns.chronicle.links import Link, Picture
from campaigns.chronicle.moments import told_seasons
from campaigns.chronicle.names import Register
from campaigns.chronicle.plain_letters import fold
from campaigns.chronicle.vault_prose import escaped, rewritten
from campaigns.models import Building, Guild, Hero, Item, Lore, Record
from campaigns.pictures.store import pictures_of
from campaigns.state.scene import Scene

FOLDERS: dict[type[Record], str] = {
    Guild: "Guilds",
    Hero: "Heroes",
    Lore: "People and places",
    Building: "Buildings",
    Item: "Items",
}
# Well inside a file name's 255 bytes, and short enough for a path on Windows.
MOST_BYTES = 90
# What Windows or macOS forbids in a file name, and what would break a link in Obsidian.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*#^\[\]%;`]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


def plain(text: str) -> str:
    return escaped(" ".join(text.split()))


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def section(heading: str, *blocks: str, level: str = "##") -> str:
    return "\n\n".join([f"{level} {heading}", *filter(None, blocks)]) if any(blocks) else ""


def note(title: str, facts: Mapping[str, object], *blocks: str) -> str:
    """The front matter's values are written as JSON, which is also YAML."""
    front = "".join(
        f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in {"title": title, **facts}.items()
    )
    return "\n\n".join(filter(None, [f"---\n{front}---", f"# {plain(title)}", *blocks])) + "\n"


def file_name(name: str) -> str:
    safe = " ".join(_UNSAFE.sub(" ", name).split()).encode()[:MOST_BYTES].decode(errors="ignore").strip(". ")
    return f"_{safe}" if _DEVICE.match(safe) else safe or "Unnamed"


class Layout:
    """Where each note is. All are one folder deep, so a link reads the same from any of them."""

    def __init__(self, scene: Scene, register: Register) -> None:
        self.register = register
        self.paths: dict[int, str] = {}
        self.pictures: dict[str, str] = {}
        """The path of each that a note has shown so far, by its digest."""
        self._stored = dict(pictures_of(scene.campaign).values_list("digest", "content_type"))
        self._taken: set[str] = set()
        eras = register.moments.eras
        self._place(0, "Village", scene.campaign.name)
        for era in eras.values():
            self._place(era.number, "Eras", f"{era.ordinal:02} {era.title}")
        for season in told_seasons(scene).defer("story"):
            order = f"{eras[season.era_id].ordinal:02}-{season.ordinal:02}"
            self._place(season.number, "Seasons", f"{order} {season.title or season.date_name}")
        for thing in register.things.values():
            self._place(thing.number, FOLDERS[thing.model], thing.name)

    def address(self, number: int) -> str:
        # Obsidian decodes only some escapes, so nothing else is encoded.
        return "../" + re.sub(r"[ ()]", lambda found: quote(found[0]), self.paths[number])

    def link(self, number: int, words: str) -> str:
        return f"[{plain(words)}]({self.address(number)})" if number in self.paths else plain(words)

    def picture(self, digest: str, words: str = "") -> str:
        if digest not in self._stored:
            return ""
        self.pictures[digest] = f"Pictures/{digest}.{self._stored[digest].removeprefix('image/')}"
        return f"![{plain(words)}](../{self.pictures[digest]})"

    def prose(self, text: str, at: int) -> str:
        """`at` is the number of the text's record."""

        def write_link(link: Link | Picture) -> str:
            if isinstance(link, Picture):
                return self.picture(link.digest, link.words)
            meant = self.register.meant(link.name, at)
            return self.link(meant[0].number, link.words) if meant else plain(link.words)

        return rewritten(text, write_link)

    def _place(self, number: int, folder: str, name: str) -> None:
        """Windows and macOS ignore case, so names that are nearly the same get the record's number."""
        path = f"{folder}/{file_name(name)}"
        while fold(path) in self._taken:
            path += f" ({number})"
        self._taken.add(fold(path))
        self.paths[number] = f"{path}.md"

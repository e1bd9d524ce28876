"""The book's drawings and pictures. Each is saved in a folder, and the manuscript holds its file's name."""

from hashlib import sha256
from pathlib import Path

from campaigns.chronicle.chapters import Listed
from campaigns.chronicle.maps import svg_of
from campaigns.map.drawing import templates
from campaigns.map.village import Village
from campaigns.models import Hero
from campaigns.pictures import store
from campaigns.pictures.portraits import drawn_portrait, trade_of
from campaigns.state.scene import Scene


class Plates:
    def __init__(self, scene: Scene, folder: Path) -> None:
        self.scene, self.folder = scene, folder
        self._pictures: dict[tuple[str, str], str | None] = {}

    def map(self, village: Village) -> str:
        return self._save(svg_of(self.scene, village).encode(), ".svg")

    def crest(self, guild: Listed) -> str:
        return self._save(templates.get_template("crest.svg").render(crest=guild).encode())

    def portrait(self, hero: Hero) -> str:
        own = self.picture(hero.picture, "small")
        return own or self._save(drawn_portrait(trade_of(hero.occupation), hero.number, hero.sitting).encode())

    def picture(self, digest: str, size: str = "medium") -> str | None:
        if digest and (digest, size) not in self._pictures:
            picture = store.fetch(self.scene.campaign, digest, size)
            self._pictures[digest, size] = self._save(picture.data) if picture else None
        return self._pictures.get((digest, size))

    def _save(self, data: bytes, suffix: str = "") -> str:
        """Typst tells an image's format from its data. Maps have a suffix, by which their lettering is found."""
        name = sha256(data).hexdigest()[:16] + suffix
        (self.folder / name).write_bytes(data)
        return f"/{name}"

"""The book: an era or the whole history as one HTML file, with its styles and pictures inside."""

from typing import Any

from django.conf import settings
from django.template.loader import render_to_string

from campaigns.chronicle.addresses import InBook
from campaigns.chronicle.names import Register
from campaigns.chronicle.telling import Telling
from campaigns.models import Era, Lore
from campaigns.pictures.addresses import pictures_embedded
from campaigns.state.almanac import known_entries
from campaigns.state.scene import Scene

STYLES = ("site", "dice", "village", "chronicle")


def html_book(scene: Scene, era: Era | None = None, *, every_secret: bool = False) -> str:
    """It holds the secrets that `scene.me` may see, or with `every_secret` everyone's. It never holds a held card."""
    styles = "\n".join((settings.ASSETS_DIR / f"static/css/{name}.css").read_text("utf-8") for name in STYLES)
    with pictures_embedded(scene.campaign):
        return render_to_string("chronicle/book.html", {**contents(scene, era, every_secret), "styles": styles})


def contents(scene: Scene, era: Era | None, every_secret: bool = False) -> dict[str, Any]:
    eras = [era] if era else scene.rows(Era).iterator(10)
    tellings: list[Telling] = []
    for one in eras:
        telling = Telling(scene, one, every_secret=every_secret)
        for chapter in (telling.prologue, *telling.chapters):
            chapter.drop_journal()
        if tellings:
            telling.follow(tellings[-1])
        tellings.append(telling)
    register = Register(scene, every_secret=every_secret)
    entries = scene.rows(Lore).filter(gone=False) if every_secret else known_entries(scene)
    return {
        "secret_entries": [] if era else entries.filter(secret=True),
        "village": tellings[-1].village,
        "era": era,
        "tellings": tellings,
        "addresses": InBook(register, tellings),
    }

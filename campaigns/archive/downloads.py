"""The forms in which a campaign leaves the app."""

from collections.abc import Callable
from typing import NamedTuple

from campaigns.archive.exporting import at_one_moment, json_archive
from campaigns.chronicle.book import html_book
from campaigns.chronicle.maps import map_svg
from campaigns.chronicle.vault import markdown_vault
from campaigns.state.scene import Scene


class Download(NamedTuple):
    extension: str
    content_type: str
    make: Callable[[Scene, bool], bytes]
    """From a reader's scene, and whether to put in every secret."""


def _vault(scene: Scene, every_secret: bool) -> bytes:
    with at_one_moment(scene) as still:
        return markdown_vault(still, every_secret=every_secret)


def _book(scene: Scene, every_secret: bool) -> bytes:
    with at_one_moment(scene) as still:
        return html_book(still, every_secret=every_secret).encode()


def _map(scene: Scene, every_secret: bool) -> bytes:
    with at_one_moment(scene) as still:
        return map_svg(still, every_secret=every_secret).encode()


DOWNLOADS = {
    "json": Download("json", "application/json", json_archive),
    "markdown": Download("zip", "application/zip", _vault),
    "html": Download("html", "text/html; charset=utf-8", _book),
    "map": Download("svg", "image/svg+xml", _map),
}

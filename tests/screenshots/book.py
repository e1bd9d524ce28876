"""Pages of the printed book, set as the PDF is."""

from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import typst

from campaigns.book.manuscript import manuscript
from campaigns.book.typesetting import typeset
from campaigns.state.scene import Scene


def pages(campaign):
    """The first era's, named `page-1` and so on."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        written = manuscript(Scene(campaign), range(1, 2), folder, every_secret=False, progress=lambda done, of: None)
        (folder / "manuscript.json").write_bytes(msgspec.json.encode({**written, "size": "a5"}))
        typeset(folder)
        drawn = typst.compile(folder / "layout/book.typ", root=folder, format="png", ppi=140)
    return {f"page-{number}": page for number, page in enumerate(drawn, start=1)}

"""From a village to a PDF."""

import subprocess
import sys
import unicodedata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec

from campaigns.book.manuscript import Progress, manuscript
from campaigns.models import Campaign
from campaigns.state.scene import Scene
from companion.database import reading

SIZES = {"a5": "A5", "6x9": "6 × 9 inches"}
MOST_NAMED = 12


class Unprintable(Exception):
    """The typesetter failed, and this is what it said."""


class Book(NamedTuple):
    pdf: bytes
    missing: str
    """The characters that no font on this machine has."""


def print_book(
    campaign_id: int,
    ordinals: range,
    size: str = "a5",
    *,
    every_secret: bool = False,
    progress: Progress = lambda done, of: None,
) -> Book:
    """Of the eras with these ordinals. It holds nobody's secrets, or everyone's."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        with reading():
            scene = Scene(Campaign.objects.get(id=campaign_id))
            written = manuscript(scene, ordinals, folder, every_secret=every_secret, progress=progress)
        (folder / "manuscript.json").write_bytes(msgspec.json.encode({**written, "size": size}))
        program = [sys.executable, "-P", str(Path(__file__).with_name("typesetting.py")), name]
        ended = subprocess.run(program, capture_output=True, text=True, errors="replace")
        if ended.returncode:
            raise Unprintable(ended.stderr.strip() or "It was stopped, perhaps for want of memory.")
        return Book((folder / "book.pdf").read_bytes(), (folder / "missing.txt").read_text("utf-8"))


def stage_told(done: int, of: int) -> str:
    return f"Writing era {done + 1} of {of}" if done < of else "Setting the type"


def missing_told(missing: str) -> str:
    """With each character's code and name, since whatever shows this may lack the font too."""
    named = [f"{letter} (U+{ord(letter):04X} {unicodedata.name(letter, 'unnamed').lower()})" for letter in missing]
    more = f", and {len(named) - MOST_NAMED} more" if len(named) > MOST_NAMED else ""
    return (
        f"The computer that made the book has no font for {', '.join(named[:MOST_NAMED])}{more}. "
        "A box stands in for each. Install a font that has them, such as one of the Noto family, and make it again."
    )

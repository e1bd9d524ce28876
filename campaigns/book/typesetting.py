"""A program that sets the manuscript in a folder, and leaves `book.pdf` and `missing.txt` beside it.

It has a process of its own, so that the server never loads Typst, gets all its memory back, and keeps the processor.
"""

import os
import shutil
import sys
import unicodedata
from pathlib import Path

import typst

NICENESS = 10


def typeset(folder: Path) -> None:
    shutil.copytree(Path(__file__).with_name("layout"), folder / "layout", copy_function=shutil.copyfile)
    fonts = typst.Fonts()
    letters = set().union(*(file.read_text("utf-8") for file in (folder / "manuscript.json", *folder.glob("*.svg"))))
    visible = sorted(letter for letter in letters if not letter.isascii() and _is_visible(letter))
    missing = "".join(_without_a_font(visible, typst.Compiler(folder / "layout/probe.typ", font_paths=fonts)))
    (folder / "missing.txt").write_text(missing, "utf-8")
    typst.compile(folder / "layout/book.typ", folder / "book.pdf", root=folder, font_paths=fonts, pdf_tags=False)


def _is_visible(letter: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(letter, "")
    return unicodedata.category(letter) not in ("Cc", "Cf", "Zs", "Zl", "Zp") and not is_selector


def _without_a_font(letters: list[str], probe: typst.Compiler) -> list[str]:
    """Typst draws a box for a missing letter and says nothing, but it refuses to do so in a PDF for archives."""
    try:
        probe.compile(sys_inputs={"letters": " ".join(letters)}, pdf_standards=["a-2b"], timestamp=0)
    except typst.TypstError:
        half = len(letters) // 2
        return _without_a_font(letters[:half], probe) + _without_a_font(letters[half:], probe) if half else letters
    return []


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    typeset(Path(sys.argv[1]))

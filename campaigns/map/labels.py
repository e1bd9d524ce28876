"""Fits names into the room that they have.

The reader's fonts are unknown, so each line is given a width here, and the SVG makes the font keep to it.
"""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import category, east_asian_width

LETTERS_BY_WIDTH = {0.28: " ijl.,;:'’!|", 0.36: "frtI-()J", 0.45: "scz", 0.56: "bdghnopqu", 0.85: "mwMW…"}
WIDTHS = {letter: width for width, letters in LETTERS_BY_WIDTH.items() for letter in letters}
SIZES = (19, 16, 14)
NOT_XML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
PILED_ACCENTS = re.compile("([\u0300-\u036f]{2})[\u0300-\u036f]+")


class Line(NamedTuple):
    text: str
    size: float
    width: int


def clean(text: str) -> str:
    return " ".join(PILED_ACCENTS.sub(r"\1", NOT_XML.sub(" ", text)).split())


@lru_cache(maxsize=1000)
def label(name: str, room: float) -> list[Line]:
    """One line or two, as large as will fit. If even the smallest will not, the name is cut short."""
    name = clean(name)
    if not name:
        return []
    if _ems(name) * SIZES[1] <= room:
        return [line(name, SIZES[0] if _ems(name) * SIZES[0] <= room else SIZES[1], room)]
    breaks = [space.end() for space in re.finditer("[ -]", name[:-1])]
    halves = min(([name[:at].strip(), name[at:].strip()] for at in breaks), key=_widest, default=[name])
    for size in SIZES[1:]:
        if _widest(halves) * size <= room * 1.08:
            return [line(half, size, room) for half in halves]
    fits = len(_start_of(name, room / SIZES[-1]))
    at = max((at for at in breaks if at <= fits + 1), default=fits)
    return [line(half.strip(), SIZES[-1], room) for half in (name[:at], name[at:]) if half.strip()]


def line(text: str, size: float, room: float) -> Line:
    """A line that is a little too long is squeezed, and one that is much too long is cut short."""
    text = clean(text)
    if _ems(text) * size > room * 1.1:
        text = _start_of(text, room / size - WIDTHS["…"]).rstrip() + "…"
    return Line(text, size, int(min(_ems(text) * size, room)))


def tally(strength: int) -> Line:
    """A threat's strength, to fit its roundel."""
    return line(str(strength) if strength < 100 else "99+", 13 if strength < 100 else 10, 17)


def _widest(lines: list[str]) -> float:
    return max(map(_ems, lines))


def _start_of(text: str, ems: float) -> str:
    for index, letter in enumerate(text):
        ems -= _hundredths(letter) / 100
        if ems < 0:
            return text[:index]
    return text


def _ems(text: str) -> float:
    return sum(map(_hundredths, text)) / 100


def _hundredths(letter: str) -> int:
    if letter in WIDTHS:
        return round(WIDTHS[letter] * 100)
    if category(letter) in ("Mn", "Me", "Cf"):
        return 0
    return 100 if east_asian_width(letter) in "WF" else 68 if letter.isupper() else 51

"""An entry's text as its writer sees it, cut into the pieces that they could reveal one by one."""

import re
from hashlib import sha256
from typing import NamedTuple

from campaigns.models import Lore
from campaigns.state.asides import as_written
from campaigns.state.scene import Scene
from companion.private_passages import MARK

_PARAGRAPH = re.compile(r".*?(?:\n[ \t]*\n\s*|\Z)", re.DOTALL)


class Piece(NamedTuple):
    before: str
    words: str
    after: str
    key: str = ""
    """Empty for a piece that others can read already. It follows from the words, so a stale form reveals no other."""


def pieces_of(scene: Scene, lore: Lore) -> list[Piece]:
    """Each private passage is one piece. While the entry is its author's alone, so is each paragraph."""
    runs = as_written(scene, lore.number, "text", lore.text).split(MARK)
    if len(runs) % 2 == 0:
        runs[-2:] = [MARK.join(runs[-2:])]
    pieces = []
    for place, run in enumerate(runs):
        is_passage = place % 2 == 1
        for part in [run] if is_passage else _PARAGRAPH.findall(run):
            words = part.strip()
            before, _, after = part.partition(words) if words else (part, "", "")
            key = sha256(words.encode()).hexdigest()[:12] if words and (is_passage or lore.is_private) else ""
            pieces.append(Piece(before, words, after, key))
    return pieces

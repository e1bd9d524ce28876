"""Text without its case and accents. It is done here because SQLite and PostgreSQL would each do it differently."""

import re
import unicodedata
from functools import lru_cache

# Unicode does not take these apart, though people leave out the stroke or type the two letters.
_PLAIN = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "“": '"', "”": '"'}
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    return _NOT_ASCII.sub(_fold_run, text).lower()


def _fold_run(run: re.Match[str]) -> str:
    letters = run[0]
    return fold_letter(letters) if len(letters) == 1 else "".join(map(fold_letter, letters))


@lru_cache(maxsize=8192)
def fold_letter(letter: str) -> str:
    """One at a time: normalising a whole text sorts each run of accents, which takes its length squared."""
    parts = unicodedata.normalize("NFKD", letter).casefold()
    return "".join(_PLAIN.get(part, part) for part in parts if not unicodedata.combining(part))


def name_key(name: str) -> str:
    """The same for two spellings of one name."""
    return " ".join(fold(name).split())

"""Search over the whole history, and mentions."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from html import unescape
from itertools import accumulate

from campaigns.chronicle import links
from campaigns.chronicle.moments import Moments
from campaigns.chronicle.names import Named, Register, former_names
from campaigns.chronicle.plain_letters import fold, fold_letter, name_key
from campaigns.chronicle.searchable import Passage, journalled, written
from campaigns.state.addresses import url
from campaigns.state.scene import Scene

BEFORE, AFTER = 70, 170
_MARKS = re.compile(r"[*_~`\[\]\\]+|%%")
_MARKUP = re.compile(r"[*_~`\[\\&%]")
_ADDRESS = re.compile(r"(?<=])\([^()]*\)")
_ENTITY = re.compile(r"&#?\w{1,32};")


@dataclass(frozen=True)
class Hit:
    label: str
    heading: str
    era: str
    address: str
    excerpt: list[tuple[str, bool]]
    """Runs of text, each with whether it was searched for."""


def words_in(query: str) -> list[str]:
    return list(dict.fromkeys(filter(None, (word.strip('"[]') for word in fold(query).split()))))


def search(scene: Scene, query: str, moments: Moments) -> list[Passage]:
    """The passages that hold every word: named things first, then what people wrote, then events."""
    words = [(word, _MARKS.sub("", word) or word) for word in words_in(query)]
    if not words:
        return []

    def wanted(plain: str, prose: str) -> bool:
        typed = fold(f"{plain}\n{prose}" if prose else plain)
        for word, bare in words:
            if word not in typed and not (prose and _MARKUP.search(prose) and bare in _roughly_as_read(prose)):
                return False
        return True

    eras = [Passage("Era", era.number, [era.title], []) for era in moments.eras.values() if wanted(era.title, "")]
    formerly = {number: list(dict.fromkeys(name for _, name in was)) for number, was in former_names(scene).items()}
    found = [*eras, *written(scene, wanted, formerly), *journalled(scene, wanted)]
    return sorted(found, key=lambda passage: (not passage.has_life, passage.era_id is not None, -passage.number))


@lru_cache(maxsize=1)  # for the other words of a query
def _roughly_as_read(prose: str) -> str:
    """Markup can stand inside a word, as in `[[Marl]]'s`. Parsing every text to find out would take too long."""
    unlinked = _ADDRESS.sub("", links.LINK.sub(links.words_of, prose))
    return fold(_MARKS.sub("", _ENTITY.sub(lambda entity: unescape(entity[0]), unlinked)))


def mentions(scene: Scene, register: Register, thing: Named) -> list[Passage]:
    keys = tuple(map(name_key, [*thing.names, *thing.aliases]))
    first_words = [word for key in keys for word in key.split()[:1]]

    def is_likely(plain: str, prose: str) -> bool:
        if "[[" not in prose or not any(map(fold(prose).__contains__, first_words)):
            return False
        return any(name_key(name).startswith(keys) for name in links.names_typed(prose))

    def links_to_it(passage: Passage) -> bool:
        names = (name for text in passage.prose for name in links.names_typed(text))
        return any(thing in register.meant(name, passage.number) for name in names)

    return sorted(filter(links_to_it, written(scene, is_likely, {})), key=lambda passage: -passage.number)


def hit(moments: Moments, passage: Passage, words: list[str]) -> Hit:
    moment = moments.of_entry(passage.number, passage.era_id) if passage.era_id else moments.of(passage.number)
    parts = filter(None, [*passage.plain, *(links.as_read(text).strip() for text in passage.prose)])
    excerpt = _excerpt(" ".join(" · ".join(parts).split()), words)
    if passage.has_life:
        heading, address = passage.plain[0], url(moments.scene, "life", passage.number)
    elif passage.private:
        heading, address = "Only you can see this", url(moments.scene, "record-versions", passage.number)
    else:
        heading, address = moment.when, moments.address(moment)
    return Hit(passage.label, heading, moment.era.title, address, excerpt)


def _excerpt(text: str, words: list[str]) -> list[tuple[str, bool]]:
    wanted = re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))))
    first = wanted.search(fold(text))
    middle = _unfolded(text, [first.start()])[0] if first else 0
    start, end = text.rfind(" ", 0, max(0, middle - BEFORE)) + 1, middle + AFTER
    start = max(start, middle - 2 * BEFORE)
    text = "…" * (start > 0) + text[start:end] + "…" * (end < len(text))
    cuts = [0, *_unfolded(text, [cut for found in wanted.finditer(fold(text)) for cut in found.span()]), len(text)]
    return [(text[cuts[run] : cuts[run + 1]], run % 2 == 1) for run in range(len(cuts) - 1)]


def _unfolded(text: str, places: list[int]) -> list[int]:
    """Where places in the folded text are in the text itself, which may be longer or shorter."""
    ends = list(accumulate(map(len, map(fold_letter, text))))
    return [bisect_right(ends, place) for place in places]

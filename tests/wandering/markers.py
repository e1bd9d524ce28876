"""Every text that a walker types holds a word of its own, so that it can be told wherever it turns up."""

import re
from dataclasses import dataclass, field

MARKER = re.compile(r"zq\d{4}x")


@dataclass(eq=False)
class Marker:
    word: str
    author: object
    """The member who typed it."""
    address: str
    in_prose: bool
    in_passage: bool
    """Between `%%` and `%%`."""
    versions: list = field(repr=False)
    """The markers of every version of the same text, this one included."""
    saved: bool = False

    @property
    def stem(self):
        """Enough to search for. A page that only repeats the query does not hold the marker."""
        return self.word[:-1]


class Markers:
    def __init__(self):
        self.by_word = {}

    def __iter__(self):
        return iter(self.by_word.values())

    def new(self, author, address, *, replacing="", in_prose=False, in_passage=False):
        earlier = [marker for marker in self.within(replacing) if not (marker.in_passage or in_passage)]
        word = f"zq{len(self.by_word):04}x"
        marker = Marker(word, author, address, in_prose, in_passage, earlier[0].versions if earlier else [])
        marker.versions.append(marker)
        self.by_word[word] = marker
        return word

    def within(self, text):
        """A search result puts a tag into the middle of a word, and a heading may change its case."""
        words = MARKER.findall(text.replace("</mark>", "").lower())
        return [self.by_word[word] for word in dict.fromkeys(words) if word in self.by_word]

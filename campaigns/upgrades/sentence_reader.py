"""Reads the sentences of release 0.1.0 back into events. release-0.1.0.json has a pattern for each kind.

In a pattern, `{fact:what}` says what can stand there: a kind of record or of event, one of the readers below, several
of those with `/` between them, or `list` and any of these.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import Any

Event = dict[str, Any]
Readings = Iterator[tuple[Any, int]]
"""Each way to read the text from some place on: the value, and where it ends."""

RELEASE = json.loads(Path(__file__).with_name("release-0.1.0.json").read_text("utf-8"))
PATTERNS = {kind: list(Formatter().parse(text)) for kind, text in (RELEASE["sentences"] | RELEASE["phrases"]).items()}
TELLTALES = {kind: max((words for words, *_ in PATTERNS[kind]), key=len) for kind in RELEASE["sentences"]}
LONGEST_TEXT = 700
MOST_STEPS = 20_000

SUITS = {"♠": "S", "♥": "H", "♣": "C", "♦": "D", "spades": "S", "hearts": "H", "clubs": "C", "diamonds": "D"}
TIMES = {"Spring": 0, "Summer": 1, "Autumn": 2, "Winter": 3}
VALUES: dict[str, tuple[re.Pattern[str], Any]] = {
    name: (re.compile(pattern, re.DOTALL), value_of)
    for name, pattern, value_of in [
        ("int", r"[+-]?\d{1,12}", lambda found: int(found[0])),
        ("float", r"-?\d+(\.\d+)?(e[+-]\d+)?", lambda found: float(found[0])),
        ("count", r"(\d{1,9}) (unspent |bonus )?(cards?|years?|dice|die)", lambda found: int(found[1])),
        ("date", r"(Spring|Summer|Autumn|Winter) of year (\d{1,9})", lambda found: 4 * int(found[2]) + TIMES[found[1]]),
        ("suit", r"spades|hearts|clubs|diamonds", lambda found: SUITS[found[0]]),
        ("card", r"(10|[2-9JQKA])([♠♥♣♦])", lambda found: found[1] + SUITS[found[2]]),
        ("joker", r"the (High|Low) Joker", lambda found: found[1].upper()),
        ("game", r"Cinch|Crosshair|Archers|Wyatt Earp", lambda found: found[0]),
        ("regular", r"Old Tom|The (miller|pedlar|sexton|carter|alewife|drover)", lambda found: found[0]),
        ("field", r"plague proof|bonus dice|memorial kind|[a-z]+", lambda found: found[0]),
        ("word", r"[a-z]+", lambda found: found[0]),
        ("rest", r".+", lambda found: found[0]),
    ]
}


class TooTangled(Exception):
    pass


class SentenceReader:
    """It is told each name as the journal first gives it, so it knows only the names that an entry could have used."""

    def __init__(self) -> None:
        self.bearers: dict[tuple[str, str], list[int]] = defaultdict(list)
        self.names_by_first_word: dict[str, set[str]] = defaultdict(set)

    def learn(self, kind: str, number: int, name: str) -> None:
        self.bearers[kind, name].append(number)
        self.names_by_first_word[_first_word(name, 0)].add(name)

    def events_in(self, text: str, touched: set[int]) -> list[Event]:
        """None, unless all of the text can be read. Of two namesakes, the one that the entry `touched` is meant."""
        self.text, self.touched, self.steps = text, touched, 0
        self.kinds = [kind for kind, telltale in TELLTALES.items() if telltale in text]
        try:
            return next((events for events, _ in self._sentences(0)), [])
        except (TooTangled, RecursionError):
            return []

    def _sentences(self, at: int) -> Readings:
        for kind in self.kinds:
            for event, end in self._event(kind, 0, at):
                if end == len(self.text):
                    yield [event], end
                elif self.text[end] == " ":
                    yield from (([event, *rest], last) for rest, last in self._sentences(end + 1))

    def _event(self, kind: str, piece: int, at: int) -> Readings:
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise TooTangled
        if piece == len(PATTERNS[kind]):
            yield {"kind": kind}, at
            return
        words, fact, what, _ = PATTERNS[kind][piece]
        if self.text.startswith(words, at):
            following = PATTERNS[kind][piece + 1][0] if piece + 1 < len(PATTERNS[kind]) else ""
            for value, end in self._value(what, at + len(words), following) if what else [(None, at + len(words))]:
                for rest, last in self._event(kind, piece + 1, end):
                    yield ({**rest, fact: value} if fact else rest), last

    def _value(self, what: str, at: int, following: str) -> Readings:
        if what.startswith("list "):
            yield from self._list(what.removeprefix("list "), at)
            return
        for one in what.split("/"):
            if one in PATTERNS:
                yield from self._event(one, 0, at)
            elif one in VALUES:
                pattern, value_of = VALUES[one]
                yield from ((value_of(found), found.end()) for found in [pattern.match(self.text, at)] if found)
            elif one == "text":
                yield from self._texts(at, following)
            elif one == "sentences":
                yield from self._sentences(at)
            else:
                yield from self._records(one, at)

    def _list(self, what: str, at: int) -> Readings:
        for first, end in self._value(what, at, ""):
            for comma in (", ", " and "):
                if self.text.startswith(comma, end):
                    yield from (([first, *rest], last) for rest, last in self._list(what, end + len(comma)))
            yield [first], end

    def _texts(self, at: int, following: str) -> Readings:
        found = re.compile(re.escape(following)).finditer(self.text, at + 1, at + LONGEST_TEXT)
        return ((self.text[at : end.start()], end.start()) for end in found)

    def _records(self, kind: str, at: int) -> Readings:
        for name in sorted(self.names_by_first_word[_first_word(self.text, at)], key=len, reverse=True):
            if self.text.startswith(name, at) and (bearers := self.bearers.get((kind, name))):
                number = next((number for number in reversed(bearers) if number in self.touched), bearers[-1])
                yield {"number": number, "name": name}, at + len(name)


def _first_word(text: str, at: int) -> str:
    found = re.compile(r"\w+|.?").match(text, at)
    return found[0] if found else ""

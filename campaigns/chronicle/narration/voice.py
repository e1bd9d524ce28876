"""Puts events into the narrator's words. One voice tells one era, so it knows what it has said and whom it has met."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise
from string import Formatter
from typing import Any, NamedTuple

from campaigns.chronicle.chapters import Listed
from campaigns.chronicle.narration.joining import as_list
from campaigns.chronicle.narration.phrases import PHRASES
from campaigns.events import Event
from campaigns.events.wording import ARTICLES, mid_sentence
from campaigns.models import Hero
from campaigns.models.numbering import number_of
from campaigns.rules import calendar
from campaigns.rules.ideas import GIVEN_NAMES, MONSTERS
from campaigns.rules.troubles import TROUBLES

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
COMMON_NOUNS = {
    *MONSTERS,
    *("Creatures", "Elite creatures", "Raiders", "Sickly monsters"),
    *(trouble["name"] for troubles in TROUBLES.values() for trouble in troubles),
}
"""Names of the app's own, which read better as “the bog goblins”. A name that a person typed is left as it is."""


class Name(NamedTuple):
    """A record in a sentence, for a link or an index."""

    number: int
    name: str
    in_full: bool = False


class Sentence(NamedTuple):
    pattern: str
    runs: list[str | Name]

    def __str__(self) -> str:
        return "".join(map(_words, self.runs))


def _words(run: str | Name) -> str:
    return run if isinstance(run, str) else run.name


class Voice:
    def __init__(self, heroes: Mapping[int, Hero], guilds: Mapping[int, Listed], ordinal: int) -> None:
        """Eras begin at different places in each list of phrases, by their `ordinal`."""
        self.heroes, self.guilds, self.ordinal = heroes, guilds, ordinal
        self.uses: Counter[str] = Counter()
        self.met: set[int] = set()

    def say(self, event: Event, date: int | None) -> Iterator[Sentence]:
        kind = event["kind"]
        event = {"time": "year" if date is None else calendar.time_of_year(date).lower(), **event}
        if "line" in event:
            hero = as_list(event["hero"])[0]["name"]
            pattern = event["line"].replace(hero, "{hero}").replace(event["way"], "{way}")
            if "threat" in event:
                pattern = re.sub(re.escape(event["threat"]["name"]), "{threat}", pattern, flags=re.IGNORECASE)
            self.uses[pattern] += 1
            # A joke that the app suggested is told once an era.
            if self.uses[pattern] == 1:
                yield self._sentence("went_out" if "threat" in event else "went_on_errand", event)
                yield Sentence(pattern, [event["line"].replace(hero, self._short(hero))])
                return
        yield self._sentence(f"{kind}_by_way" if "way" in event else kind, event)

    def _sentence(self, kind: str, event: Event) -> Sentence:
        """Each phrase has its turn before any comes again."""
        pattern = PHRASES[kind][(self.ordinal - 1 + self.uses[kind]) % len(PHRASES[kind])]
        self.uses[kind] += 1
        runs: list[str | Name] = []
        for words, name, style, _ in Formatter().parse(pattern):
            runs += _after(runs, words)
            runs += self._fact(event[name], style or "", pattern) if name else []
        first = runs[0]
        capital = _words(first)[:1].upper() + _words(first)[1:]
        if not pattern.startswith("{text}"):
            runs[0] = capital if isinstance(first, str) else first._replace(name=capital)
        return Sentence(pattern, runs)

    def _fact(self, fact: Any, style: str, pattern: str) -> list[str | Name]:
        match style:
            case "nth":
                return [ORDINALS[fact - 1] if fact <= len(ORDINALS) else f"{fact}{_ending(fact)}"]
            case "hearths":
                return [f"{NUMBERS[fact] if fact < len(NUMBERS) else fact} hearth{'s' * (fact != 1)}"]
            case "date":
                return [f"the {calendar.date_name(fact).lower()}"]
            case "quoted":
                return self._list([[f"“{one['name'] if isinstance(one, dict) else one}”"] for one in as_list(fact)])
            case "noun":
                return [in_passing(fact)]
        parts = as_list(fact)
        if len(parts) > 2 and {_number(part) for part in parts} == {n for n, g in self.guilds.items() if not g["gone"]}:
            return ["every guild"]
        guilds = [None if "{guild}" in pattern else self._guild_of_stranger(part) for part in parts]
        # “Ada the smith and Bram the tinker, of the Ravens,” names their guild once.
        guilds = [None if guild == following else guild for guild, following in pairwise([*guilds, None])]
        return self._list(list(map(self._one, parts, guilds)))

    def _guild_of_stranger(self, fact: Any) -> Listed | None:
        hero = self.heroes.get(_number(fact) or 0)
        return self.guilds[number_of(hero.guild_id)] if hero and hero.number not in self.met else None

    def _one(self, fact: Any, guild: Listed | None) -> list[str | Name]:
        if not isinstance(fact, dict):
            return [str(fact)]
        number, name = fact["number"], in_passing(fact["name"])
        if number not in self.heroes:
            return [Name(number, name)]
        if number in self.met:
            return [Name(number, self._short(name))]
        self.met.add(number)
        runs: list[str | Name] = [Name(number, name, in_full=True)]
        trade = self.heroes[number].occupation
        if trade and " the " not in name and not trade.startswith(ARTICLES):
            runs.append(f" the {_uncapitalised(trade)}")
        return [*runs, ", of ", Name(guild["number"], in_passing(guild["name"])), ","] if guild else runs

    def _short(self, name: str) -> str:
        """A first name alone, where it is surely one and is nobody else's. “Black Tom” must not become “Black”."""
        first = name.partition(" ")[0]
        bearers = sum(hero.name.partition(" ")[0] == first for hero in self.heroes.values())
        return first if first in GIVEN_NAMES and bearers == 1 else name

    def _list(self, parts: list[list[str | Name]]) -> list[str | Name]:
        runs = list(parts[0]) if parts else []
        for index, part in enumerate(parts[1:], start=2):
            runs += [*_after(runs, " and " if index == len(parts) else ", "), *part]
        return runs


def _after(runs: list[str | Name], words: str) -> list[str]:
    """No two marks of punctuation meet: the comma after “of the Ravens” gives way, and a typed full stop stands."""
    if runs[-1:] == [","] and words.startswith(tuple(".,;:")):
        runs.pop()
    elif runs and re.search(r"[.!?…。]”?$", _words(runs[-1])):
        words = words.removeprefix(".")
    return [words] if words else []


def in_passing(name: str) -> str:
    """A name in the middle of a sentence."""
    if name in COMMON_NOUNS and not name.startswith(ARTICLES):
        return f"the {_uncapitalised(name)}"
    return mid_sentence(name)


def _uncapitalised(words: str) -> str:
    return words[0].lower() + words[1:] if words[1:].islower() else words


def _number(fact: Any) -> int | None:
    return fact.get("number") if isinstance(fact, dict) else None


def _ending(number: int) -> str:
    return "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")

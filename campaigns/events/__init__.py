"""An event is a kind with its facts, such as `{"kind": "hero_hurt", "hero": {"number": 12, "name": "Bram"}}`.

It is stored as that, and put into words when it is read. A record is stored with the name that it had at the time.
"""

from collections.abc import Iterable, Iterator
from string import Formatter
from typing import Any

from campaigns.events.sentences import SENTENCES
from campaigns.events.wording import cards_named, mid_sentence
from campaigns.models import Entry, Era, Play, Record
from campaigns.rules.calendar import date_name
from games.engine.deck import SUITS
from games.engine.wording import counted, joined

Event = dict[str, Any]


def event(kind: str, /, **facts: object) -> Event:
    assert set(facts) == facts_of(kind), f"“{kind}” takes {facts_of(kind)}."
    return {"kind": kind, **{name: _stored(fact) for name, fact in facts.items()}}


def facts_of(kind: str) -> set[str]:
    return {name for _, name, _ in _pieces(kind) if name}


def _stored(fact: Any) -> Any:
    if isinstance(fact, Record):
        return {"number": fact.number, "name": fact.title if isinstance(fact, Era) else fact.name}  # type: ignore[attr-defined]
    return [_stored(one) for one in fact] if isinstance(fact, list | tuple) else fact


def events_of(told: Entry | Play) -> list[Event]:
    """What an earlier release stored, and could not be converted, keeps its sentence."""
    sentence = told.text if isinstance(told, Entry) else told.outcome
    return told.events or ([event("sentence", text=sentence)] if sentence else [])


def worded(events: Iterable[Event]) -> str:
    return " ".join(_sentence(one, _pieces(one["kind"])) for one in events)


def mentions(fact: Any) -> Iterator[int]:
    """The numbers of the records in an event, or in a list of them."""
    if isinstance(fact, dict) and "kind" not in fact:
        yield fact["number"]
    elif isinstance(fact, dict | list):
        for part in fact.values() if isinstance(fact, dict) else fact:
            yield from mentions(part)


def _pieces(kind: str) -> list[tuple[str, str, str]]:
    """Each run of fixed words, with the name and the style of the fact that follows it."""
    return [(words, name or "", style or "") for words, name, style, _ in Formatter().parse(SENTENCES[kind])]


def _sentence(event: Event, pieces: list[tuple[str, str, str]]) -> str:
    text = ""
    for words, name, style in pieces:
        # A name such as “Crème & Co.” brings its own full stop.
        text += words.removeprefix(".") if text.endswith((".", "!", "?")) else words
        text += _fact(event[name], style) if name else ""
    return text


def _fact(fact: Any, style: str) -> str:
    match style, fact:
        case "cards", _:
            return cards_named(fact)
        case "date", _:
            return date_name(fact)
        case "suit", _:
            return SUITS[fact]
        case "sentences", _:
            return worded(fact)
        case "mid", _:
            return mid_sentence(_fact(fact, ""))
        case _, list():
            return joined(_fact(one, style) for one in fact)
        case _, {"kind": _}:
            return worded([fact])
        case _, {"name": str(name), "number": int()}:
            return name
    return counted(fact, *style.split("|")) if "|" in style else format(fact, style)

"""Tags for telling the story: people's texts, names and seasons. Links lead `within` a scene's site or a book."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from typing import Any

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from campaigns.actions import chronicle
from campaigns.actions.story import may_write
from campaigns.chronicle import links
from campaigns.chronicle.addresses import InBook, OnSite
from campaigns.chronicle.chapters import full_stop, rolled
from campaigns.chronicle.excerpts import chapters_of_the_night
from campaigns.chronicle.narration.voice import Name, Sentence
from campaigns.chronicle.telling import TOPICS
from campaigns.events import events_of, worded
from campaigns.models import Entry, Era
from campaigns.pictures.addresses import picture_address
from campaigns.rules.checks import bonus_name
from campaigns.state.asides import as_written
from campaigns.state.scene import Scene
from companion.templating import as_filter, tag

tag(chapters_of_the_night)
for _filter in (bonus_name, full_stop, links.as_read, may_write, rolled, worded):
    as_filter(_filter)


def _addresses(within: Scene | InBook) -> OnSite | InBook:
    return within if isinstance(within, InBook) else OnSite(within)


def _field(record: Any, name: str) -> Any:
    return record[name] if isinstance(record, dict) else getattr(record, name)


@tag
def linked_prose(text: str, *, within: Scene | InBook, at: Any = None, field: str = "") -> SafeString:
    """Markdown with its `[[Name]]` links. `at` is the text's record, without which a link means today's bearer.

    Given the `field` that holds the text, a page on the site shows the viewer's private passages in it.
    """
    addresses, number = _addresses(within), _field(at, "number") if at else None
    if field and number is not None and isinstance(within, Scene):
        text = as_written(within, number, field, text)
    return links.told(text, lambda name: addresses.of_name(name, number), picture_address)


@tag
def own_prose(scene: Scene, *, record: Any, field: str) -> SafeString:
    """With the viewer's private passages and without links, for a file that they take away."""
    return links.told(as_written(scene, record.number, field, getattr(record, field)), lambda name: "")


@tag
def named(record: Any, *, within: Scene | InBook, era: Era | None = None) -> SafeString:
    """A record's name, leading to its life story. In a book, it leads to the record as it was in `era`."""
    address = _addresses(within).of_record(_field(record, "number"), era.number if era else None)
    return links.linked(_field(record, "name"), address)


@tag
def narrated(sentences: Iterable[Sentence], *, within: Scene | InBook, era: Era) -> SafeString:
    """A hero's name is a link where it is given in full."""

    def shown(run: str | Name) -> SafeString:
        if isinstance(run, str):
            return escape(run)
        return named(run, within=within, era=era) if run.in_full else escape(run.name)

    return mark_safe(" ".join("".join(map(shown, sentence.runs)) for sentence in sentences))


@tag
def my_secrets(scene: Scene, era: Era) -> list[chronicle.Secret]:
    return chronicle.my_secrets(scene, era)


@as_filter
def on_site(within: Scene | InBook) -> bool:
    return isinstance(within, Scene)


@as_filter
def topic(question: str) -> str:
    return TOPICS[question]


@as_filter
def unlinked(text: str) -> str:
    return links.LINK.sub(links.words_of, text)


@as_filter
def kind(record: Any) -> str:
    return type(record).__name__.lower()


@as_filter
def sentence(text: str) -> str:
    """Entries are run together into a paragraph, and some end with words that a person typed."""
    return text + full_stop(text)


@as_filter
def in_words(entry: Entry) -> str:
    return worded(events_of(entry))


@as_filter
def runs_of(things: Iterable[Any], name: str) -> list[tuple[Any, list[Any]]]:
    """Neighbours that share an attribute. Jinja's own `groupby` would sort them first."""
    return [(value, list(run)) for value, run in groupby(things, attrgetter(name))]

"""A season's chapter in the manuscript, and its figures for the appendix."""

from typing import Any

from campaigns.book.prose import Prose
from campaigns.chronicle.chapters import Chapter, full_stop, rolled
from campaigns.chronicle.narration.passages import Passage
from campaigns.chronicle.narration.voice import in_passing
from campaigns.models import Note, Roll
from games.engine.deck import JOKERS, SUIT_SIGNS, printed_suit, rank_of

Data = dict[str, Any]


def season(chapter: Chapter, prose: Prose) -> Data:
    told, teller = chapter.season, chapter.storyteller
    assert told is not None
    return {
        "title": chapter.heading,
        "date": told.date_name,
        "suit": SUIT_SIGNS[told.trump],
        "teller": in_passing(teller["name"]) if teller else None,
        "story": prose.typed(told.story, told.number),
        "passages": passages(chapter, prose),
        "sums": sums(chapter),
        "hand": " ".join(chapter.hand),
    }


def passages(chapter: Chapter, prose: Prose) -> list[Data]:
    """A story that tells the whole season replaces all but the notes, which its draft left out."""
    retold = chapter.season is not None and chapter.season.retold
    return [_passage(one, prose) for one in chapter.passages if not retold or isinstance(one.record, Note)]


def sums(chapter: Chapter) -> list[str]:
    return [f"{'Secret: ' * step.secret}{step.books}{full_stop(step.books)}" for step in chapter.steps if step.books]


def card(code: str, *, struck: bool = False) -> Data:
    face = "Joker" if code in JOKERS else rank_of(code) + SUIT_SIGNS[printed_suit(code)]
    return {"face": face, "struck": struck}


def _passage(passage: Passage, prose: Prose) -> Data:
    record, sentences = passage.record, prose.narrated(passage.sentences)
    if passage.is_a_pinned_roll and isinstance(record, Roll):
        sentences = [f"{record.title}{full_stop(record.title)} {rolled(record)} {record.outcome}".strip()]
    revealed = "A secret, since revealed" if isinstance(record, Note) else None
    return {
        "label": "Still a secret" if passage.secret else revealed,
        "words": prose.typed(passage.words, record.number) if record and passage.words else [],
        "sentences": sentences,
        "cards": [card(code, struck=code in play.struck) for play in passage.plays for code in play.cards + play.added],
        "throws": passage.throws,
    }

"""Release 0.1.0 kept `%%private passages%%` in the open."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import CharField, JSONField, Q, TextField
from django.db.models.functions import Cast

from campaigns.models.numbering import id_of, number_of
from companion.private_passages import MARK, has_passage, joined, split

TYPED_IN = (
    *("Campaign", "Member", "Guild", "Hero", "Item", "Era", "Season"),
    *("Play", "Building", "Threat", "Goal", "Lore", "Note", "Match"),
)
QUOTED_IN = ("Roll", "Recap", "Entry")
PROSE = (
    *("surroundings", "resources", "world", "living", "notables", "dangers"),
    *("note", "memorial", "story", "line", "text"),
)


def split_private_passages(apps: Any, campaign_id: int, gm_id: int) -> None:
    """Each goes to whoever the journal says first wrote it, or else to the GM."""
    Campaign, Aside = (apps.get_model("campaigns", kind) for kind in ("Campaign", "Aside"))
    rows = {kind: _with_marks(apps.get_model("campaigns", kind), campaign_id) for kind in (*TYPED_IN, *QUOTED_IN)}
    written = [(*text, entry.author_id or gm_id) for entry in rows["Entry"] for text in _texts_of(entry)]
    first_writers: dict[str, int] = {}
    authors: dict[tuple[int, str, str], int] = {}
    for subject, field, text, author in written:
        for cut in split(text)[1]:
            first = first_writers.setdefault(cut.words, author)
            # Outside prose, a passage that was seen before is a quotation by the app, as in an era's census.
            authors.setdefault((subject, field, cut.words), author if field in PROSE else first)

    asides: list[dict[str, Any]] = []
    kept: set[tuple[int, str]] = set()

    def keep(subject: int, field: str, text: str, *, gone: bool) -> None:
        public, cuts = split(text)
        writers = [authors.get((subject, field, cut.words), gm_id) for cut in cuts]
        for author in dict.fromkeys(writers):
            own = [cut for cut, writer in zip(cuts, writers, strict=True) if writer == author]
            if not gone or any((author, cut.words) not in kept for cut in own):
                kept.update((author, cut.words) for cut in own)
                own_text = joined(public, own).strip()
                asides.append({"author_id": author, "subject": subject, "field": field, "text": own_text, "gone": gone})

    for kind in TYPED_IN:
        for row in rows[kind]:
            for field in _text_fields(type(row)):
                if field in PROSE and has_passage(text := getattr(row, field)):
                    keep(0 if kind == "Campaign" else number_of(row.id), field, text, gone=False)
    # Passages that were edited away, or stood in a name, stay readable by their authors too.
    for subject, field, text, _ in written:
        keep(subject, field, text, gone=True)

    for row in (row for found in rows.values() for row in found):
        for field in _text_fields(type(row)):
            setattr(row, field, _public(getattr(row, field), field))
        row.save(update_fields=_text_fields(type(row)))
    last = Campaign.objects.get(id=campaign_id).last_number
    Aside.objects.bulk_create(
        Aside(id=id_of(campaign_id, number), campaign_id=campaign_id, secret=True, **fields)
        for number, fields in enumerate(asides, last + 1)
    )
    Campaign.objects.filter(id=campaign_id).update(last_number=last + len(asides))


def _text_fields(model: Any) -> list[str]:
    return [field.name for field in model._meta.concrete_fields if isinstance(field, CharField | TextField | JSONField)]


def _with_marks(model: Any, campaign_id: int) -> list[Any]:
    texts = {f"{name}_as_text": Cast(name, TextField()) for name in _text_fields(model)}
    marked = reduce(or_, (Q(**{f"{name}__contains": MARK}) for name in texts))
    own = Q(id=campaign_id) if model.__name__ == "Campaign" else Q(campaign=campaign_id)
    return list(model.objects.alias(**texts).filter(own, marked).order_by("id"))


def _texts_of(entry: Any) -> Iterator[tuple[int, str, str]]:
    """Each text with a passage that an entry wrote, after the number and field that it went into."""
    changes = entry.changes if entry.action != "undo" else []
    texts = [
        (change["number"], field, text)
        for change in changes
        for field, value in change["after"].items()
        for text in _strings(value)
        if has_passage(text)
    ]
    # Why gold changed hands was typed into the entry's sentence, and stored nowhere else.
    if entry.action == "change_gold" and has_passage(entry.text):
        texts.append((number_of(entry.id), "text", entry.text))
    return iter(texts)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)


def _public(value: Any, field: str) -> Any:
    if isinstance(value, dict):
        return {name: _public(part, name) for name, part in value.items()}
    if isinstance(value, list):
        return [_public(part, field) for part in value]
    if isinstance(value, str) and has_passage(value):
        return split(value)[0] or ("Unnamed" if field == "name" else "")
    return value

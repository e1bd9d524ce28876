"""Release 0.1.0 stored what happened as sentences, and a play's effect as a key into its tables."""

from itertools import islice
from typing import Any

from django.db import transaction

from campaigns.models.numbering import number_of
from campaigns.upgrades.sentence_reader import RELEASE, SentenceReader

BATCH = 200


def add_facts(apps: Any, campaign_id: int) -> None:
    """An entry that cannot be read into events keeps its sentence, and has none."""
    Entry, Play = (apps.get_model("campaigns", kind) for kind in ("Entry", "Play"))
    reader = SentenceReader()
    events_of_plays: dict[tuple[int, str], Any] = {}
    numbers = iter(Entry.objects.filter(campaign=campaign_id).order_by("id").values_list("id", flat=True))
    while batch := list(islice(numbers, BATCH)):
        with transaction.atomic():
            for entry in Entry.objects.filter(id__in=batch).order_by("id"):
                for change in entry.changes:
                    _learn_name(reader, change)
                touched = {change["number"] for change in entry.changes} | {number for number, _ in entry.relies}
                touched.add(number_of(entry.author_id or 0))
                plays = [change for change in entry.changes if change["kind"] == "play"]
                for change in plays:
                    _add_to_change(reader, change, touched, events_of_plays)
                changed = {"changes": entry.changes} if plays else {}
                Entry.objects.filter(id=entry.id).update(events=reader.events_in(entry.text, touched), **changed)
    for play in Play.objects.filter(campaign=campaign_id):
        events = events_of_plays.get((number_of(play.id), play.outcome), [])
        Play.objects.filter(id=play.id).update(events=events, forms=forms_of(play.effect, play.cards))


def forms_of(key: str, cards: list[str]) -> list[dict[str, Any]]:
    """In the file, a form needs a `royal` or a `joker`. In a play, it needs those very cards."""
    needed = {"joker": [code for code in cards if code in ("HIGH", "LOW")]}
    needed["royal"] = [code for code in cards if code[0] in "JQK"]
    forms = RELEASE["effects"].get(key, [])
    return [{**form, "needs": [code for need in form["needs"] for code in needed[need]]} for form in forms]


def _learn_name(reader: SentenceReader, change: dict[str, Any]) -> None:
    after = change["after"]
    if change["kind"] == "era" and "ordinal" in after:
        reader.learn("era", change["number"], f"Era {after['ordinal']}")
    if after.get("name"):
        reader.learn(change["kind"], change["number"], after["name"])


def _add_to_change(
    reader: SentenceReader, change: dict[str, Any], touched: set[int], known: dict[tuple[int, str], Any]
) -> None:
    """Undo and redo write these fields back, so they need the facts too."""
    for fields in (change["before"] or {}, change["after"]):
        if "outcome" in fields:
            key = change["number"], fields["outcome"]
            fields["events"] = known.setdefault(key, reader.events_in(fields["outcome"], touched))
    if change["before"] is None:
        change["after"]["forms"] = forms_of(change["after"]["effect"], change["after"]["cards"])

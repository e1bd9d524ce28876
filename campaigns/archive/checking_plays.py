"""A play can be amended or removed after an import, so all that it remembers must be sound."""

import json
import re
from typing import Any

import msgspec

from campaigns.archive import records
from campaigns.archive.numbers import JOURNAL_KINDS, Numbers
from campaigns.archive.reading import Flaw
from campaigns.archive.values import Code
from campaigns.card_effects.targets import SEVERAL
from campaigns.events import Event, mentions, worded
from campaigns.rules.changes import Aim, Effect
from campaigns.rules.stored_effects import effect_from
from campaigns.rules.worth import NotAPlay, worth_of
from campaigns.upgrades.facts import forms_of

PICKED = {
    Aim.OWNER: "guilds",
    Aim.GUILD: "guilds",
    Aim.BUILDING: "buildings",
    Aim.COLLECTOR: "threats",
    Aim.HERO: "heroes",
    Aim.OWN_HERO: "heroes",
    Aim.AILING: "heroes",
    Aim.OPPONENTS: "heroes",
    Aim.GAIN: "guilds",
    Aim.CARD: "plays",
    Aim.DEED: "deeds",
}
DETAILS = {Aim.GAIN: r":[0-9]{1,10}", Aim.CARD: r":((10|[2-9JQKA])[SHCD]|HIGH|LOW)"}


def check_play(play: records.Play, numbers: Numbers) -> None:
    place = numbers.places[play.number]
    _check_aim(play, _effect_of(play, numbers).aim, numbers, f"{place}.aim")
    _check_footprint(play, numbers, place)


def check_deed(deed: records.Deed, numbers: Numbers) -> None:
    if [deed.threat, deed.goal, deed.rival].count(None) != 2:
        raise numbers.flaw(deed, "threat", "a deed is against one threat, goal or rival.")
    rolled = deed.stage not in ("open", "called_off")
    if rolled != (deed.roll is not None) or rolled != bool(deed.grade):
        raise numbers.flaw(deed, "stage", "a deed has a roll and a grade once it is rolled, and not before.")
    if deed.stage == "price" and len(set(deed.prices)) != 2:
        raise numbers.flaw(deed, "prices", "a deed that waits for its price offers two.")
    if deed.help and deed.helper is None:
        raise numbers.flaw(deed, "helper", "help needs a helper.")
    _check_footprint(deed, numbers, numbers.places[deed.number])


def _check_footprint(play: records.Play | records.Deed, numbers: Numbers, place: str) -> None:
    check_events(play.events, f"{place}.events")
    for key, number in play.made.items():
        if key != "points":
            kind = re.sub(r"[0-9A-Z]+$", "", key)  # an incursion's threats are told apart by their cards
            numbers.require(JOURNAL_KINDS.get(kind, ["records"])[0], number, f"{place}.made.{key}")
    for index, mark in enumerate(play.marks):
        _check_mark(*mark, numbers, f"{place}.marks[{index}]")


def _effect_of(play: records.Play, numbers: Numbers) -> Effect:
    try:
        worth_of(play.cards)
    except NotAPlay as error:
        raise numbers.flaw(play, "cards", str(error)) from error
    if not (forms := play.forms or forms_of(play.effect, play.cards)):
        raise numbers.flaw(play, "effect", f"no cards can do “{play.effect}”.")
    check_forms(forms, f"{numbers.places[play.number]}.forms")
    if forms[0]["key"] != play.effect:
        raise numbers.flaw(play, "effect", f"its first form is not that of “{play.effect}”.")
    return effect_from(forms[0])


def check_forms(forms: list[dict[str, Any]], place: str) -> None:
    try:
        for form in forms:
            effect_from(form)
            msgspec.convert(form["needs"], list[Code])
    except (LookupError, TypeError, ValueError, msgspec.ValidationError) as error:
        raise Flaw(place, "that is no effect that a card can have.") from error


def check_events(events: list[Event], place: str) -> None:
    """The one test of an event is that it can be put into words."""
    try:
        worded(events)
        sound = all(isinstance(number, int) for number in mentions(events))
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError):
        sound = False
    if not sound or "\\u0000" in json.dumps(events):
        raise Flaw(place, "an event is of no known kind, or lacks the facts of its kind.")


def _check_aim(play: records.Play, aim: Aim | None, numbers: Numbers, place: str) -> None:
    if aim not in SEVERAL and len(play.aim) != (aim is not None):
        raise Flaw(place, f"“{play.effect}” takes {'one pick' if aim else 'no pick'}.")
    for index, pick in enumerate(play.aim):
        assert aim is not None
        found = re.fullmatch(r"([0-9]{1,10})" + DETAILS.get(aim, ""), pick)
        if found is None or (aim == Aim.CARD and int(found[1]) >= play.number):
            raise Flaw(f"{place}[{index}]", f"“{play.effect}” cannot be aimed at “{pick}”.")
        numbers.require(PICKED[aim], int(found[1]), f"{place}[{index}]")


def _check_mark(
    kind: str, number: int, field: str, before: object, after: object, numbers: Numbers, place: str
) -> None:
    if kind not in JOURNAL_KINDS:
        raise Flaw(place, f"there is no kind of record called “{kind}”.")
    numbers.require(JOURNAL_KINDS[kind][0], number, place)
    for value in (before, after):
        # A count may dip below 0 in the middle of an action.
        size = abs(value) if type(value) is int else value
        numbers.follow_fields(kind, {field: size}, place, whole=False, or_removed=False)
    _, model, _ = JOURNAL_KINDS[kind]
    if type(before) is not type(after) or model._meta.get_field(field).is_relation:
        raise Flaw(place, f"a play cannot have changed `{field}` in that way.")

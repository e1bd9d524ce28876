"""A play can be amended or removed after an import, so all that it remembers must be sound."""

import re

from campaigns.actions.aims import SEVERAL
from campaigns.archive import records
from campaigns.archive.numbers import JOURNAL_KINDS, Numbers
from campaigns.archive.reading import Flaw
from campaigns.rules import effects
from campaigns.rules.changes import Aim, Effect
from campaigns.rules.worth import NotAPlay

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
}
DETAILS = {Aim.GAIN: r":[0-9]{1,10}", Aim.CARD: r":((10|[2-9JQKA])[SHCD]|HIGH|LOW)"}


def check_play(play: records.Play, numbers: Numbers) -> None:
    place = numbers.places[play.number]
    _check_aim(play, _effect_of(play, numbers).aim, numbers, f"{place}.aim")
    for key, number in play.made.items():
        if key != "points":
            kind = re.sub(r"[0-9A-Z]+$", "", key)  # an incursion's threats are told apart by their cards
            numbers.require(JOURNAL_KINDS.get(kind, ["records"])[0], number, f"{place}.made.{key}")
    for index, mark in enumerate(play.marks):
        _check_mark(*mark, numbers, f"{place}.marks[{index}]")


def _effect_of(play: records.Play, numbers: Numbers) -> Effect:
    trump = numbers.records[play.season].hand.trump
    try:
        choices = effects.choices(play.cards, trump, storyteller=play.by_storyteller, opening=play.opening)
    except NotAPlay as error:
        raise numbers.flaw(play, "cards", str(error)) from error
    effect = next((effect for effect in choices if effect.key == play.effect), None)
    if effect is None:
        raise numbers.flaw(play, "effect", f"those cards cannot do “{play.effect}” in that season.")
    return effect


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

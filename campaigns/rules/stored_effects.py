"""An effect as plain data. A play keeps its own, so that changing a table of effects cannot break an old village."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

import msgspec

from campaigns.rules import changes, effects
from campaigns.rules.changes import Aim, Change, Effect
from campaigns.rules.worth import ROYAL_RANKS, NotAPlay, worth_of
from games.engine.deck import JOKERS, rank_of

Stored = dict[str, Any]

# These names are stored, so they stay.
CHANGES = {kind.__name__: kind for kind in Change.__subclasses__()}
AMOUNTS = {
    amount.__name__: amount
    for amount in (
        changes.value,
        changes.half,
        changes.fifths,
        changes.rank,
        changes.one_more_than_rank,
        changes.hero_points,
    )
}


def forms_of(chosen: Effect, cards: Sequence[str], trump: str, **how: bool) -> list[Stored]:
    """The chosen effect, and then the lesser one that is left if a joker removes its royal or its Low Joker."""

    def without(code: str) -> dict[str, Effect]:
        try:
            return {effect.key: effect for effect in effects.choices([c for c in cards if c != code], trump, **how)}
        except NotAPlay:
            return {}

    special = [code for code in cards if code in JOKERS or rank_of(code) in ROYAL_RANKS]
    needs = [code for code in special if chosen.key not in without(code)]
    lesser = [(code, without(code)[chosen.lesser]) for code in needs if chosen.lesser in without(code)]
    return [_stored(chosen, needs), *(_stored(effect, [c for c in needs if c != code]) for code, effect in lesser)]


def standing_form(forms: Sequence[Stored], cards: Sequence[str]) -> Effect | None:
    """The first whose cards are all still there."""
    try:
        worth_of(cards)
    except NotAPlay:
        return None
    return next((effect_from(form) for form in forms if set(form["needs"]) <= set(cards)), None)


def _stored(effect: Effect, needs: list[str]) -> Stored:
    return {
        "key": effect.key,
        "needs": needs,
        "aim": effect.aim,
        "changes": [_stored_change(c) for c in effect.changes],
    }


def _stored_change(change: Change) -> Stored:
    amount = change.amount.number if isinstance(change.amount, changes.fixed) else change.amount.__name__
    particulars = {field.name: getattr(change, field.name) for field in fields(change)}
    return {"change": type(change).__name__, **particulars, "amount": amount}


def effect_from(form: Stored) -> Effect:
    return Effect(form["key"], "", tuple(map(_change_from, form["changes"])), form["aim"] and Aim(form["aim"]))


def _change_from(stored: Stored) -> Change:
    kind, amount = CHANGES[stored["change"]], stored["amount"]
    types = {field.name: field.type for field in fields(kind) if field.name in stored and field.name != "amount"}
    particulars = {name: msgspec.convert(stored[name], wanted) for name, wanted in types.items()}
    return kind(changes.fixed(amount) if isinstance(amount, int) else AMOUNTS[amount], **particulars)

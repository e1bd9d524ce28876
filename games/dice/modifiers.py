"""What each modifier does to a pool of dice."""

from dataclasses import replace
from typing import Any, NamedTuple

from games.dice.errors import DiceError
from games.dice.terms import Condition, Keep, Place, Pool, kept

KEEPS = {  # whether it drops, and whether from the top
    "k": (False, True),
    "kh": (False, True),
    "kl": (False, False),
    "d": (True, False),
    "dl": (True, False),
    "dh": (True, True),
    "pl": (True, False),
    "ph": (True, True),
    "-l": (True, False),
    "-h": (True, True),
}
REROLLS = {"r": False, "rr": False, "ro": True}  # whether only once
EXPLOSIONS: dict[str, dict[str, Any]] = {
    "!": {},
    "x": {},
    "e": {},
    "!o": {"explode_once": True},
    "xo": {"explode_once": True},
    "!!": {"compound": True},
    "!p": {"penetrate": True},
}
CLAMPS = {"min": "minimum", "mi": "minimum", "max": "maximum", "ma": "maximum"}
SUCCESSES = ("cs",)
FAILURES = ("f", "df")
SORTS = {"s": 1, "sa": 1, "sd": -1}
NAMES = [*KEEPS, *SORTS, *REROLLS, *EXPLOSIONS, *CLAMPS, *SUCCESSES, *FAILURES]
NEEDS_A_D20 = "Advantage and disadvantage need one plain d20, as in 1d20+5 adv. If this is a label, put # before it."


class Modifier(NamedTuple):
    name: str
    sign: str | None
    number: int | None
    place: Place

    def condition(self, usual_face: int) -> Condition:
        return Condition(self.sign or "=", usual_face if self.number is None else self.number)

    def refusal(self, cause: str) -> DiceError:
        return DiceError(cause, *self.place)


def modified(pool: Pool, modifiers: list[Modifier]) -> Pool:
    for modifier in modifiers:
        pool = _apply(pool, modifier)
    if pool.failures and not pool.successes:
        raise DiceError("Failures are taken from successes, so say what succeeds too, as in 5d10>=7f1.", *pool.place)
    if pool.minimum is not None and pool.maximum is not None and pool.minimum > pool.maximum:
        raise DiceError("The minimum is higher than the maximum.", *pool.place)
    may_grow = bool(pool.explodes) and not pool.compound
    return replace(pool, keeps=keeps([each for each in modifiers if each.name in KEEPS], pool.count, may_grow))


def with_advantage(pool: Pool, advantage: Modifier) -> Pool:
    if pool.count != 1 or pool.keeps or pool.explodes:
        raise advantage.refusal(NEEDS_A_D20)
    return replace(pool, count=2, keeps=keeps([advantage], 2))


def keeps(modifiers: list[Modifier], size: int, may_grow: bool = False) -> tuple[Keep, ...]:
    found: tuple[Keep, ...] = ()
    left = size
    for modifier in modifiers:
        if modifier.name not in KEEPS:
            raise modifier.refusal("Totals in braces can only be kept or dropped, as in {1d8, 1d6}kh.")
        keep = Keep(*KEEPS[modifier.name], 1 if modifier.number is None else modifier.number)
        if keep.number > left and not may_grow:
            raise modifier.refusal(f"You cannot {'drop' if keep.drop else 'keep'} {keep.number:,} out of {left:,}.")
        found += (keep,)
        left = len(range(size)[kept(found, size)])
        if not left:
            raise modifier.refusal("That would leave no dice to count.")
    return found


def _apply(pool: Pool, modifier: Modifier) -> Pool:
    name = modifier.name
    if name in REROLLS:
        if pool.rerolls and pool.reroll_once != REROLLS[name]:
            raise modifier.refusal("Reroll either once (ro) or as often as needed (r), not both.")
        condition = _possible(pool, modifier, pool.faces[0])
        return replace(pool, rerolls=(*pool.rerolls, condition), reroll_once=REROLLS[name])
    if name in EXPLOSIONS:
        changed = replace(replace(pool, explode_once=False, compound=False, penetrate=False), **EXPLOSIONS[name])
        if pool.explodes and changed != pool:
            raise modifier.refusal("Dice can explode in only one way at a time.")
        return replace(changed, explodes=(*pool.explodes, _possible(pool, modifier, pool.faces[-1])))
    if name in CLAMPS:
        if modifier.sign or modifier.number is None or getattr(pool, CLAMPS[name]) is not None:
            raise modifier.refusal(f"Give one {CLAMPS[name]}, as a plain number: 3d6{name}2.")
        clamp: dict[str, Any] = {CLAMPS[name]: modifier.number}
        return replace(pool, **clamp)
    if name in SUCCESSES:
        if pool.successes:
            raise modifier.refusal("Give only one target for successes.")
        return replace(pool, successes=(modifier.condition(pool.faces[-1]),))
    if name in SORTS:
        if modifier.number is not None or pool.order:
            raise modifier.refusal("Sort once, and with no number: 4d6s, or 4d6sd for the highest first.")
        return replace(pool, order=SORTS[name])
    if name in FAILURES:
        return replace(pool, failures=(*pool.failures, modifier.condition(pool.faces[0])))
    return pool


def _possible(pool: Pool, modifier: Modifier, usual_face: int) -> Condition:
    condition = modifier.condition(usual_face)
    if pool.share((condition,)):
        return condition
    cause = f"That can never happen: these dice show {pool.faces[0]} to {pool.faces[-1]:,}."
    if modifier.name == "x" and not modifier.sign:
        cause += " Here x means explode; to multiply, use *."
    elif modifier.name in EXPLOSIONS and condition.number > pool.faces[-1]:
        cause += " To count successes, put cs before the target, as in 5d6!!cs>=8."
    elif condition.sign in ("<", ">") and condition.number in pool.faces:
        cause += f" To include {condition.number:,} itself, use {condition.sign}=."
    raise modifier.refusal(cause)

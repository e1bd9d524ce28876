"""Dice, totals and chances as text, for pages and the command line alike."""

from collections.abc import Iterable
from itertools import groupby

from games.dice.rolled import Die, Result, Rolled

FATE_SIGNS = {-1: "−", 0: "0", 1: "+"}
MARKS = ("rerolled", "dropped", "exploded", "success", "failure")


def marks(die: Die) -> list[str]:
    return [mark for mark in MARKS if getattr(die, mark)]


def face(die: Die) -> str:
    """The face, and what became of it: “6 (exploded)”."""
    notes = marks(die) + ([] if die.counts_as is None else [f"counts as {die.counts_as}"])
    shown = FATE_SIGNS[die.face] if die.fate else str(die.face)
    return f"{shown} ({', '.join(notes)})" if notes else shown


def kind(die: Die) -> str:
    return "dF" if die.fate else f"d{die.sides}"


def faces(dice: Iterable[Die]) -> str:
    terms = groupby(dice, lambda die: (die.term, f"{kind(die)} [{die.tag}]" if die.tag else kind(die)))
    return "; ".join(f"{name}: {', '.join(map(face, thrown))}" for (_, name), thrown in terms)


def number(value: float) -> str:
    """Rounded only past four significant decimals, and then marked so that nobody takes it for exact."""
    rounded = round(value, 4) if abs(value) >= 1 else float(f"{value:.4g}")
    text = str(int(rounded)) if rounded == int(rounded) else str(rounded)
    return text if rounded == value else f"≈{text}"


def result(one: Rolled | Result) -> str:
    """A total, and whether it passed: “9 (passed)”."""
    return number(one.total) + {None: "", True: " (passed)", False: " (failed)"}[one.passed]


def outcome(rolled: Rolled) -> str:
    """What a roll came to: “9 (passed)”, or for repeats “12, 9, 14 (35 in all)”."""
    if rolled.rolls:
        return f"{', '.join(map(result, rolled.rolls))} ({number(rolled.total)} in all)"
    return result(rolled)


def percent(chance: float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1:
        return ">99.9%"
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"

"""The full game's deeds: a hero's roll against a threat, a goal or a rival."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache
from random import Random
from typing import TypedDict

from campaigns.rules.checks import Pool
from games import dice

OTHER_WAY = 5
"""How much higher the target is for an attribute that is not one of the two ways."""
CLEAN_BY = 3
FATAL_MISS = 6
GOLD_PRICE = 5
ENEMY_STRENGTH = 5
HELPERS_FEE = 3


class Way(TypedDict):
    attribute: str
    phrase: str


class Grade(StrEnum):
    CLEAN = auto()
    COST = auto()
    MISS = auto()


class Price(StrEnum):
    HURT = auto()
    ITEM = auto()
    GOLD = auto()
    FAVOUR = auto()
    ENEMY = auto()


def target_for(strength: int, attribute: str, ways: Collection[Way]) -> int:
    return strength if attribute in {way["attribute"] for way in ways} else strength + OTHER_WAY


def grade_of(total: int, target: int) -> Grade:
    return Grade.CLEAN if total >= target + CLEAN_BY else Grade.COST if total >= target else Grade.MISS


def turned(grade: Grade) -> Grade:
    """By a joker. A clean deed is beyond its reach."""
    return {Grade.MISS: Grade.COST, Grade.COST: Grade.MISS}.get(grade, grade)


def is_fatal(total: int, target: int, *, deadly: bool) -> bool:
    return total < target and (deadly or target - total >= FATAL_MISS)


def wear(total: int, strength: int) -> int:
    """What a miss takes off a threat, which is never its last point. A hero who dies takes as much again."""
    return max(0, min(total // 2, strength - 1))


def helpers_share(gold: int) -> int:
    return gold // 3


def two_prices(fitting: Collection[Price], rng: Random) -> list[Price]:
    return rng.sample(sorted(fitting), min(2, len(fitting)))


@dataclass(frozen=True)
class Odds:
    success: float
    clean: float
    death: float


def odds(pool: Pool, target: int, *, dangerous: bool, deadly: bool = False) -> Odds:
    """Only a threat is `dangerous`."""
    survives_from = target if deadly else target - FATAL_MISS + 1
    death = 1 - _chance(pool, survives_from) if dangerous else 0
    return Odds(_chance(pool, target), _chance(pool, target + CLEAN_BY), death)


@lru_cache(maxsize=4096)
def _chance(pool: Pool, target: int) -> float:
    if target not in pool.totals[1:]:
        return float(target <= pool.totals[0])
    return dice.chance_at_least(f"{pool.dice}d6", target - pool.pips) or 0.0

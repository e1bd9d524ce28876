"""Chance that comes from a secret seed, and repeats exactly on any Python version."""

import secrets
from collections.abc import Iterable, Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


def new_seed() -> str:
    return secrets.token_hex(32)


def mixed(things: Iterable[T], rng: Random) -> list[T]:
    """For imagined deals. Twice as fast as `Random.shuffle`, and the same on every version of Python."""
    chance = rng.random
    return sorted(things, key=lambda _: chance())


class Shuffler(Struct):
    """Part of a game's state, and never of a view."""

    seed: str
    used: int = 0

    def shuffled(self, things: Sequence[T]) -> list[T]:
        self.used += 1
        lots = [sha256(f"{self.seed}/{self.used}/{place}".encode()).digest() for place in range(len(things))]
        return [things[place] for place in sorted(range(len(things)), key=lots.__getitem__)]

    def draw_seat(self, seats: int) -> int:
        return self.shuffled(range(seats))[0]

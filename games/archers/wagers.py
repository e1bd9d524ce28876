"""Bets on the places, and how their pools are paid."""

from collections.abc import Mapping, Sequence
from functools import cache

from msgspec import Struct

from games.engine.events import verbatim

PURSE = 50
STAKES = (1, 5, 10, 25)
ORDINALS = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh", 8: "eighth"}
POOLS = ("1st", "2nd", "3rd", "4th")

Bettor = int | str
"""A seat's number, or an onlooker's key."""


class Bet(Struct, frozen=True):
    bettor: Bettor
    place: int
    on: int
    stake: int


def in_log(bettor: Bettor, onlookers: Mapping[str, str] = {}) -> str:
    return f"{{{bettor}}}" if isinstance(bettor, int) else verbatim(onlookers.get(bettor, "An onlooker"))


def pools(seats: int) -> range:
    return range(1, 5 if seats > 4 else 2)


def purse_left(bets: Sequence[Bet], bettor: Bettor) -> int:
    return PURSE - sum(bet.stake for bet in bets if bet.bettor == bettor)


@cache
def affordable(seats: int, purse: int) -> tuple[str, ...]:
    stakes = [stake for stake in STAKES if stake <= purse]
    return tuple(written(place, on, stake) for place in pools(seats) for on in range(seats) for stake in stakes)


def written(place: int, on: int, stake: int) -> str:
    """`bet 2nd 0 5c` stakes five coppers on seat 0 to come second."""
    return f"bet {POOLS[place - 1]} {on} {stake}c"


def read(move: str) -> tuple[int, int, int]:
    _, pool, on, stake = move.split()
    return POOLS.index(pool) + 1, int(on), int(stake.removesuffix("c"))


def is_right(bet: Bet, places: Sequence[int]) -> bool:
    return places[bet.on] == bet.place


def payouts(bets: Sequence[Bet], places: Sequence[int]) -> tuple[int, ...]:
    """What each bet gets back, its stake included. Bets come in the order made, and places by seat."""
    paid = [0] * len(bets)
    for place in {bet.place for bet in bets}:
        pool = {number: bet.stake for number, bet in enumerate(bets) if bet.place == place}
        right = {number: stake for number, stake in pool.items() if is_right(bets[number], places)}
        # Dividing a pool among all of its bets gives each its stake back.
        for number, share in _divide(sum(pool.values()), right or pool).items():
            paid[number] = share
    return tuple(paid)


def _divide(pool: int, stakes: dict[int, int]) -> dict[int, int]:
    staked = sum(stakes.values())
    shares = {number: pool * stake // staked for number, stake in stakes.items()}
    largest_then_earliest = min(stakes, key=lambda number: (-stakes[number], number))
    shares[largest_then_earliest] += pool - sum(shares.values())
    return shares


def winnings(bets: Sequence[Bet], paid: Sequence[int]) -> dict[Bettor, int]:
    """Each bettor's gain or loss over all their bets."""
    net = dict.fromkeys((bet.bettor for bet in bets), 0)
    for bet, amount in zip(bets, paid, strict=True):
        net[bet.bettor] += amount - bet.stake
    return net

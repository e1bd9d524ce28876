"""Settling up: income, collectors and sickness."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from random import Random

STRENGTH_PER_GOLD = 5
SICKNESS_PER_HERO = 5

# Each levy: one part in how many it takes, and where that goes.
LEVIES = {"quarter": (4, "master"), "swindle": (4, "nowhere"), "half": (2, "fund"), "tithe": (4, "nowhere")}


@dataclass(frozen=True)
class Purse:
    gold: int
    buildings: Sequence[int] = ()
    """Their strengths."""
    reserve: int = 0
    relief: int = 0
    churches: Mapping[int, int] = field(default_factory=dict)
    """How much tax each may take."""
    by_law: Sequence[tuple[int, str]] = ()
    """What laws add to its income or take from it, each with its reason."""
    tithe: int = 0
    """How much of what they take goes to the village fund."""

    def income(self, most: int | None) -> int:
        earned = sum(strength // STRENGTH_PER_GOLD for strength in self.buildings)
        return min(earned, most or earned)


@dataclass(frozen=True)
class Collector:
    name: str
    levy: str
    master: int
    """The guild of the storyteller who sent them."""
    victims: Sequence[int]
    skimmed: bool = False


@dataclass
class Books:
    """What changes, by guild and by church, and each guild's reasons."""

    gold: Counter[int] = field(default_factory=Counter)
    churches: Counter[int] = field(default_factory=Counter)
    fund: int = 0
    lines: dict[int, list[str]] = field(default_factory=dict)

    def enter(self, guild: int, amount: int, reason: str) -> None:
        if amount:
            self.gold[guild] += amount
            self.lines.setdefault(guild, []).append(f"{amount:+} {reason}")


def settle(
    purses: Mapping[int, Purse],
    collectors: Sequence[Collector],
    diverted_to: int | None = None,
    most_income: int | None = None,
) -> Books:
    """Collectors come in the order played. `diverted_to` is the guild whose High Joker claims all that they take."""
    books = Books()
    for guild, purse in purses.items():
        books.enter(guild, purse.income(most_income), "from buildings")
        for amount, reason in purse.by_law:
            books.enter(guild, amount, reason)
        books.fund += purse.tithe
    relief = {guild: purse.relief for guild, purse in purses.items()}
    diverted = 0
    for collector in collectors:
        take = sum(_collect(books, collector, guild, purses[guild], relief) for guild in collector.victims)
        if diverted_to is None:
            _hand_over(books, collector, take)
        else:
            diverted += take
    if diverted_to is not None:
        books.enter(diverted_to, diverted, "brought by the new hero")
    return books


def _collect(books: Books, collector: Collector, guild: int, purse: Purse, relief: dict[int, int]) -> int:
    parts, _ = LEVIES[collector.levy]
    owed = max(0, purse.gold + books.gold[guild] - purse.reserve) // parts
    spared = min(owed, relief[guild])
    relief[guild] -= spared
    owed -= spared
    if spared:
        books.lines.setdefault(guild, []).append(f"spared {spared} in tax")
    for church, room in purse.churches.items():
        given = min(owed, room - books.churches[church])
        books.churches[church] += given
        books.enter(guild, -given, "to the church")
        owed -= given
    books.enter(guild, -owed, f"to {collector.name}")
    return owed


def _hand_over(books: Books, collector: Collector, take: int) -> None:
    _, destination = LEVIES[collector.levy]
    kept = take if destination == "master" else take // 2 if collector.skimmed else 0
    books.enter(collector.master, kept, f"from {collector.name}")
    if destination == "master" and collector.skimmed:
        books.enter(collector.master, take, "more from the Low Joker")
    if destination == "fund":
        books.fund += take - kept


def falling_sick(sickness: int, well: Mapping[int, Sequence[int]], rng: Random) -> list[int]:
    """Heroes drawn from those who are well, by guild, with no guild hit twice before each is hit once."""
    guilds = [rng.sample(heroes, len(heroes)) for heroes in rng.sample(list(well.values()), len(well))]
    in_turn = [hero for hero in chain.from_iterable(zip_longest(*guilds)) if hero is not None]
    return in_turn[: -(-sickness // SICKNESS_PER_HERO)]

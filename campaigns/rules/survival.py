"""The full game's hearths: the trouble that a village draws, and what it costs if it is left standing."""

from collections.abc import Sequence
from dataclasses import dataclass, field

STARTING_HEARTHS = 15
RESETTLED_HEARTHS = 10
WEAKEST_TROUBLE = 17
HEARTHS_PER_TROUBLE = 10
MOST_TROUBLES = 8
GROWTH = 5
BLOW_PER_HEARTH = 3
HEARTHS_PER_EVICTION = 3
MOST_HEARTHS_LOST = 10
MOST_INCOME = 10
HOUSEHOLD_PRICE = 40
GOAL_TARGET, GOAL_REWARD = 25, 10

TROUBLE_KINDS = {"S": "wrecker", "C": "monsters", "D": "collector", "H": "sickness"}
GROWING_KINDS = ("wrecker", "monsters")


def trouble_strength(hearths: int) -> int:
    return max(hearths, WEAKEST_TROUBLE)


def trouble_count(hearths: int, guilds: int) -> int:
    return min(max(1, hearths // HEARTHS_PER_TROUBLE) + max(0, guilds - 4) // 2, MOST_TROUBLES)


def after_the_years(amount: int) -> int:
    """What is left of a guild's gold, or a building's strength, when the next era begins."""
    return amount // 2


@dataclass(frozen=True)
class Menace:
    """A threat that is standing. Of a sickness, `strength` is what is not held in check."""

    number: int
    kind: str
    strength: int
    is_trouble: bool = False


@dataclass
class Strikes:
    """Threats and buildings are known by their numbers."""

    wrecked: list[tuple[int, int, int]] = field(default_factory=list)
    """A wrecker, a building, and the strength that it lost."""
    soaked: list[tuple[int, int, int]] = field(default_factory=list)
    """A threat, a wall, and the strength that it lost."""
    through: dict[int, int] = field(default_factory=dict)
    """How much of each threat's blow reached the houses."""
    evictions: list[int] = field(default_factory=list)
    """The collectors who put out a hearth."""

    @property
    def hearths_without_limit(self) -> int:
        return -(-sum(self.through.values()) // BLOW_PER_HEARTH) + HEARTHS_PER_EVICTION * len(self.evictions)

    @property
    def hearths(self) -> int:
        return min(self.hearths_without_limit, MOST_HEARTHS_LOST)


def strike(menaces: Sequence[Menace], buildings: dict[int, int], walls: Sequence[int]) -> Strikes:
    """`buildings` has the strength of every building, and `walls` says which of them soak up blows, in that order."""
    strikes, left = Strikes(), dict(buildings)
    for menace in menaces:
        blow = 0 if menace.kind == "collector" else menace.strength
        if menace.kind == "collector" and menace.is_trouble:
            strikes.evictions.append(menace.number)
        strongest = sorted(left, key=lambda number: -left[number])[:1] if menace.kind == "wrecker" else []
        in_the_way = [(number, strikes.wrecked) for number in strongest]
        in_the_way += [(number, strikes.soaked) for number in walls if menace.kind != "sickness"]
        for number, losses in in_the_way:
            if lost := min(blow, left[number]):
                left[number] -= lost
                blow -= lost
                losses.append((menace.number, number, lost))
        if blow:
            strikes.through[menace.number] = blow
    return strikes


def hearths_lit(*, threat_stands: bool, goal_won: bool) -> int:
    return 0 if threat_stands else 1 + goal_won

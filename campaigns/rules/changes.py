"""The small set of changes that every card's effect is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto

from campaigns.rules.checks import HERO_POINTS
from campaigns.rules.worth import Worth

Amount = Callable[[Worth], int]


def value(worth: Worth) -> int:
    return worth.value


def half(worth: Worth) -> int:
    return worth.value // 2


def fifths(worth: Worth) -> int:
    return -(-worth.value // 5)


def rank(worth: Worth) -> int:
    return worth.rank


def one_more_than_rank(worth: Worth) -> int:
    return 1 + worth.rank


def hero_points(worth: Worth) -> int:
    return min(worth.value, HERO_POINTS[-1])


@dataclass(frozen=True)
class fixed:
    number: int

    def __call__(self, worth: Worth) -> int:
        return self.number


class Aim(StrEnum):
    """What the player picks."""

    OWNER = auto()
    GUILD = auto()
    BUILDING = auto()
    COLLECTOR = auto()
    HERO = auto()
    OWN_HERO = auto()
    AILING = auto()
    OPPONENTS = auto()
    GAIN = auto()
    CARD = auto()
    DEED = auto()


@dataclass(frozen=True)
class Change:
    amount: Amount = value
    label = ""
    """Names the amount for a storyteller who amends it. Empty where there is none."""


@dataclass(frozen=True)
class Gold(Change):
    """For the guild picked, or else the player's own."""

    sign: int = 1
    label = "Gold"


class Double(Change):
    label = "Gold"


class Relief(Change):
    label = "Less tax"


class Reserve(Change):
    label = "Gold in reserve"


@dataclass(frozen=True)
class Build(Change):
    kind: str = "house"
    temporary: bool = False
    name: str = ""
    label = "Building's strength"


class Church(Change):
    label = "Tax that the church takes"


@dataclass(frozen=True)
class Alter(Change):
    """Of the building or threat picked."""

    sign: int = 1
    label = "Strength"


class Invest(Change):
    label = "Gold moved"


@dataclass(frozen=True)
class Menace(Change):
    kind: str = "monsters"
    levy: str = ""
    deadly: bool = False
    skimmed: bool = False
    label = "Threat's strength"


class Incursions(Change):
    """One threat a card. Their strengths are amended one by one, like any threat's."""


class Heal(Change):
    label = "Less sickness"


class Contain(Change):
    label = "Sickness contained"


@dataclass(frozen=True)
class Recruit(Change):
    occupation: str = ""
    temporary: bool = False
    note: str = ""
    skills: tuple[tuple[str, str], ...] = ()
    plague_proof: bool = False
    after_season: bool = False
    label = "Hero's points"


@dataclass(frozen=True)
class Cure(Change):
    frees: bool = False
    label = "Heroes cured"


class Kill(Change):
    pass


class TieUp(Change):
    pass


class Divert(Change):
    """All that the collectors take this season goes to the storyteller's guild."""


class Bolster(Change):
    label = "Bonus dice"


@dataclass(frozen=True)
class Arm(Change):
    """A magical item for the hero picked."""

    against_monsters: bool = False
    label = "Magical dice"


class Strike(Change):
    """Removes the played card picked."""


class Reverse(Change):
    """Bad turns to good, or good to bad. The storyteller enters whatever that changes."""


class TurnLuck(Change):
    """The deed picked turns from a miss to a success at a cost, or the other way about."""


@dataclass(frozen=True)
class Effect:
    key: str
    """Stored with each play, so it never changes."""
    wording: str
    """`{0}` and `{1}` stand for the amounts of its changes."""
    changes: tuple[Change, ...] = ()
    aim: Aim | None = None
    thing: str = ""
    """The usual name of what it brings into the village, for the player to better."""
    royal: bool | None = None
    """True if it needs a royal, False if a royal rules it out."""
    lesser: str = ""
    """What it turns into when a joker removes its royal or its Low Joker."""

    def amounts(self, worth: Worth) -> list[int]:
        return [change.amount(worth) for change in self.changes]

    def told(self, worth: Worth) -> str:
        return self.wording.format(*self.amounts(worth))

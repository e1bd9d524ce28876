"""The small set of changes that a motion is made of. Motions are stored in this form, so names and fields stay."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

MOST = 100
Amount = Annotated[int, Meta(ge=-MOST, le=MOST)]
Size = Annotated[int, Meta(ge=0, le=MOST)]
Words = Annotated[str, Meta(max_length=120, pattern=r"^(?![\s\S]*[\x00-\x1f])")]


class Who(StrEnum):
    EVERYONE = auto()
    TELLER = auto()
    RICHEST = auto()
    POOREST = auto()
    FAMOUS = auto()
    UNSUNG = auto()
    LANDLORD = auto()
    LEADERS = auto()
    TRAILERS = auto()
    DOERS = auto()
    IDLERS = auto()
    BEREAVED = auto()


WHO = {
    Who.EVERYONE: "each guild",
    Who.TELLER: "the storyteller's guild",
    Who.RICHEST: "the richest guild",
    Who.POOREST: "the poorest guild",
    Who.FAMOUS: "the guild with most renown",
    Who.UNSUNG: "the guild with least renown",
    Who.LANDLORD: "the guild with the strongest building",
    Who.LEADERS: "each guild that leads at Cinch",
    Who.TRAILERS: "each guild that trails at Cinch",
    Who.DOERS: "each guild that did a deed last season",
    Who.IDLERS: "each guild that did no deed last season",
    Who.BEREAVED: "each guild that has lost a hero this era",
}


class Figure(StrEnum):
    """A number of the game that a law can change."""

    WRECKER = auto()
    MONSTERS = auto()
    COLLECTOR = auto()
    SICKNESS = auto()
    BODY = auto()
    MIND = auto()
    FAITH = auto()
    LUCK = auto()
    INCOME = auto()
    TITHE = auto()
    HEARTHS_LOST = auto()
    BOUNTY = auto()
    REWARD = auto()
    HOUSEHOLD = auto()
    BLOOD_MONEY = auto()


# `{n}` is the size of the change, and `{}` is the first word if the figure falls and the second if it rises.
FIGURES = {
    Figure.WRECKER: ("A trouble of fire, flood or ruin arrives {n} {}", "weaker", "stronger"),
    Figure.MONSTERS: ("A trouble of raiders or beasts arrives {n} {}", "weaker", "stronger"),
    Figure.COLLECTOR: ("A trouble of collectors arrives {n} {}", "weaker", "stronger"),
    Figure.SICKNESS: ("A trouble of sickness arrives {n} {}", "weaker", "stronger"),
    Figure.BODY: ("A deed of Body needs {n} {}", "less", "more"),
    Figure.MIND: ("A deed of Mind needs {n} {}", "less", "more"),
    Figure.FAITH: ("A deed of Faith needs {n} {}", "less", "more"),
    Figure.LUCK: ("A deed of Luck needs {n} {}", "less", "more"),
    Figure.INCOME: ("Buildings earn {n}% {}", "less", "more"),
    Figure.TITHE: ("{n}% {} of all income goes to the village fund", "less", "more"),
    Figure.HEARTHS_LOST: ("A bad season puts out {n} {} of the hearths", "fewer", "more"),
    Figure.BOUNTY: ("A threat that is overcome pays {n}% {}", "less", "more"),
    Figure.REWARD: ("A season's goal pays {n} gold {}", "less", "more"),
    Figure.HOUSEHOLD: ("A household costs {n} gold {}", "less", "more"),
    Figure.BLOOD_MONEY: ("When a hero dies on a deed, every other guild pays theirs {n} gold {}", "less", "more"),
}
IN_PERCENT = (Figure.INCOME, Figure.BOUNTY)
FROM_NOTHING = (Figure.TITHE, Figure.BLOOD_MONEY)

ThreatKind = Literal["wrecker", "monsters", "sickness"]


class Clause(Struct, tag=True, frozen=True, forbid_unknown_fields=True):
    def __str__(self) -> str:
        raise NotImplementedError


class Pay(Clause, frozen=True):
    """A sum and a share of the purse. Those who are paid pay nothing, and share the rest."""

    who: Who
    gold: Size = 0
    percent: Size = 0
    to: Who | None = None
    wall: bool = False

    def __str__(self) -> str:
        amount = f"{self.percent}% of its gold" if self.percent else f"{self.gold} gold"
        payer = "each other guild" if self.to and self.who == Who.EVERYONE else WHO[self.who]
        purpose = f", for {WHO[self.to]}" if self.to else ", which becomes a wall" * self.wall
        return f"{payer} pays {amount}{purpose}"


class Gain(Clause, frozen=True):
    who: Who
    gold: Size

    def __str__(self) -> str:
        return f"{WHO[self.who]} gains {self.gold} gold"


class Honour(Clause, frozen=True):
    who: Who
    renown: Amount

    def __str__(self) -> str:
        return f"{WHO[self.who]} {'gains' if self.renown > 0 else 'loses'} {abs(self.renown)} renown"


class Arm(Clause, frozen=True):
    who: Who
    dice: Size = 1

    def __str__(self) -> str:
        return f"{WHO[self.who]} has {self.dice}d6 more for its best hero this season"


class Detain(Clause, frozen=True):
    who: Who

    def __str__(self) -> str:
        return f"{WHO[self.who]} must do without its best hero this season"


class Cure(Clause, frozen=True):
    def __str__(self) -> str:
        return "every sick or hurt hero is made well"


class Hearths(Clause, frozen=True):
    """It never puts out the last."""

    count: Amount

    def __str__(self) -> str:
        hearths = "a hearth" if abs(self.count) == 1 else f"{abs(self.count)} hearths"
        return f"the village {'gains' if self.count > 0 else 'loses'} {hearths}"


class Bring(Clause, frozen=True):
    name: Annotated[Words, Meta(min_length=1)]
    kind: ThreatKind
    strength: Size

    def __str__(self) -> str:
        return f"a {'sickness' if self.kind == 'sickness' else 'threat'} of {self.strength} comes"


class Weaken(Clause, frozen=True):
    """It never takes the last point."""

    strength: Size

    def __str__(self) -> str:
        return f"the strongest threat loses {self.strength}"


class BuyOff(Clause, frozen=True):
    who: Who

    def __str__(self) -> str:
        return f"{WHO[self.who]} pays the strongest threat its strength in gold. It leaves, and returns within the era"


class Rebuild(Clause, frozen=True):
    strength: Amount

    def __str__(self) -> str:
        return (
            f"the strongest of the guilds' buildings {'gains' if self.strength > 0 else 'loses'} {abs(self.strength)}"
        )


class Forgive(Clause, frozen=True):
    def __str__(self) -> str:
        return "every favour that is owed is forgiven"


class Adjust(Clause, frozen=True):
    figure: Figure
    by: Amount

    def __str__(self) -> str:
        words, lower, higher = FIGURES[self.figure]
        comparison = "" if self.figure in FROM_NOTHING and self.by > 0 else higher if self.by > 0 else lower
        return " ".join(words.format(comparison, n=abs(self.by)).split())

    def applied_to(self, value: int) -> int:
        return max(0, value * (100 + self.by) // 100 if self.figure in IN_PERCENT else value + self.by)


AnyClause = Pay | Gain | Honour | Arm | Detain | Cure | Hearths | Bring | Weaken | BuyOff | Rebuild | Forgive | Adjust


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """What a motion says. A law's `Adjust` clauses hold while it stands, and its others come round each season."""

    key: Words
    kind: Literal["decree", "law", "repeal"]
    title: Annotated[Words, Meta(min_length=1)]
    pitch: Words
    clauses: Annotated[tuple[AnyClause, ...], Meta(max_length=4)] = ()

    @property
    def adjustments(self) -> list[Adjust]:
        return [clause for clause in self.clauses if isinstance(clause, Adjust)]

    @property
    def sentences(self) -> list[str]:
        recurs = self.kind == "law"
        said = (f"each season, {c}" if recurs and not isinstance(c, Adjust) else str(c) for c in self.clauses)
        return [f"{sentence[0].upper()}{sentence[1:]}." for sentence in said]

"""What a guild can secretly want of an era. Each ambition is a test of one thing that the app counts."""

from collections.abc import Collection
from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from campaigns.rules.clauses import Words

ON_OFFER = 2


class Measure(StrEnum):
    GOLD = auto()
    BUILDING = auto()
    BUILDINGS = auto()
    DEEDS = auto()
    CLEAN_DEEDS = auto()
    THREATS = auto()
    GOALS = auto()
    HELP = auto()
    MISSES = auto()
    HEROES = auto()
    EPITHETS = auto()
    FAVOURS = auto()
    HOUSEHOLDS = auto()
    SEASONS_TOLD = auto()
    VOTES_LOST = auto()
    CARDS_VOTED = auto()
    BRIBES = auto()
    LAWS = auto()
    REPEALS = auto()
    MOTIONS_FAILED = auto()
    HEARTHS_GAINED = auto()
    BAD_SEASONS = auto()
    OTHERS_DEAD = auto()


OF_THE_COUNCIL = (
    *(Measure.VOTES_LOST, Measure.CARDS_VOTED, Measure.BRIBES),
    *(Measure.LAWS, Measure.REPEALS, Measure.MOTIONS_FAILED),
)

MEASURES = {
    Measure.GOLD: "Your gold",
    Measure.BUILDING: "Your strongest building",
    Measure.BUILDINGS: "Your standing buildings",
    Measure.DEEDS: "Your deeds",
    Measure.CLEAN_DEEDS: "Your clean deeds",
    Measure.THREATS: "Threats that you overcame",
    Measure.GOALS: "Goals that you won",
    Measure.HELP: "Deeds of other guilds that you helped with",
    Measure.MISSES: "Your deeds that missed",
    Measure.HEROES: "Your living heroes",
    Measure.EPITHETS: "Your heroes with an epithet",
    Measure.FAVOURS: "Favours owed to you",
    Measure.HOUSEHOLDS: "Households that you settled",
    Measure.SEASONS_TOLD: "Seasons that you told",
    Measure.VOTES_LOST: "Councils that went against you",
    Measure.CARDS_VOTED: "Cards that you gave up for votes",
    Measure.BRIBES: "Offers for your vote that you took",
    Measure.LAWS: "Laws passed this era",
    Measure.REPEALS: "Laws repealed or replaced this era",
    Measure.MOTIONS_FAILED: "Motions that failed this era",
    Measure.HEARTHS_GAINED: "Hearths gained this era",
    Measure.BAD_SEASONS: "Seasons that ended with a threat standing",
    Measure.OTHERS_DEAD: "Dead heroes of other guilds",
}

Test = Literal["at_least", "at_most", "most"]
TESTS: dict[Test, str] = {"at_least": "At least", "at_most": "At most", "most": "More than any other guild"}


class Wish(Struct, frozen=True, forbid_unknown_fields=True):
    """Ambitions are stored in this form, so changing the table cannot change an old era."""

    key: Words
    title: Annotated[Words, Meta(min_length=1)]
    measure: Measure
    test: Test
    goal: Annotated[int, Meta(ge=0, le=999)] = 0

    def is_met(self, mine: int, others: Collection[int]) -> bool:
        if self.test == "most":
            return mine > max([0, *others])
        return mine >= self.goal if self.test == "at_least" else mine <= self.goal

    @property
    def condition(self) -> str:
        goal = "" if self.test == "most" else f" {self.goal}"
        return f"{MEASURES[self.measure]}: {TESTS[self.test].lower()}{goal}."


AMBITIONS = {
    wish.key: wish
    for wish in (
        Wish("miser", "Fill the strongbox to the lid", Measure.GOLD, "at_least", 100),
        Wish("spendthrift", "Leave little for your heirs to squabble over", Measure.GOLD, "at_most", 35),
        Wish("tower", "Build something that shows from the next valley", Measure.BUILDING, "at_least", 90),
        Wish("landlord", "Put your name over half the street", Measure.BUILDINGS, "at_least", 8),
        Wish("tireless", "Always be the first out of the gate", Measure.DEEDS, "most"),
        Wish("flawless", "Make it look easy", Measure.CLEAN_DEEDS, "at_least", 3),
        Wish("slayer", "Be the village's shield", Measure.THREATS, "at_least", 3),
        Wish("questing", "Bring home what nobody else could", Measure.GOALS, "at_least", 1),
        Wish("neighbour", "Be the guild that everyone asks", Measure.HELP, "at_least", 2),
        Wish("full-house", "Have a full table at the last supper", Measure.HEROES, "at_least", 7),
        Wish("creditor", "Have the village in your debt", Measure.FAVOURS, "at_least", 1),
        Wish("founder", "Give poor families a roof", Measure.HOUSEHOLDS, "at_least", 2),
        Wish("bard", "Have the last word", Measure.SEASONS_TOLD, "at_least", 2),
        Wish("weathervane", "Know which way the wind blows", Measure.VOTES_LOST, "at_most", 1),
        Wish("gadfly", "Be the voice that nobody heeds", Measure.VOTES_LOST, "at_least", 3),
        Wish("orator", "Shout the council down", Measure.CARDS_VOTED, "at_least", 6),
        Wish("for-sale", "Never vote for nothing", Measure.BRIBES, "at_least", 1),
        Wish("lawgiver", "See the village properly governed", Measure.LAWS, "at_least", 2),
        Wish("rebel", "See a law struck from the book", Measure.REPEALS, "at_least", 1),
        Wish("obstructor", "Keep things just as they are", Measure.MOTIONS_FAILED, "at_least", 3),
        Wish("town", "See the village thrive", Measure.HEARTHS_GAINED, "at_least", 8),
        Wish("doomsayer", "Be proved right about the end of the world", Measure.BAD_SEASONS, "at_least", 2),
        Wish("mourner", "Wear black for your rivals", Measure.OTHERS_DEAD, "at_least", 2),
    )
}

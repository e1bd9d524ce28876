"""One season as the chronicle tells it."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from campaigns.events.wording import bid_told
from campaigns.models import Deed, Entry, Goal, Hero, Motion, Note, Play, Roll, Season
from games.cinch.seats import TEAMS, team_of
from games.dice.writing import outcome
from games.engine.wording import joined

if TYPE_CHECKING:
    from campaigns.chronicle.narration.passages import Passage
    from campaigns.chronicle.narration.steps import Step

Listed = dict[str, Any]
"""A record as a census holds it."""

REAL_DICE = " with real dice"
LEAVINGS = {Hero.Fate.DEAD: "Died", Hero.Fate.RETIRED: "Retired", Hero.Fate.DEPARTED: "Left"}


def rolled(roll: Roll) -> str:
    """What a pinned roll came to. A total that was typed in is marked, since the app did not see those dice."""
    if roll.rolled and (roll.rolled.rolls or roll.rolled.passed is not None):
        return f"Rolled {outcome(roll.rolled)}."
    told = f"Rolled {round(roll.total, 2):.15g}{REAL_DICE * (roll.dice is None)}"
    if roll.rival_total is not None:
        return f"{told} to {roll.rival_total}{REAL_DICE * (roll.rival_dice is None)}."
    return f"{told}." if roll.target is None else f"{told} for {roll.target}."


def in_brief(thrown: Deed | Roll) -> str:
    """For a margin. A deed's total includes the Aces that were shown for it."""
    roll = thrown.roll if isinstance(thrown, Deed) else thrown
    assert roll is not None
    against = f" to {roll.rival_total}" if roll.rival_total is not None else f" for {roll.target}" * bool(roll.target)
    return f"{round(thrown.total, 2):.15g}{against}"


def full_stop(words: str) -> str:
    """What ends a sentence after these words. A name, or something typed, may bring its own ending."""
    return "" if words.endswith((".", "!", "?", "…", "”", "。")) else "."


@dataclass
class Chapter:
    """With no season, it is what came before the era's first."""

    season: Season | None
    guilds: dict[int, Listed]
    table_key: str = ""
    goals: list[Goal] = field(default_factory=list)
    plays: list[tuple[Play, Listed]] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    motion: Motion | None = None
    fates: dict[str, list[Hero]] = field(default_factory=dict)
    steps: list["Step"] = field(default_factory=list)
    """All that happened, in order, with its figures."""
    passages: list["Passage"] = field(default_factory=list)
    """The same, as a story."""

    @property
    def heading(self) -> str:
        return (self.season.title or self.season.theme) if self.season else "Before the first season"

    @property
    def storyteller(self) -> Listed | None:
        return self.guilds[self.season.storyteller.number] if self.season and self.season.storyteller else None

    @property
    def seated(self) -> list[str]:
        return [self.guilds[number]["name"] for number in self.season.seats] if self.season else []

    @property
    def sides(self) -> list[str]:
        return [joined(name for seat, name in enumerate(self.seated) if team_of(seat) == team) for team in TEAMS]

    @property
    def hand(self) -> list[str]:
        result = self.season.result if self.season else None
        if result is None:
            return []
        seated = self.seated
        return [
            f"{seated[result.dealer]} dealt. {bid_told(seated[result.bidder], result)}",
            f"Tricks: {joined(f'{name} {tricks}' for name, tricks in zip(seated, result.tricks, strict=True))}.",
            *(f"{self.sides[team]} took {result.points[team]}, and stood at {result.score[team]}." for team in TEAMS),
        ]

    def drop_journal(self) -> None:
        """Once it is told. A whole history's entries would fill the memory."""
        self.entries = []

    def count_fates(self, heroes: dict[int, Hero], founders: set[int]) -> None:
        """Who rose and who fell, all told: a death that a joker removed is no death.

        The `founders` are told with the era's opening, though a ghost's are made by its first deal.
        """
        first: dict[int, str | None] = {}
        last: dict[int, str] = {}
        for change in (change for entry in self.entries for change in entry.changes):
            if change["number"] in heroes and "fate" in change["after"]:
                first.setdefault(change["number"], change["before"] and change["before"]["fate"])
                last[change["number"]] = change["after"]["fate"]
        for number, fate in last.items():
            hero, lapsed = heroes[number], heroes[number].temporary and fate == Hero.Fate.DEPARTED
            if first[number] is None and number not in founders:
                self.fates.setdefault("Came for the season" if hero.temporary else "Rose", []).append(hero)
            if fate != first[number] and fate in LEAVINGS and not lapsed:
                self.fates.setdefault(LEAVINGS[Hero.Fate(fate)], []).append(hero)
            elif first[number] in LEAVINGS and fate == Hero.Fate.ACTIVE:
                self.fates.setdefault("Came back", []).append(hero)

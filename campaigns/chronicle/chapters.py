"""One season as the chronicle tells it."""

import re
from dataclasses import dataclass, field
from typing import Any

from campaigns.models import Entry, Goal, Hero, Note, Play, Roll, Season
from campaigns.wording import bid_told
from games.cinch.seats import TEAMS, team_of
from games.engine.wording import joined

Drawn = dict[str, Any]
"""A record as a portrait holds it."""

# The journal's sentences that are history. The rest is bookkeeping, or is told from the records themselves.
ASIDES = frozenset(
    {
        *("apply_result", "add_threat", "reveal_threat", "add_building", "buy_building", "buy_cure", "change_gold"),
        *("give_gold", "find_item", "buy_bonus", "move_item", "lose_item", "send_away", "bring_back"),
    }
)
RECKONINGS = ("settle_up", "end_era_early")
REAL_DICE = " with real dice"
LEAVINGS = {Hero.Fate.DEAD: "Died", Hero.Fate.RETIRED: "Retired", Hero.Fate.DEPARTED: "Left"}


def rolled(roll: Roll) -> str:
    """What a pinned roll came to. A total that was typed in is marked, since the app did not see those dice."""
    told = f"Rolled {round(roll.total, 2):.15g}{REAL_DICE * (roll.dice is None)}"
    if roll.rival_total is not None:
        return f"{told} to {roll.rival_total}{REAL_DICE * (roll.rival_dice is None)}."
    return f"{told}." if roll.target is None else f"{told} for {roll.target}."


def full_stop(words: str) -> str:
    """What ends a sentence after these words. A name, or something typed, may bring its own ending."""
    return "" if words.endswith((".", "!", "?", "…", "”", "。")) else "."


@dataclass
class Chapter:
    """With no season, it is what came before the era's first."""

    season: Season | None
    guilds: dict[int, Drawn]
    table_key: str = ""
    goals: list[Goal] = field(default_factory=list)
    plays: list[tuple[Play, Drawn]] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    fates: dict[str, list[Hero]] = field(default_factory=dict)

    @property
    def heading(self) -> str:
        return (self.season.title or self.season.theme) if self.season else "Before the first season"

    @property
    def storyteller(self) -> Drawn | None:
        return self.guilds[self.season.storyteller.number] if self.season and self.season.storyteller else None

    @property
    def asides(self) -> list[Entry]:
        pinned = {roll.number for roll in self.rolls}
        return [
            entry
            for entry in self.entries
            if entry.action in ASIDES and not any(change["number"] in pinned for change in entry.changes)
        ]

    @property
    def tavern(self) -> list[str]:
        """By when each game ended, since one may outlast the era in which it began."""
        return [entry.text for entry in self.entries if entry.action == "end_match"]

    @property
    def reckoning(self) -> str:
        """Without the date that settling up begins with, which the GM may have corrected since."""
        told = " ".join(self._reckoned(entry) for entry in self.entries if entry.action in RECKONINGS)
        return re.sub(r"^\w+ of year \d+ is over\. ?", "", told)

    def _reckoned(self, entry: Entry) -> str:
        """A hand that was thrown in has no chapter, and what lapsed with it did not go with this season."""
        is_own = self.season is not None and entry.season_id == self.season.id
        return entry.text if is_own else entry.text.partition(" Gone with the season: ")[0]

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

    def drop_bookkeeping(self) -> None:
        """Most of the journal is never told, and a whole history of it would fill the memory."""
        self.entries = [entry for entry in self.entries if entry.action in (*ASIDES, *RECKONINGS, "end_match")]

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

"""Everything that has a name, every name that it has had, and which of them a `[[Name]]` means."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models import Q

from campaigns.chronicle.link_dates import link_dates
from campaigns.chronicle.moments import Moments, standing_entries
from campaigns.chronicle.plain_letters import name_key
from campaigns.journal.traits import actions_where
from campaigns.models import Building, Guild, Hero, Item, Lore, Record
from campaigns.models.numbering import number_of
from campaigns.state.almanac import known_entries
from campaigns.state.scene import Scene

NAMED: tuple[type[Record], ...] = (Hero, Guild, Lore, Building, Item)
"""In the order of preference, when things of several kinds share a name."""


@dataclass
class Named:
    model: type[Record]
    number: int
    name: str
    guild: int | None = None
    formerly: list[tuple[int, str]] = field(default_factory=list)
    """Each earlier name, after the moment at which it was given up."""
    aliases: list[str] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return self.model.__name__.lower()

    @property
    def what(self) -> str:
        return {Lore: "An entry in the almanac", Item: "An item"}.get(self.model, f"A {self.kind}")

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*(name for _, name in self.formerly), self.name]))

    def name_at(self, moment: int) -> str:
        return next((name for until, name in self.formerly if moment < until), self.name)


class Register:
    def __init__(self, scene: Scene, *, every_secret: bool = False) -> None:
        """It knows nothing of an entry that is deleted, or that the reader may not see."""
        self.moments = Moments(scene)
        self.things: dict[int, Named] = {}
        entries = scene.rows(Lore).filter(gone=False) if every_secret else known_entries(scene)
        for row, name, aliases in entries.values_list("id", "name", "aliases"):
            self.things[number_of(row)] = Named(Lore, number_of(row), name, aliases=aliases)
        for model in (model for model in NAMED if model is not Lore):
            rows = scene.rows(model).filter(Q(gone=False) if model in (Hero, Item) else Q())
            for row, name, *guild in rows.values_list("id", "name", *(["guild"] if model is Hero else [])):
                self.things[number_of(row)] = Named(model, number_of(row), name, number_of(guild[0]) if guild else None)
        for number, names in former_names(scene).items():
            if number in self.things:
                self.things[number].formerly = names
        self._meanings: dict[tuple[str, int], list[Named]] = {}
        self._bearers: dict[str, dict[int, Named]] = defaultdict(dict)
        for thing in self.things.values():
            for name in (*thing.names, *thing.aliases):
                for spelling in self._spellings(thing, name):
                    self._bearers[name_key(spelling)][thing.number] = thing

    def meant(self, name: str, at: int) -> list[Named]:
        """What a name means in a text of the record numbered `at`: several things, if nothing tells them apart."""
        # As in Obsidian, `[[Marl#Debts]]` leads to Marl. A name may have a # of its own, so the whole is tried first.
        whole = name if name_key(name) in self._bearers else name.partition("#")[0].strip()
        bearers = list(self._bearers.get(name_key(whole), {}).values())
        if len(bearers) < 2:
            return bearers
        moment = self._when_linked(name, at)
        if (whole, moment) not in self._meanings:
            ranked = [(self._distance(thing, whole, moment), thing) for thing in bearers]
            best = min(distance for distance, _ in ranked)
            self._meanings[whole, moment] = [thing for distance, thing in ranked if distance == best]
        return self._meanings[whole, moment]

    @cached_property
    def _link_dates(self) -> dict[tuple[int, str], list[int]]:
        return link_dates(self.moments.scene)

    def _when_linked(self, name: str, at: int) -> int:
        """A text that belongs to an era speaks of that era, even if it was edited in a later one."""
        era = self.moments.of(at).era
        # An era stands for what was said of the village in it.
        dates = self._link_dates.get((0 if at == era.number else at, name_key(name)), [])
        is_timeless = at == 0 or (at in self.things and self.things[at].model is Lore)
        dates = [date for date in dates if is_timeless or self.moments.of(date).era.ordinal <= era.ordinal]
        return dates[-1] if dates else at or self.moments.scene.campaign.last_number

    def _spellings(self, thing: Named, name: str) -> list[str]:
        """Two heroes named Bob are told apart as `Bob (Guild)`."""
        return [name, *(f"{name} ({guild})" for guild in (self.things[thing.guild].names if thing.guild else ()))]

    def _distance(self, thing: Named, name: str, moment: int) -> tuple[int, ...]:
        then, born = self.moments.of(moment), self.moments.of(thing.number)
        ages = then.era.ordinal - born.era.ordinal
        spellings = self._spellings(thing, thing.name_at(moment))
        return (
            ages < 0,
            abs(ages) if thing.model in (Hero, Item) else 0,
            born.number > then.number and ages == 0 and then.date is not None,
            name_key(name) not in map(name_key, spellings),
            name not in spellings,
            thing.number > moment and born.number == then.number and moment != then.number,
            NAMED.index(thing.model),
        )


def former_names(scene: Scene) -> dict[int, list[tuple[int, str]]]:
    """For each record that was renamed, what `Named.formerly` holds."""
    names: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for entry, changes in (
        standing_entries(scene)
        .filter(action__in=actions_where(lambda traits: traits.renames))
        .values_list("id", "changes")
    ):
        for change in changes:
            if "name" in (change["before"] or ()):
                names[change["number"]].append((number_of(entry), change["before"]["name"]))
    return names

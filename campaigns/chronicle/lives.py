"""The life story of a hero, item, building, guild, person or place, as the journal remembers it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.chronicle.chapters import full_stop
from campaigns.chronicle.moments import Change, Moment, changes_to, standing_entries
from campaigns.chronicle.names import Named, Register
from campaigns.events import events_of, mentions, worded
from campaigns.journal.traits import actions_where, traits_of
from campaigns.models import Entry, Era, Guild, Hero, Roll
from campaigns.models.numbering import number_of
from campaigns.state.scene import Scene


@dataclass(frozen=True)
class Episode:
    moment: Moment
    text: str


@dataclass(frozen=True)
class Owner:
    moment: Moment
    number: int | None
    """None while the item is lost."""
    name: str
    how: str


def life_of(scene: Scene, register: Register, thing: Named) -> list[Episode]:
    if thing.model is Hero:
        era = register.moments.of(thing.number).era
        rolls = rolls_by_hero(scene, era)[thing.number]
        return events_in(register, thing, standing_entries(scene).filter(era=era), rolls)
    # A guild has a hand in nearly everything, so its own story keeps to the turning points.
    where = {"action__in": actions_where(lambda traits: traits.turning_point)} if thing.model is Guild else {}
    return events_in(register, thing, (entry for entry, _ in changes_to(scene, thing.number, **where)))


def life_of_item(scene: Scene, register: Register, item: Named) -> tuple[list[Episode], list[Owner]]:
    changes = list(changes_to(scene, item.number))
    return events_in(register, item, (entry for entry, _ in changes)), _owners(register, changes)


def rolls_by_hero(scene: Scene, era: Era) -> dict[int, set[int]]:
    """The numbers of the rolls that each had a part in. A hidden one counts, since what came of it may be public."""
    rolls: dict[int, set[int]] = defaultdict(set)
    for roll, hero, rival, helpers in scene.rows(Roll).filter(era=era).values_list("id", "hero", "rival", "helpers"):
        for number in filter(None, (hero, rival, *helpers)):
            rolls[number_of(number)].add(number_of(roll))
    return rolls


def events_in(register: Register, thing: Named, entries: Iterable[Entry], rolls: Iterable[int] = ()) -> list[Episode]:
    """Entries are matched by number, so that two heroes named Bob keep their own deeds."""
    events, own, rolls_told = [], {thing.number, *rolls}, set()
    for entry in entries:
        changed = {change["number"]: change for change in entry.changes}
        if not traits_of(entry.action).in_lives or own.isdisjoint([*changed, *(number for number, _ in entry.relies)]):
            continue
        # A hidden roll is told when it is revealed, unless this reader saw it rolled.
        if entry.roll_id and entry.roll_id in rolls_told:
            continue
        rolls_told.add(entry.roll_id)
        is_birth = thing.number in changed and changed[thing.number]["before"] is None
        if text := _about(entry, thing) or (_first_heard(register, thing) if is_birth else ""):
            events.append(Episode(register.moments.of_entry(entry.number, entry.era_id), text))
    return events


def _owners(register: Register, changes: list[tuple[Entry, Change]]) -> list[Owner]:
    owners: list[Owner] = []
    state: dict[str, int | None] = {}
    for entry, change in changes:
        state.update(change["after"])
        holder = None if state["lost"] else state["hero"] or state["guild"]
        if owners and owners[-1].number == holder:
            continue
        held_by = register.things.get(holder or 0)
        name = held_by.name_at(entry.number) if held_by else "Nobody"
        how = "handed down" if change["before"] and "era" in change["before"] else "lost" if holder is None else ""
        owners.append(Owner(register.moments.of(entry.number), held_by.number if held_by else None, name, how))
    return owners


def _about(entry: Entry, thing: Named) -> str:
    """Of an entry about many things, only the events that mention this one."""
    events = events_of(entry)
    own = [event for event in events if thing.number in mentions(event)]
    if traits_of(entry.action).about_many and entry.events:
        return worded(own)
    # A roll's title names its heroes in words, and so does a sentence that an earlier release stored.
    in_words = entry.roll_id or not entry.events
    return worded(events) if own or (in_words and any(name in entry.text for name in thing.names)) else ""


def _first_heard(register: Register, thing: Named) -> str:
    name = thing.name_at(thing.number)
    if thing.guild:
        guild = register.things[thing.guild].name_at(thing.number)
        return f"{name} joined {guild}{full_stop(guild)}"
    return f"{name} is first heard of."

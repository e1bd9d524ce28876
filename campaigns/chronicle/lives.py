"""The life story of a hero, item, building, guild, person or place, as the journal remembers it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.chronicle.moments import Change, Moment, changes_to, standing_entries
from campaigns.chronicle.names import Named, Register
from campaigns.models import Entry, Guild, Hero
from campaigns.scene import Scene

# A guild has a hand in nearly everything, so its own story keeps to the turning points.
TURNING_POINTS = ("join", "found_guild", "edit_guild", "send_away", "bring_back", "buy_building", "end_match")
BOOKKEEPING = ("pin_roll", "set_result_aside", "reveal_roll", "write_story", "write_line")
ABOUT_MANY = ("settle_up", "end_era_early", "close_era")


@dataclass(frozen=True)
class Event:
    moment: Moment
    text: str


@dataclass(frozen=True)
class Owner:
    moment: Moment
    number: int | None
    """None while the item is lost."""
    name: str
    how: str


def life_of(scene: Scene, register: Register, thing: Named) -> list[Event]:
    if thing.model is Hero:
        era = register.moments.of(thing.number).era
        return events_in(register, thing, standing_entries(scene).filter(era=era))
    where = {"action__in": TURNING_POINTS} if thing.model is Guild else {}
    return events_in(register, thing, (entry for entry, _ in changes_to(scene, thing.number, **where)))


def life_of_item(scene: Scene, register: Register, item: Named) -> tuple[list[Event], list[Owner]]:
    changes = list(changes_to(scene, item.number))
    return events_in(register, item, (entry for entry, _ in changes)), _owners(register, changes)


def events_in(register: Register, thing: Named, entries: Iterable[Entry]) -> list[Event]:
    """Entries are matched by number, so that two heroes named Bob keep their own deeds."""
    events, own = [], {thing.number}
    for entry in entries:
        changed = {change["number"]: change for change in entry.changes}
        for number, change in changed.items():
            after = change["after"]
            if change["kind"] == "roll" and thing.number in (
                after.get("hero"),
                after.get("rival"),
                *after.get("helpers", ()),
            ):
                own.add(number)
        if entry.action in BOOKKEEPING or own.isdisjoint([*changed, *(number for number, _ in entry.relies)]):
            continue
        is_birth = thing.number in changed and changed[thing.number]["before"] is None
        if text := _about(entry, thing) or (_first_heard(register, thing) if is_birth else ""):
            events.append(Event(register.moments.of_entry(entry.number, entry.era_id), text))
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
        how = "handed down" if entry.action == "close_era" else "lost" if holder is None else ""
        owners.append(Owner(register.moments.of(entry.number), held_by.number if held_by else None, name, how))
    return owners


def _about(entry: Entry, thing: Named) -> str:
    parts = re.split(r"(?<=\.) ", entry.text) if entry.action in ABOUT_MANY else [entry.text]
    return " ".join(part for part in parts if any(name in part for name in thing.names))


def _first_heard(register: Register, thing: Named) -> str:
    name = thing.name_at(thing.number)
    if thing.guild:
        return f"{name} joined {register.things[thing.guild].name_at(thing.number)}."
    return f"{name} is first heard of."

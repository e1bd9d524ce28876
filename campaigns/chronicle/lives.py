"""The life story of a hero, item, building, guild, person or place, as the journal remembers it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from campaigns.chronicle.chapters import full_stop
from campaigns.chronicle.moments import Change, Moment, changes_to, standing_entries
from campaigns.chronicle.names import Named, Register
from campaigns.models import SPAN, Entry, Era, Guild, Hero, Roll
from campaigns.scene import Scene

# A guild has a hand in nearly everything, so its own story keeps to the turning points.
TURNING_POINTS = ("join", "found_guild", "edit_guild", "send_away", "bring_back", "buy_building", "end_match")
BOOKKEEPING = ("pin_roll", "set_result_aside", "write_story", "write_line", "write_aside")
ABOUT_MANY = ("settle_up", "end_era_early", "close_era")
_GOES_ON = re.compile(r"[a-z+-]")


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
        rolls = rolls_by_hero(scene, era)[thing.number]
        return events_in(register, thing, standing_entries(scene).filter(era=era), rolls)
    where = {"action__in": TURNING_POINTS} if thing.model is Guild else {}
    return events_in(register, thing, (entry for entry, _ in changes_to(scene, thing.number, **where)))


def life_of_item(scene: Scene, register: Register, item: Named) -> tuple[list[Event], list[Owner]]:
    changes = list(changes_to(scene, item.number))
    return events_in(register, item, (entry for entry, _ in changes)), _owners(register, changes)


def rolls_by_hero(scene: Scene, era: Era) -> dict[int, set[int]]:
    """The numbers of the rolls that each had a part in. A hidden one counts, since what came of it may be public."""
    rolls: dict[int, set[int]] = defaultdict(set)
    for roll, hero, rival, helpers in scene.rows(Roll).filter(era=era).values_list("id", "hero", "rival", "helpers"):
        for number in filter(None, (hero, rival, *helpers)):
            rolls[number % SPAN].add(roll % SPAN)
    return rolls


def events_in(register: Register, thing: Named, entries: Iterable[Entry], rolls: Iterable[int] = ()) -> list[Event]:
    """Entries are matched by number, so that two heroes named Bob keep their own deeds."""
    events, own, rolls_told = [], {thing.number, *rolls}, set()
    for entry in entries:
        changed = {change["number"]: change for change in entry.changes}
        if entry.action in BOOKKEEPING or own.isdisjoint([*changed, *(number for number, _ in entry.relies)]):
            continue
        # A hidden roll is told when it is revealed, unless this reader saw it rolled.
        if entry.action == "reveal_roll" and entry.roll_id in rolls_told:
            continue
        rolls_told.add(entry.roll_id)
        is_birth = thing.number in changed and changed[thing.number]["before"] is None
        if text := _about(register, entry, thing) or (_first_heard(register, thing) if is_birth else ""):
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


def _about(register: Register, entry: Entry, thing: Named) -> str:
    """Of an entry about many things, only the sentences that name this one."""
    if entry.action not in ABOUT_MANY:
        return entry.text if any(name in entry.text for name in thing.names) else ""
    things = [register.things[change["number"]] for change in entry.changes if change["number"] in register.things]
    things += [thing, *(register.things[one.guild] for one in things if one.guild)]
    names = {name for one in things for name in one.names}
    return " ".join(text for text, named in _sentences(entry.text, names) if not named.isdisjoint(thing.names))


def _sentences(text: str, names: set[str]) -> Iterator[tuple[str, set[str]]]:
    """Each sentence with the names in it. The full stop in St. Anne ends none, and she is not Anne."""
    any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    start, named = 0, set()
    for found in re.finditer(rf"(?<!\w)(?P<name>{any_name})(?!\w)|(?<=\.) ", text):
        if found["name"]:
            named.add(found["name"])
        # A name may end with a full stop, in the middle of a sentence or at its end.
        elif not (text.endswith(tuple(named), 0, found.start()) and _GOES_ON.match(text, found.end())):
            yield text[start : found.start()], named
            start, named = found.end(), set()
    yield text[start:], named


def _first_heard(register: Register, thing: Named) -> str:
    name = thing.name_at(thing.number)
    if thing.guild:
        guild = register.things[thing.guild].name_at(thing.number)
        return f"{name} joined {guild}{full_stop(guild)}"
    return f"{name} is first heard of."

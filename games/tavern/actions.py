"""Every change that quick play makes. `people` are those whom the asking browser may act as.

Each action says how things are to be, not what is to change, so a repeat finds nothing left to do.
"""

from collections.abc import Collection, Mapping
from datetime import timedelta
from typing import Any

from django.utils import timezone

from companion.database import writing
from companion.models import Person
from companion.refusals import Forbidden, Refusal
from games.engine import Game
from games.tables import actions as tables
from games.tables.actions import Sitter
from games.tables.models import Seat, Table
from games.tavern import house
from games.tavern.models import Sitting

EMPTY = Sitter("")
PATIENCE = timedelta(minutes=1)


@writing()
def open_table(
    game: Game[Any, Any], host: Person, seats: int, chosen: Mapping[str, str], token: str | None = None
) -> Table:
    if token and (earlier := Sitting.objects.filter(token=token).first()):
        if earlier.table.stage in Table.OPEN:
            return earlier.table
        # The Back button shows the same form again, and by now it asks for another game.
        Sitting.objects.filter(token=token).update(token=None)
    options = {option.key: option.read(chosen) for option in house.options_of(game)}
    sitters = [Sitter(host.name or house.NAMELESS, host.pk), *[EMPTY] * (seats - 1)]
    table = tables.open_table(game.slug, sitters, options)
    Sitting.objects.create(table=table, host=host, token=token)
    return table


@writing()
def sit(table: Table, person: Person, number: int, *, swap: bool = False) -> None:
    """Take a seat, or move to it. Only someone who is seated, and asks to, changes places with its holder."""
    table = _still_gathering(table)
    seats = list(table.seats.all())
    if not 0 <= number < len(seats):
        raise Refusal("This table has no such seat.")
    wanted, mine = seats[number], next((seat for seat in seats if seat.person_id == person.pk), None)
    if wanted is mine:
        return
    if wanted.name and not (swap and mine):
        advice = "Choose another." if any(not seat.name for seat in seats) else "The table is full."
        raise Refusal(f"{wanted.name} got to that seat first. {advice}")
    if mine:
        tables.reseat(table, {number: _sitter(mine), mine.number: _sitter(wanted)})
    else:
        _check_name(table, person)
        tables.reseat(table, {number: Sitter(person.name, person.pk)})


@writing()
def rename(table: Table, person: Person) -> None:
    table = _still_open(table)
    _check_name(table, person)
    tables.reseat(table, {s.number: Sitter(person.name, person.pk, s.bot) for s in table.seats.filter(person=person)})


@writing()
def start(table: Table, people: Collection[int]) -> None:
    """Bots take the empty seats."""
    table = _still_open(table)
    if table.stage == Table.Stage.PLAYING:
        return
    _check_leads(table, people, "start the game")
    seats = list(table.seats.all())
    bots = house.regulars(table.game, [seat.name for seat in seats])
    tables.reseat(table, {seat.number: next(bots) for seat in seats if not seat.name})
    tables.start(table)


@writing()
def excuse(table: Table, people: Collection[int], person: int) -> None:
    """Someone leaves. Before the game that frees their seat; during it, a bot keeps the seat for them."""
    table = _still_open(table)
    theirs = list(table.seats.filter(person=person, bot=""))
    if theirs and person not in people:
        _check_leads(table, people, "give away someone's seat")
    bot, playing = house.strongest(table.game), table.stage == Table.Stage.PLAYING
    tables.reseat(table, {seat.number: Sitter(seat.name, person, bot) if playing else EMPTY for seat in theirs})


@writing()
def come_back(table: Table, people: Collection[int]) -> None:
    table = _still_open(table)
    tables.reseat(table, {seat.number: Sitter(seat.name, seat.person_id) for seat in _seats_of(table, people)})


@writing()
def set_coach(table: Table, people: Collection[int], setting: str) -> None:
    table = _still_open(table)
    check_hosts(table, people, "switch the coach on or off")
    if house.COACH not in house.options_of(table.game) or setting not in house.COACH.choices:
        raise Refusal("This table has no such coach.")
    table.options[house.COACH.key] = setting
    tables.announce(table)


@writing()
def close(table: Table, people: Collection[int]) -> None:
    check_hosts(table, people, "close the table")
    tables.abandon(table)


@writing()
def rematch(table: Table, people: Collection[int]) -> Table:
    """The same seats and house rules again. Any player may call it, and takes their own seat back by doing so."""
    table = tables.locked(table)
    sitting = Sitting.at(table)
    if hasattr(sitting, "rematch"):
        return sitting.latest().table
    if table.stage != Table.Stage.FINISHED:
        raise Refusal("A rematch follows a finished game.")
    if not hosts(sitting, people):
        _seats_of(table, people)
    sitters = [Sitter(s.name, s.person_id) if s.person_id in people else _sitter(s) for s in table.seats.all()]
    again = tables.open_table(table.slug, sitters, house.without_lesson(table.game, table.options))
    sitting.save()
    Sitting.objects.create(
        table=again, host=sitting.host, follows=sitting, number=sitting.number + 1, wins_before=sitting.wins()
    )
    tables.announce(table)
    return tables.start(again)


def hosts(sitting: Sitting, people: Collection[int]) -> bool:
    """A table with no host is run by all who sit at it."""
    if sitting.host_id is None:
        return sitting.table.seats.filter(person__in=people).exists()
    return sitting.host_id in people


def check_hosts(table: Table, people: Collection[int], deed: str) -> None:
    if not hosts(Sitting.at(table), people):
        raise Forbidden(f"Only the host can {deed}.")


def _check_leads(table: Table, people: Collection[int], deed: str) -> None:
    """The host, or any player if the host has left or keeps everyone waiting."""
    sitting = Sitting.at(table)
    if hosts(sitting, people):
        return
    _seats_of(table, people)
    host_left = table.seats.filter(person=sitting.host_id).exclude(bot="").exists()
    if not host_left and timezone.now() - table.changed_at < PATIENCE:
        raise Forbidden(f"It is for the host to {deed}. Once nothing has happened here for a minute, any player may.")


def _check_name(table: Table, person: Person) -> None:
    if not person.name:
        raise Refusal("Type your name first, so that the others know who you are.")
    if any(seat.name.casefold() == person.name.casefold() for seat in table.seats.exclude(person=person)):
        raise Refusal(f"Someone at this table is already called {person.name}. Add an initial.")


def _seats_of(table: Table, people: Collection[int]) -> list[Seat]:
    seats = list(table.seats.filter(person__in=people))
    if not seats:
        raise Forbidden("You have no seat at this table.")
    return seats


def _still_open(table: Table) -> Table:
    table = tables.locked(table)
    if table.stage not in Table.OPEN:
        raise Refusal("This game is over." if table.stage == Table.Stage.FINISHED else "This table has been closed.")
    return table


def _still_gathering(table: Table) -> Table:
    table = _still_open(table)
    if table.stage != Table.Stage.GATHERING:
        raise Refusal("This game has already begun. You are welcome to watch.")
    return table


def _sitter(seat: Seat) -> Sitter:
    return Sitter(seat.name, seat.person_id, seat.bot)

"""Every change to a table."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import msgspec
from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from companion.database import writing
from companion.live import publish
from companion.refusals import Forbidden, Refusal
from games.engine import Event, IllegalMove, Onlooker, new_seed, snapshots
from games.tables import reading, signals
from games.tables.models import Move, Seat, Table

bot_wanted = threading.Event()


@dataclass(frozen=True)
class Sitter:
    name: str
    person: int | None = None
    bot: str = ""


@writing()
def open_table(slug: str, sitters: Sequence[Sitter], options: Mapping[str, str], *, managed: bool = False) -> Table:
    table = Table.objects.create(slug=slug, options=dict(options), managed=managed)
    Seat.objects.bulk_create(
        Seat(table=table, number=number, name=sitter.name, person_id=sitter.person, bot=sitter.bot)
        for number, sitter in enumerate(sitters)
    )
    return table


@writing()
def start(table: Table, seed: str | None = None) -> Table:
    table = locked(table)
    if table.stage != Table.Stage.GATHERING:
        raise Refusal("This game has already begun.")
    seats = reading.seats(table.pk)
    state, events = table.game.start(len(seats), table.options, seed or new_seed())
    table.stage = Table.Stage.PLAYING
    _record(table, state, events).save()
    _carry_on(table, seats, state)
    return table


@writing()
def play(table: Table, seat: int, moves: Sequence[str], *, seen: int, person: int | None) -> Table:
    """Make a seat's moves, all or none. `seen` is the counter on the mover's page; `person` is None for its bot."""
    table = locked(table)
    seats = reading.seats(table.pk)
    if table.stage != Table.Stage.PLAYING:
        raise Refusal("This game has not begun." if table.stage == Table.Stage.GATHERING else "This game is over.")
    if not 0 <= seat < len(seats) or seats[seat].holder != person:
        raise Forbidden("That is not your seat.")
    asked_at = seats[seat].asked_at
    if asked_at is None:
        raise Refusal("It is not your turn.")
    if not asked_at <= seen <= table.counter:
        raise Refusal("The table has moved on since your page showed that. Look again.")
    if not moves:
        raise Refusal("Choose something first.")
    _carry_on(table, seats, _make(table, [(seat, move) for move in moves]), mover=seat)
    return table


@writing()
def play_through(table: Table, turns: Sequence[tuple[int, str]]) -> Table:
    """Make moves for any seats, all or none. It is for the program's own players, so it asks nobody who they are."""
    table = locked(table)
    if table.stage != Table.Stage.PLAYING:
        raise Refusal("No game is being played at this table.")
    seats = reading.seats(table.pk)
    for seat in seats:
        seat.asked_at = None
    table.seats.update(asked_at=None)
    _carry_on(table, seats, _make(table, turns))
    return table


@writing()
def play_from_rail(table: Table, onlooker: Onlooker, move: str, *, seen: int) -> Table:
    """Make an onlooker's move. Only their own moves make their page stale, and one that is sent twice is made once."""
    table = locked(table)
    if table.stage != Table.Stage.PLAYING:
        raise Refusal("No game is being played at this table.")
    signature = f"{onlooker.key}: "
    since = table.moves.filter(number__gt=seen, text__startswith=signature)
    if _begin_with(since, [signature + move]):
        return table
    if not 0 <= seen <= table.counter or since.exists():
        raise Refusal("The table has moved on since your page showed that. Look again.")
    state = table.state()
    try:
        events = table.game.play_from_rail(state, onlooker, move)
    except IllegalMove as error:
        raise Refusal(str(error)) from error
    table.counter += 1
    _record(table, state, events, move=signature + move).save()
    _carry_on(table, reading.seats(table.pk), state)
    return table


def already_played(table: Table, seat: int, moves: Sequence[str], *, seen: int) -> bool:
    """Whether these very moves were the seat's answer to that page, as they are at the second tap of two."""
    return 0 <= seen <= table.counter and _begin_with(table.moves.filter(number__gt=seen, seat=seat), moves)


@writing()
def hurry(table: Table) -> None:
    """A bot that is pausing, so that people can follow, moves now."""
    if Table.objects.filter(pk=table.pk, bot_due__isnull=False).update(bot_due=timezone.now()):
        transaction.on_commit(bot_wanted.set)


@writing()
def reseat(table: Table, sitters: Mapping[int, Sitter]) -> None:
    """Give seats, by number, to other people or to bots. Their cards go with them."""
    table = locked(table)
    seats = reading.seats(table.pk)
    moved = [s for s in seats if s.number in sitters and sitters[s.number] != Sitter(s.name, s.person_id, s.bot)]
    for seat in moved:
        sitter = sitters[seat.number]
        seat.name, seat.person_id, seat.bot = sitter.name, sitter.person, sitter.bot
        seat.save()
    if moved and table.stage == Table.Stage.PLAYING:
        _carry_on(table, seats, table.state())
    elif moved:
        announce(table)


@writing()
def abandon(table: Table) -> None:
    table = locked(table)
    if table.stage in Table.OPEN:
        table.stage, table.bot_due = Table.Stage.ABANDONED, None
        table.seats.update(asked_at=None)
        announce(table)
        signals.abandoned.send(Table, table=table)


def locked(table: Table) -> Table:
    """The table as it stands now, with other writers kept out until the transaction ends."""
    if table.managed and connection.features.has_select_for_update:
        signals.locking.send(Table, table=table)
    try:
        return Table.objects.select_for_update().get(pk=table.pk)
    except Table.DoesNotExist as error:
        raise Refusal("That table is no longer there.") from error


def announce(table: Table) -> None:
    table.version += 1
    table.save(update_fields=["options", "stage", "snapshot", "counter", "version", "bot_due", "changed_at"])
    publish(table.topic)


def _begin_with(made: QuerySet[Move], moves: Sequence[str]) -> bool:
    return bool(moves) and list(made.order_by("number").values_list("text", flat=True)[: len(moves)]) == list(moves)


def _make(table: Table, turns: Sequence[tuple[int, str]]) -> Any:
    """Returns the state that the moves lead to."""
    state, made = table.state(), []
    for seat, move in turns:
        try:
            events = table.game.play(state, seat, move)
        except IllegalMove as error:
            raise Refusal(str(error)) from error
        table.counter += 1
        made.append(_record(table, state, events, seat, move))
    Move.objects.bulk_create(made)
    return state


def _record(table: Table, state: Any, events: list[Event], seat: int | None = None, move: str = "") -> Move:
    table.snapshot = snapshots.dump(table.game, state)
    told = msgspec.json.encode(events).decode()
    return Move(table=table, number=table.counter, seat=seat, text=move, events=told, snapshot=table.snapshot)


def _carry_on(table: Table, seats: list[Seat], state: Any, mover: int | None = None) -> None:
    """Note whose turn it is, call a bot if one is due, and end the table if the game is over."""
    game = table.game
    actors = game.actors(state)
    for seat in seats:
        # A seat that was already deciding keeps its counter, so another's choice does not make its page stale.
        still_deciding = seat.to_move and seat.number != mover
        asked_at = None if seat.number not in actors else seat.asked_at if still_deciding else table.counter
        if asked_at != seat.asked_at:
            seat.asked_at = asked_at
            seat.save(update_fields=["asked_at"])
            publish(table.turn_topic(seat.number))
    table.bot_due = None
    if any(seat.bot and seat.to_move for seat in seats):
        table.bot_due = timezone.now() + timedelta(seconds=game.pause(game.view(state, None)) * settings.BOT_PACE)
        transaction.on_commit(bot_wanted.set)
    outcome = game.result(state)
    if outcome is not None:
        table.stage = Table.Stage.FINISHED
    announce(table)
    if outcome is not None:
        signals.finished.send(Table, table=table, outcome=outcome)

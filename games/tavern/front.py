"""What the tavern shows at its door: the games, and the visitor's own tables."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from games.catalogue import GAMES
from games.engine import Game
from games.tables.models import Table

FINISHED_SHOWN = 10


@dataclass(frozen=True)
class MyTable:
    table: Table
    my_turn: bool
    bot_has_my_seat: bool
    others: list[str]


def tiles() -> list[Game[Any, Any]]:
    return list(GAMES.values())


def open_tables(people: Collection[int]) -> list[MyTable]:
    """Those that wait for the visitor come first, and then the latest."""
    return sorted(_tables_of(people, Table.OPEN), key=lambda mine: not mine.my_turn)


def finished_tables(people: Collection[int]) -> list[MyTable]:
    return _tables_of(people, [Table.Stage.FINISHED], FINISHED_SHOWN)


def _tables_of(people: Collection[int], stages: Collection[str], most: int | None = None) -> list[MyTable]:
    seated = Table.objects.filter(seats__person__in=people)
    hosted = Table.objects.filter(sitting__host__in=people)
    tables = Table.objects.filter(Q(pk__in=seated) | Q(pk__in=hosted), managed=False, stage__in=stages)
    latest = tables.defer("snapshot").order_by("-changed_at").prefetch_related("seats")[:most]
    return [_as_seen_by(people, table) for table in latest]


def _as_seen_by(people: Collection[int], table: Table) -> MyTable:
    seats = table.seats.all()
    return MyTable(
        table,
        my_turn=any(seat.to_move and seat.holder in people for seat in seats),
        bot_has_my_seat=any(seat.bot and seat.person_id in people for seat in seats),
        others=[seat.name for seat in seats if seat.name and seat.person_id not in people],
    )

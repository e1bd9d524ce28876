"""What every move and every push reads of a table."""

from django.db.models import QuerySet

from companion.queries import prepared
from games.tables.models import Move, Seat, Table


@prepared
def keyed(key: str) -> QuerySet[Table]:
    return Table.objects.filter(key=key)


@prepared
def numbered(table: int) -> QuerySet[Table]:
    return Table.objects.filter(id=table)


@prepared
def for_update(table: int) -> QuerySet[Table]:
    return Table.objects.select_for_update().filter(id=table)


@prepared
def seats(table: int) -> QuerySet[Seat]:
    return Seat.objects.filter(table=table)


@prepared
def events(table: int, first: int, last: int) -> QuerySet[Move, tuple[int, str]]:
    """Each move's number and events, newest first."""
    moves = Move.objects.filter(table=table, number__range=(first, last))
    return moves.order_by("-number").values_list("number", "events")

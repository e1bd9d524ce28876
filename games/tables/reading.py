"""When a card is played, every seat needs a new page. These read the table once for all of them."""

from django.shortcuts import get_object_or_404

from companion.sharing import shared
from games.tables.models import Seat, Table


def keyed(key: str) -> Table:
    return shared(("table", key), lambda: get_object_or_404(Table, key=key))


def seats(table: int) -> list[Seat]:
    return shared(("seats", table), lambda: list(Seat.objects.filter(table=table)))

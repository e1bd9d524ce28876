"""When a card is played, every seat needs a new page. These read the table once for all of them."""

from companion.sharing import shared
from games.tables.models import Seat, Table


def keyed(key: str) -> Table | None:
    return shared(("table", key), lambda: Table.objects.filter(key=key).first())


def seats(table: int) -> list[Seat]:
    return shared(("seats", table), lambda: list(Seat.objects.filter(table=table)))

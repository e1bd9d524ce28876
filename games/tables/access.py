"""The one door to a table, for every view that is given its key."""

from typing import NamedTuple

from django.conf import settings
from django.http import Http404, HttpRequest
from django.utils.module_loading import import_string

from companion.browsers import browser_of
from games.tables import reading
from games.tables.models import Table


class Guest(NamedTuple):
    """Who a browser is at a managed table. It may be other people elsewhere."""

    person: int
    name: str
    home: str
    """The address of the page that shows the table."""


def table_for(request: HttpRequest, key: str) -> Table:
    """Its key is enough for a quick-play table. For a managed one, the setting `TABLE_GUARD` must also agree."""
    table = reading.keyed(key)
    if table.managed and not import_string(settings.TABLE_GUARD)(table, browser_of(request).people):
        raise Http404
    return table


def guest_at(request: HttpRequest, table: Table) -> Guest | None:
    """None at a quick-play table."""
    return import_string(settings.TABLE_GUEST)(table, browser_of(request).people) if table.managed else None

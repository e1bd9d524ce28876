"""The one door to a table, for every view that is given its key."""

from django.conf import settings
from django.http import Http404, HttpRequest
from django.utils.module_loading import import_string

from companion.browsers import browser_of
from games.tables import reading
from games.tables.models import Table


def table_for(request: HttpRequest, key: str) -> Table:
    """Its key is enough for a quick-play table. For a managed one, the setting `TABLE_GUARD` must also agree."""
    table = reading.keyed(key)
    if table.managed and not import_string(settings.TABLE_GUARD)(table, browser_of(request).people):
        raise Http404
    return table

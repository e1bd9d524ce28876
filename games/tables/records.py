"""Downloading a finished hand, in games that keep a record of each."""

from collections.abc import Collection

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from companion.browsers import browser_of
from games.tables import reading
from games.tables.access import table_for
from games.tables.boards import state_of
from games.tables.models import Table


def hands_for(table: Table, people: Collection[int]) -> range:
    """The numbers of the hands on offer. A record shows every seat's cards, so in mid-game it is for players alone."""
    finished = table.stage == Table.Stage.FINISHED
    if not table.snapshot or not (finished or any(seat.person_id in people for seat in reading.seats(table.pk))):
        return range(0)
    return range(1, table.game.hands_recorded(state_of(table)) + 1)


@require_safe
def hand_record(request: HttpRequest, key: str, number: int) -> HttpResponse:
    """Hands are numbered from 1."""
    table = table_for(request, key)
    if number not in hands_for(table, browser_of(request).people):
        raise Http404
    # Not the whole key, which would let whoever is sent the file into the table.
    name = f"{table.slug}-{table.key[:6]}-hand-{number}.json"
    record = table.game.record(table.state())["hands"][number - 1]
    return JsonResponse(record, headers={"Content-Disposition": content_disposition_header(True, name)})

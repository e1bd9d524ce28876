"""The tavern's two pages: its front, and a table at any stage."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from companion.browsers import browser_of
from companion.live import live, live_page
from games.tables import reading
from games.tables.access import table_for
from games.tables.boards import board_for
from games.tables.models import Table
from games.tables.records import hands_for
from games.tavern import actions, front, house
from games.tavern.models import Sitting


def quick_table(request: HttpRequest, key: str) -> Table:
    """A managed table is shown and run by its campaign alone."""
    found = table_for(request, key)
    if found.managed:
        raise Http404
    return found


@live
@require_safe
def tavern(request: HttpRequest) -> HttpResponse:
    people = browser_of(request).people
    tables = sorted((mine.table for mine in front.open_tables(people)), key=lambda table: table.pk)
    context = {"finished": front.finished_tables(people)}
    return live_page(request, "tavern/tavern.html", context, {table.topic: table.version for table in tables})


@live
@require_safe
def table(request: HttpRequest, key: str) -> HttpResponse:
    found, people = quick_table(request, key), browser_of(request).people
    sitting = Sitting.at(found)
    seats = reading.seats(found.pk)
    context: dict[str, Any] = {
        "table": found,
        "sitting": sitting,
        "rematch": sitting.latest() if found.stage == Table.Stage.FINISHED and hasattr(sitting, "rematch") else None,
        "seats": seats,
        "mine": next((seat for seat in seats if seat.person_id in people), None),
        "hosting": actions.hosts(sitting, people),
        "hands": hands_for(found, people),
        "board": None,
        "tally": [],
    }
    if found.stage == Table.Stage.GATHERING:
        context |= _gathering(request, found)
    elif found.stage != Table.Stage.ABANDONED:
        context["board"] = board_for(found, people, request.GET.get("uncover", ""))
        context["tally"] = list(zip(seats, sitting.wins(), strict=True)) if sitting.number > 1 else []
    # One template for every stage, since a push changes the page but not the stylesheets in its head.
    return live_page(request, "tavern/table.html", context, {found.topic: found.version})


def _gathering(request: HttpRequest, found: Table) -> dict[str, Any]:
    options = house.options_of(found.game)
    return {
        "me": browser_of(request).own_person(),
        "partners": found.slug in house.PARTNERS_SIT_OPPOSITE,
        "house_rules": [(option.label, option.choices[option.read(found.options)]) for option in options],
    }

"""A seat's moves."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from companion.browsers import browser_of
from companion.posts import done
from companion.refusals import Forbidden
from games.tables import actions, reading
from games.tables.access import table_for


@require_POST
def move(request: HttpRequest, key: str) -> HttpResponse:
    found = table_for(request, key)
    try:
        seat, seen = int(request.POST["seat"]), int(request.POST["seen"])
    except (KeyError, ValueError) as error:
        raise Forbidden("You have no seat at this table.") from error
    people = browser_of(request).people
    person = next((held.holder for held in reading.seats(found.pk) if held.number == seat), None)
    if person not in people:
        raise Forbidden("That is not your seat.")
    actions.play(found, seat, request.POST.getlist("move"), seen=seen, person=person)
    return done(request)

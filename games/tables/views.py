"""A seat's moves."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from companion.browsers import browser_of
from companion.posts import done
from companion.refusals import Forbidden, Refusal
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
    moves = request.POST.getlist("move")
    try:
        actions.play(found, seat, moves, seen=seen, person=person)
    except Refusal:
        if not actions.already_played(found, seat, moves, seen=seen):
            raise
    return done(request)


@require_POST
def hurry(request: HttpRequest, key: str) -> HttpResponse:
    found, people = table_for(request, key), browser_of(request).people
    if all(seat.person_id not in people for seat in reading.seats(found.pk)):
        raise Forbidden("Only those with a seat can hurry the bots.")
    actions.hurry(found)
    return done(request)

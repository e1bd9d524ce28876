"""Moves by onlookers, who have no seat."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from companion.browsers import Browser, browser_of
from companion.database import writing
from companion.forms import NameField, NumberField
from companion.models import Person
from companion.posts import cleaned, done
from companion.rates import limit
from companion.refusals import Refusal
from games.engine import Onlooker
from games.tables import actions
from games.tables.access import guest_at, table_for
from games.tables.boards import rail_key


class RailForm(forms.Form):
    move = NameField(error_messages={"required": "Choose something first."})
    seen = NumberField()
    name = NameField(required=False)


@require_POST
def move(request: HttpRequest, key: str) -> HttpResponse:
    table, browser, sent = table_for(request, key), browser_of(request), cleaned(RailForm(request.POST))
    if not browser.people:
        limit(request, "join")
    with writing():
        guest, seats = guest_at(request, table), list(table.seats.all())
        if any(seat.person_id in ([guest.person] if guest else browser.people) for seat in seats):
            raise Refusal("You have a seat at this table, so play from there.")
        name = guest.name if guest else _own_name(browser, sent["name"])
        if any(seat.name.casefold() == name.casefold() for seat in seats):
            name += " (watching)"
        onlooker = Onlooker(rail_key([guest.person] if guest else browser.people), name)
        actions.play_from_rail(table, onlooker, sent["move"], seen=sent["seen"])
    return done(request)


def _own_name(browser: Browser, typed: str) -> str:
    if typed or not browser.people:
        browser.introduce(typed)
    return (browser.own_person() or Person.objects.get(pk=browser.people[0])).name or "An onlooker"

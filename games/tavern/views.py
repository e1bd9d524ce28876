"""The tavern's forms and buttons."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from companion.browsers import browser_of
from companion.database import writing
from companion.posts import ask, asks, cleaned, done, posted, show, token_of
from companion.rates import limit
from companion.refusals import Refusal
from games.catalogue import GAMES
from games.engine import Game
from games.forms import NameForm, my_name
from games.tables.models import Table
from games.tavern import actions, house
from games.tavern.forms import PersonForm, SeatForm, TableForm
from games.tavern.pages import quick_table

SEATS_AGAINST_BOTS = 3


@require_POST
def play(request: HttpRequest, slug: str) -> HttpResponse:
    game, browser = _game(slug), browser_of(request)
    limit(request, "create")
    with writing():
        seats = house.seats_near(game, SEATS_AGAINST_BOTS)
        table = actions.open_table(game, browser.introduce(), seats, {}, token_of(request))
        actions.start(table, browser.people)
    return done(request, _page_of(table))


@asks
def open_table(request: HttpRequest, slug: str) -> HttpResponse:
    game, browser = _game(slug), browser_of(request)

    def open_it(chosen: dict[str, Any]) -> HttpResponse:
        limit(request, "create")
        with writing():
            seats = chosen.get("seats", game.seat_counts[0])
            rules = {key: value for key, value in chosen.items() if value is not None}
            table = actions.open_table(game, browser.introduce(chosen["name"]), seats, rules, token_of(request))
        return done(request, _page_of(table))

    form = TableForm(game, posted(request), my_name(request))
    title = f"{game.title} with friends"
    return ask(request, form, open_it, title=title, submit="Open the table", fields="tavern/opening.html")


@require_POST
def sit(request: HttpRequest, key: str) -> HttpResponse:
    table, sent = quick_table(request, key), cleaned(SeatForm(request.POST))
    swap = sent["swap"] is not None
    number = sent["swap" if swap else "seat"]
    if number is None:
        raise Refusal("Choose a seat.")
    limit(request, "join")
    with writing():
        actions.sit(table, browser_of(request).introduce(sent["name"]), number, swap=swap)
    return done(request)


@asks
def rename(request: HttpRequest, key: str) -> HttpResponse:
    table = quick_table(request, key)

    def rename_me(sent: dict[str, Any]) -> None:
        limit(request, "join")
        with writing():
            actions.rename(table, browser_of(request).introduce(sent["name"]))

    return ask(
        request, NameForm(posted(request), initial={"name": my_name(request)}), rename_me, title="Change your name"
    )


@require_safe
def invite(request: HttpRequest, key: str) -> HttpResponse:
    return show(request, "tavern/invite.html", {"path": _page_of(quick_table(request, key))}, title="Share this table")


@require_POST
def start(request: HttpRequest, key: str) -> HttpResponse:
    actions.start(quick_table(request, key), browser_of(request).people)
    return done(request)


@require_POST
def excuse(request: HttpRequest, key: str) -> HttpResponse:
    actions.excuse(quick_table(request, key), browser_of(request).people, cleaned(PersonForm(request.POST))["person"])
    return done(request)


@require_POST
def come_back(request: HttpRequest, key: str) -> HttpResponse:
    actions.come_back(quick_table(request, key), browser_of(request).people)
    return done(request)


@require_POST
def set_coach(request: HttpRequest, key: str) -> HttpResponse:
    setting = request.POST.get("coach", "")
    actions.set_coach(quick_table(request, key), browser_of(request).people, setting)
    return done(request, notice=f"The coach is {setting}.")


@asks
def close(request: HttpRequest, key: str) -> HttpResponse:
    table = quick_table(request, key)
    actions.check_hosts(table, browser_of(request).people, "close the table")

    def close_it(_: dict[str, Any]) -> HttpResponse:
        actions.close(table, browser_of(request).people)
        return done(request, reverse("tavern"))

    intro = "The game ends for everyone, with no winner and no replay. It cannot be opened again."
    form = forms.Form(posted(request))
    return ask(request, form, close_it, title="Close this table?", submit="Close the table", intro=intro)


@require_POST
def rematch(request: HttpRequest, key: str) -> HttpResponse:
    table = quick_table(request, key)
    limit(request, "create")
    return done(request, _page_of(actions.rematch(table, browser_of(request).people)))


def _game(slug: str) -> Game[Any, Any]:
    if slug not in GAMES:
        raise Http404
    return GAMES[slug]


def _page_of(table: Table) -> str:
    return reverse("table", args=[table.key])

"""The way in to Cinch's guided first hand."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from companion.browsers import browser_of
from companion.database import writing
from companion.posts import asks, done, show, token_of
from companion.rates import limit
from games.catalogue import GAMES
from games.cinch import lessons
from games.tables import actions as tables
from games.tables.actions import Sitter
from games.tables.models import Table
from games.tavern import actions, house


@asks
def learn_cinch(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return show(request, "tavern/learn.html", {}, title="Learn Cinch in five minutes")
    limit(request, "create")
    with writing():
        table = actions.open_table(GAMES["cinch"], browser_of(request).introduce(), 4, {}, token_of(request))
        if table.stage == Table.Stage.GATHERING:
            _begin_lesson(table)
    return done(request, reverse("table", args=[table.key]))


def _begin_lesson(table: Table) -> None:
    table.options |= lessons.OPTIONS
    table.save()
    regulars = house.regulars(table.game, [seat.name for seat in table.seats.all()])
    # The normal bot leaves nothing to chance, so the hand goes the same way for every learner who follows the coach.
    tables.reseat(table, {seat: Sitter(next(regulars).name, bot="normal") for seat in (1, 2, 3)})
    tables.start(table)

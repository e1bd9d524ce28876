"""The way in to each game's guided first round."""

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from companion.browsers import browser_of
from companion.database import writing
from companion.posts import asks, done, show, token_of
from companion.rates import limit
from games.catalogue import GAMES
from games.engine import FirstGame
from games.tables import actions as tables
from games.tables.actions import Sitter
from games.tables.models import Table
from games.tavern import actions, house


@asks
def learn(request: HttpRequest, slug: str) -> HttpResponse:
    game = GAMES.get(slug)
    if game is None or (first := house.first_game(game)) is None:
        raise Http404
    if request.method != "POST":
        return show(request, "tavern/learn.html", {"game": game}, title=f"Learn {game.title} in five minutes")
    limit(request, "create")
    with writing():
        table = actions.open_table(game, browser_of(request).introduce(), first.seats, {}, token_of(request))
        if table.stage == Table.Stage.GATHERING:
            _begin_lesson(table, first)
    return done(request, reverse("table", args=[table.key]))


def _begin_lesson(table: Table, first: FirstGame) -> None:
    table.options |= first.options
    table.save()
    regulars = house.regulars(table.game, [seat.name for seat in table.seats.all()])
    tables.reseat(table, {seat: Sitter(next(regulars).name, bot="normal") for seat in range(1, first.seats)})
    tables.start(table, first.seed)

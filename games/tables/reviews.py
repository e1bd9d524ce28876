"""After a game, the coach points to the moves of one seat that mattered most."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from itertools import pairwise
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from companion.browsers import browser_of
from games.engine import SearchingCoach, snapshots
from games.engine.searching_coach import Decision, Moment
from games.engine.wording import told
from games.tables.access import table_for
from games.tables.models import Table
from games.tables.replays import way_back
from games.tables.thinking import thinker

REVIEWS_REMEMBERED = 64
ASK_AGAIN_SECONDS = 2

_reviewer = ThreadPoolExecutor(1, thread_name_prefix="reviewer")


@require_safe
def review(request: HttpRequest, key: str, seat: int) -> HttpResponse:
    """Until the coach is ready, the page says so and reloads itself."""
    table = table_for(request, key)
    mine = table.seats.filter(number=seat, person__in=browser_of(request).people)
    if table.stage != Table.Stage.FINISHED or not table.reviewed or not mine.exists():
        raise Http404
    thought = _review_of(table, key, seat)
    context = {"table": table, "seat": seat, "way_back": way_back(request, table), "moments": None}
    if not thought.done():
        waiting = render(request, "tables/review.html", context)
        waiting["Refresh"] = ASK_AGAIN_SECONDS
        return waiting
    if thought.exception():
        _review_of.cache_clear()  # so that asking again tries again
    names = [sitting.name for sitting in table.seats.all()]
    moments = [Moment(number, told(said, names), told(why, names)) for number, said, why in thought.result()]
    return render(request, "tables/review.html", context | {"moments": moments})


@lru_cache(REVIEWS_REMEMBERED)
def _review_of(table: Table, key: str, seat: int) -> Future[list[Moment]]:
    """The key tells a table from one that had its id before a backup was restored."""
    coach = table.game.coach
    assert isinstance(coach, SearchingCoach)
    return _reviewer.submit(coach.review, decisions_of(table, seat), _think)


def _think(search: Callable[..., Any], *arguments: object) -> Any:
    """One search at a time, so that other tables' bots get their turns in between."""
    return thinker.ask(search, *arguments).result()


def decisions_of(table: Table, seat: int) -> list[Decision]:
    """Each move of the seat's, with what it could see at the time."""
    game, decisions = table.game, []
    for before, move in pairwise(table.moves.order_by("number")):
        if move.seat == seat:
            state = snapshots.load(game, before.snapshot)
            decisions.append(Decision(move.number, game.view(state, seat), game.legal_moves(state, seat), move.text))
    return decisions

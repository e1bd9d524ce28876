"""A suggestion for the holder of a seat. The page asks until it is ready, so no request waits for the thinking."""

from concurrent.futures import Future
from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from companion.browsers import browser_of
from companion.refusals import Refusal
from games.catalogue import GAMES
from games.engine import Advice, snapshots
from games.engine.wording import told
from games.tables.access import table_for
from games.tables.thinking import thinker

DECISIONS_REMEMBERED = 128


@require_safe
def suggest(request: HttpRequest, key: str, seat: int) -> HttpResponse:
    table = table_for(request, key)
    mine = table.seats.filter(number=seat).first()
    if mine is None or mine.holder not in browser_of(request).people:
        raise Http404
    if not table.coached:
        raise Refusal("There is no coach at this table.")
    if not mine.to_move:
        raise Refusal("It is not your turn.")
    thought = _think_about(table.slug, table.snapshot, seat)
    if not thought.done():
        return HttpResponse(status=202)
    if thought.exception():
        _think_about.cache_clear()  # so that asking again tries again
    advice = thought.result()
    if advice is None:
        raise Refusal("There is nothing to decide.")
    names = [sitting.name for sitting in table.seats.all()]
    return JsonResponse(
        {"moves": advice.moves, "headline": told(advice.headline, names), "reason": told(advice.reason, names)}
    )


@lru_cache(DECISIONS_REMEMBERED)
def _think_about(slug: str, snapshot: str, seat: int) -> Future[Advice | None]:
    game = GAMES[slug]
    assert game.coach is not None
    state = snapshots.load(game, snapshot)
    return thinker.ask(game.coach.advise, game.view(state, seat), game.legal_moves(state, seat))

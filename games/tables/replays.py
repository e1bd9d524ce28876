"""Stepping through a finished game, from the snapshot stored with each move."""

from bisect import bisect_left
from copy import copy
from dataclasses import dataclass, replace
from functools import lru_cache

import msgspec
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from companion.background import HEADER, in_background
from companion.browsers import browser_of
from games.engine import EVERYONE, Event, snapshots
from games.tables.access import guest_at, table_for
from games.tables.boards import Board, board_for
from games.tables.models import Move, Table
from games.tables.records import hands_for


@dataclass(frozen=True)
class Place:
    name: str
    groups: dict[str, list[str]]
    to_move: bool = False

    @property
    def cards(self) -> list[str]:
        return [card for group in self.groups.values() for card in group]


@require_safe
@vary_on_headers(HEADER)
def replay(request: HttpRequest, key: str) -> HttpResponse:
    """The query names a `step`, or the move that it should stop just `before`."""
    table, people = table_for(request, key), browser_of(request).people
    if table.stage != Table.Stage.FINISHED:
        raise Http404
    steps, seats = _steps(table), list(table.seats.all())
    before = _number(request, "before", default=0, most=table.counter)
    step = _number(request, "step", default=max(bisect_left(steps, before) - 1, 0), most=len(steps) - 1)
    mine = next((seat.number for seat in seats if seat.person_id in people), 0)
    move = table.moves.get(number=steps[step])
    then = copy(table)
    then.snapshot, then.counter = move.snapshot, move.number
    board = _as_seen_from(then, _number(request, "seat", default=mine, most=len(seats) - 1))
    context = {
        "board": board,
        "step": step,
        "last": len(steps) - 1,
        "back": max(step - 1, 0),
        "next": min(step + 1, len(steps) - 1),
        "sentences": _sentences(move, board.names),
        "hands": hands_for(table, people),
        "parts": {part: bisect_left(steps, number) for part, number in _parts(table, key).items()},
        "way_back": way_back(request, table),
        "region_only": in_background(request),
    }
    return render(request, "tables/replay.html", context | _face_up(then, board))


def way_back(request: HttpRequest, table: Table) -> str:
    guest = guest_at(request, table)
    return guest.home if guest else reverse("table", args=[table.key])


@lru_cache(maxsize=64)
def _parts(table: Table, key: str) -> dict[str, int]:
    """The move with which each hand or round begins. The key tells apart two tables that have had one id."""
    game, parts = table.game, dict[str, int]()
    for number, snapshot in table.moves.order_by("number").values_list("number", "snapshot"):
        if part := game.part(game.view(snapshots.load(game, snapshot), None)):
            parts.setdefault(part, number)
    return parts


def _steps(table: Table) -> list[int]:
    """The deal, the end, and every move between them that had something to tell."""
    telling = table.moves.filter(~Q(events="[]") | Q(number__in=[0, table.counter]))
    return list(telling.order_by("number").values_list("number", flat=True))


def _number(request: HttpRequest, name: str, *, default: int, most: int) -> int:
    try:
        return min(max(int(request.GET[name]), 0), most)
    except (KeyError, ValueError):
        return default


def _as_seen_from(then: Table, seat: int) -> Board:
    game, state, board = then.game, then.state(), board_for(then, ())
    for sitting in board.seats:
        sitting.asked_at = then.counter if sitting.number in game.actors(state) else None
    view, moves = game.view(state, seat), game.legal_moves(state, seat)
    layout = game.layout(view, moves, board.names)
    return replace(board, seat=seat, view=view, moves=moves, layout=layout, _stored=None)


def _sentences(move: Move, names: list[str]) -> list[tuple[str, str]]:
    """Each with the names of those who alone were told it, if it was a secret."""
    return [
        ("" if event.audience is EVERYONE else ", ".join(names[seat] for seat in event.audience), event.told(names))
        for event in msgspec.json.decode(move.events, type=list[Event])
    ]


def _face_up(then: Table, board: Board) -> dict[str, list[Place]]:
    game, state = then.game, then.state()
    holdings = [Place(seat.name, game.laid_out(state, seat.number), seat.to_move) for seat in board.seats]
    piles = [Place(name, {"": cards}) for name, cards in game.face_up(state).items() if isinstance(name, str)]
    return {"holdings": holdings, "piles": [pile for pile in piles if pile.name not in holdings[0].groups]}

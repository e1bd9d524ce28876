"""What a seat has missed since its last move, and what is seen to cross the board with the latest one."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import msgspec
from django.db.models import Subquery
from django.db.models.functions import Coalesce

from games.engine import EVERYONE, Event, snapshots
from games.engine.wording import told
from games.tables.models import Table

MOVES_WHILE_WAITING = 6


class Sentence(NamedTuple):
    text: str
    touches_me: bool


class Turn(NamedTuple):
    """What one player did with their moves in a row."""

    number: int
    mine: bool
    sentences: list[Sentence]


def news_for(table: Table, seat: int | None, names: Sequence[str], *, whole: bool) -> list[Turn]:
    """In order, from the seat's own last move, whose result it may not have seen. Unless `whole`, only the end."""
    moves = table.moves.filter(number__lte=table.counter)
    if seat is not None:
        my_last = moves.filter(seat=seat).order_by("-number").values("number")[:1]
        moves = moves.filter(number__gte=Coalesce(Subquery(my_last), 0))
    if not whole:
        moves = moves.filter(number__gt=table.counter - MOVES_WHILE_WAITING)
    turns = []
    for mover, run in groupby(moves.order_by("number").values_list("seat", "number", "events"), lambda row: row[0]):
        rows, mine = list(run), seat is not None and mover == seat
        events = [event for _, _, stored in rows for event in msgspec.json.decode(stored, type=list[Event])]
        sentences = [
            Sentence(told(event.text, names), not mine and (event.names(seat) or event.audience is not EVERYONE))
            for event in events
            if event.reaches(seat)
        ]
        turns += [Turn(rows[0][1], mine, sentences)] if sentences else []
    return turns


def motions_of(table: Table) -> str:
    """As JSON, for static/js/motions.js. They come from an onlooker's views, so every page gets the same."""
    last_two = table.moves.filter(number__range=(table.counter - 1, table.counter)).order_by("number")
    match list(last_two.values_list("snapshot", "seat", "text")):
        case [(before, _, _), (after, int(seat), move)]:
            game = table.game
            views = [game.view(snapshots.load(game, snapshot), None) for snapshot in (before, after)]
            return msgspec.json.encode(game.motions(views[0], views[1], seat, move)).decode()
    return "[]"

"""Bots' turns. They are due by the database's record, so they carry on after a restart."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from datetime import timedelta
from random import Random

from django.db import close_old_connections
from django.utils import timezone

from companion.refusals import Refusal
from games.tables import actions
from games.tables.models import Table
from games.tables.thinking import thinker

log = logging.getLogger(__name__)

LOOK_AGAIN_SECONDS = 1.0  # for tables that another process has changed
RETRY = timedelta(seconds=5)


class Turn:
    """A bot thinks outside any transaction, from its seat's view alone, and then moves as a person would."""

    def __init__(self, table: Table, rng: Random) -> None:
        game, state = table.game, table.state()
        seat = next((seat for seat in table.seats.all() if seat.bot and seat.number in game.actors(state)), None)
        if seat is None:
            raise Refusal("No bot is to move.")
        self.table, self.seat, self.rng = table, seat, rng
        self.view, self.moves = game.view(state, seat.number), game.legal_moves(state, seat.number)

    @property
    def is_slow(self) -> bool:
        return self.seat.bot in self.table.game.slow_bots and len(self.moves) > 1

    def think_here(self) -> str:
        return self.table.game.bots[self.seat.bot](self.view, self.moves, self.rng)

    def think_elsewhere(self) -> Future[str]:
        return thinker.ask(self.table.game.bots[self.seat.bot], self.view, self.moves, self.rng)

    def finish(self, choose: Callable[[], str]) -> Table:
        try:
            move = choose()
            if move not in self.moves:
                raise ValueError("It chose an illegal move.")
        except Exception:
            log.exception("The %s bot failed at %s; it plays a random move instead.", self.seat.bot, self.table.slug)
            move = self.rng.choice(self.moves)
        return actions.play(self.table, self.seat.number, [move], seen=self.table.counter, person=None)


Thinking = dict[int, tuple[Turn, Future[str]]]
"""The turns that the other process has been asked about, by table."""


def run(stopping: threading.Event) -> None:
    thinking: Thinking = {}
    while not stopping.is_set():
        actions.bot_wanted.clear()
        try:
            close_old_connections()
            wait = move_next(thinking)
        except Exception:
            log.exception("The bots could not reach their tables.")
            wait = LOOK_AGAIN_SECONDS
        actions.bot_wanted.wait(wait)


def move_next(thinking: Thinking) -> float:
    """Play what has been thought out, and attend to the table that is due first. Returns how long to wait."""
    for pk in [pk for pk, (_, thought) in thinking.items() if thought.done()]:
        turn, thought = thinking.pop(pk)
        with _attempt_at(turn.table):
            turn.finish(thought.result)
    table = Table.objects.filter(bot_due__isnull=False).exclude(pk__in=list(thinking)).order_by("bot_due").first()
    if table is None or table.bot_due is None:
        return LOOK_AGAIN_SECONDS
    early = (table.bot_due - timezone.now()).total_seconds()
    if early > 0:
        return min(early, LOOK_AGAIN_SECONDS)
    with _attempt_at(table):
        turn = Turn(table, Random())
        if turn.is_slow:
            thought = turn.think_elsewhere()
            thinking[table.pk] = turn, thought
            thought.add_done_callback(lambda _: actions.bot_wanted.set())
        else:
            turn.finish(turn.think_here)
    return 0


@contextmanager
def _attempt_at(table: Table) -> Iterator[None]:
    try:
        with suppress(Refusal):  # a person took the seat, or another worker moved first
            yield
    finally:
        # A table that did not move goes to the back, so that it cannot hold up the others.
        Table.objects.filter(pk=table.pk, version=table.version).update(bot_due=timezone.now() + RETRY)

"""All that a template is given of a table: one seat's view, and the events addressed to it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import msgspec

from companion.sharing import shared
from games.engine import Event, Lesson, Outcome
from games.engine.wording import shortened
from games.tables import reading
from games.tables.models import Move, Seat, Table
from games.tables.news import Turn, motions_of, news_for

MOVES_IN_LOG = 30

_events = msgspec.json.Decoder(list[Event])


@dataclass(frozen=True)
class Board:
    key: str
    slug: str
    title: str
    counter: int
    seats: list[Seat]
    seat: int | None
    """Whose view this is; None for an onlooker."""
    held: list[Seat]
    """Every seat that the viewer holds. With several, the cards stay covered until they ask for one."""
    view: Any
    moves: list[str]
    layout: Any
    outcome: Outcome | None
    log: list[tuple[str, str]]
    """An id and a sentence, newest first."""
    rail_key: str = ""
    """Who the viewer is to the game, if they hold no seat. Then `moves` are an onlooker's."""
    coached: bool = False
    lesson: Lesson | None = None
    managed: bool = False
    _stored: Table | None = None
    """For what only some boards show, and is read when they ask. It holds every secret of the game."""

    @property
    def news(self) -> list[Turn]:
        whole = self.seat is not None and bool(self.moves or self.outcome)
        return news_for(self._stored, self.seat, self.names, whole=whole) if self._stored else []

    @property
    def motions(self) -> str:
        table = self._stored
        return shared(("motions", table.pk, table.counter), lambda: motions_of(table)) if table else "[]"

    @property
    def reviewable(self) -> list[Seat]:
        """The viewer's seats that the coach will look back over."""
        return self.held if self.outcome and self._stored and self._stored.reviewed else []

    @property
    def bot_to_move(self) -> bool:
        return any(seat.bot and seat.to_move for seat in self.seats)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def template(self) -> str:
        return f"boards/{self.slug}.html"

    @property
    def waiting_for(self) -> str:
        return ", ".join(shortened([seat.name for seat in self.seats if seat.to_move]))

    @property
    def my_turn(self) -> bool:
        return any(seat.to_move for seat in self.held)


def board_for(table: Table, people: Collection[int], uncover: str = "") -> Board:
    """`uncover` is the page's query parameter of that name, from a link in tables/board.html."""
    game, state = table.game, state_of(table)
    seats = reading.seats(table.pk)
    held = [seat for seat in seats if seat.holder in people]
    seat = held[0].number if len(held) == 1 else _uncovered(held, uncover)
    view = game.view(state, seat)
    moves = game.legal_moves(state, seat) if seat is not None and table.stage == Table.Stage.PLAYING else []
    if all(sitting.person_id not in people for sitting in seats) and table.stage == Table.Stage.PLAYING:
        moves = game.rail_moves(state, rail_key(people))
    names = [sitting.name for sitting in seats]
    return Board(
        key=table.key,
        slug=table.slug,
        title=game.title,
        counter=table.counter,
        seats=seats,
        seat=seat,
        held=held,
        view=view,
        moves=moves,
        layout=game.layout(view, moves, names),
        outcome=game.result(state),
        log=_log(table, seat, names),
        rail_key="" if held else rail_key(people),
        coached=table.coached and seat is not None,
        lesson=game.coach.lesson(view) if game.coach and "lesson" in table.options and seat is not None else None,
        managed=table.managed,
        _stored=table,
    )


def state_of(table: Table) -> Any:
    """To look at, never to play on."""
    return shared(("state", table.pk, table.counter, table.stage), table.state)


def rail_key(people: Collection[int]) -> str:
    """A browser's oldest person, so that entering a campaign in mid-game does not make it someone else."""
    return f"p{min(people)}" if people else ""


def _uncovered(held: list[Seat], uncover: str) -> int | None:
    """The link names a seat and the decision that it faces, so the cards cover themselves once it is made."""
    return next((seat.number for seat in held if uncover == f"{seat.number}.{seat.asked_at}"), None)


def _log(table: Table, seat: int | None, names: list[str]) -> list[tuple[str, str]]:
    lines = shared(("log", table.pk, table.version), lambda: _recent_lines(table, tuple(names)))
    return [line for event, line in lines if event.reaches(seat)]


def _recent_lines(table: Table, names: tuple[str, ...]) -> list[tuple[Event, tuple[str, str]]]:
    moves = Move.objects.filter(table=table.pk, number__range=(table.counter - MOVES_IN_LOG + 1, table.counter))
    recent = moves.order_by("-number").values_list("number", "events")
    return [line for number, events in recent for line in _lines(number, events, names)]


@lru_cache(maxsize=4096)  # a move is told again in each of the next thirty updates
def _lines(number: int, events: str, names: tuple[str, ...]) -> list[tuple[Event, tuple[str, str]]]:
    told = enumerate(_events.decode(events))
    return [(event, (f"{number}-{place}", event.told(names))) for place, event in told][::-1]

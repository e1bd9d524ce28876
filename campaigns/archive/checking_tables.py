"""A table fits its season or match, and each of its snapshots is a position that the game can show and play on from."""

import json
import re
from collections import Counter
from itertools import chain
from random import Random
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from campaigns.archive import records
from campaigns.archive.format import Archive, Move, Table
from campaigns.archive.numbers import Numbers
from campaigns.archive.reading import Flaw
from games.catalogue import GAMES
from games.engine import Game, snapshots
from games.tables.boards import Board
from games.tables.models import Seat

MOVES_TRIED = 200
LARGEST_NUMBER = 10**6
"""In a position. A campaign stores a hand's score in a column of 32 bits."""


def check_tables(archive: Archive, numbers: Numbers) -> None:
    withheld = archive.left_out.tables if archive.left_out else []
    stages = dict.fromkeys(withheld, "withheld")
    for match in archive.matches:
        if match.slug not in GAMES:
            raise numbers.flaw(match, "slug", f"there is no game called “{match.slug}”.")
        if not len(set(match.guilds)) == len(match.guilds) <= GAMES[match.slug].seat_counts[-1]:
            raise numbers.flaw(match, "guilds", "the game has no such seating.")
    for index, number in enumerate(withheld):
        _owner(number, numbers, f"left_out.tables[{index}]")
    for index, table in enumerate(archive.tables):
        place = f"tables[{index}]"
        if table.played_for in stages:
            raise Flaw(f"{place}.played_for", f"number {table.played_for} already has a table.")
        stages[table.played_for] = table.stage
        _check_fit(table, _owner(table.played_for, numbers, f"{place}.played_for"), place)
        _check_ending(table, _check_moves(table, place), place)
    for season in archive.seasons:
        if season.stage == "hand" and season.real_cards == (season.number in stages):
            raise numbers.flaw(season, "real_cards", "a hand on screen needs its table, and a real one has none.")


def _owner(number: int, numbers: Numbers, place: str) -> records.Season | records.Match:
    owner = numbers.records.get(number)
    if not isinstance(owner, records.Season | records.Match):
        raise Flaw(place, f"it refers to number {number}, and no season or match has that.")
    return owner


def _check_fit(table: Table, owner: records.Season | records.Match, place: str) -> None:
    if isinstance(owner, records.Season):
        slug, guilds, in_play = "cinch", owner.seats, owner.stage == "hand"
    else:
        slug, guilds, in_play = owner.slug, owner.guilds, not owner.outcome
    if table.game != slug:
        raise Flaw(f"{place}.game", f"its season or match is a game of “{slug}”.")
    if in_play != (table.stage == "playing"):
        raise Flaw(f"{place}.stage", f"its season or match says that it is {'in play' if in_play else 'over'}.")
    game = GAMES[slug]
    if len(table.seats) not in game.seat_counts or len(table.seats) < len(guilds):
        raise Flaw(f"{place}.seats", f"this game of {game.title} cannot have {len(table.seats)} seats.")
    for index, seat in enumerate(table.seats):
        if seat.bot not in ("", *game.bots):
            raise Flaw(f"{place}.seats[{index}].bot", f"{game.title} has no bot called “{seat.bot}”.")


def _check_moves(table: Table, place: str) -> Any:
    """Returns the last state. Playing the moves again is the quick and certain proof that a snapshot is sound."""
    game, seats = GAMES[table.game], len(table.seats)
    try:
        cards = _cards(game, game.start(seats, table.options, "")[0])
    except ValueError as error:
        raise Flaw(f"{place}.options", str(error)) from error
    state, doubtful = None, False
    for index, move in enumerate(table.moves):
        if any(seat >= seats for seat in _seats_named(move)):
            raise Flaw(f"{place}.moves[{index}]", f"it names a seat that a table of {seats} lacks.")
        try:
            stored = snapshots.load(game, move.snapshot)
        except (ValueError, RecursionError) as error:
            raise Flaw(f"{place}.moves[{index}].snapshot", str(error)) from error
        follows = _follows(game, table, state, move, stored)
        # What follows from a doubtful position is doubtful too, so a table in play is tried out at its last move.
        doubtful |= not follows
        plays_on = doubtful and table.stage == "playing" and move is table.moves[-1]
        if (plays_on or not follows) and not _holds_up(table, move.snapshot, cards, plays_on=plays_on):
            raise Flaw(f"{place}.moves[{index}].snapshot", f"it is no position in a game of {game.title}.")
        state = stored
    return state


def _seats_named(move: Move) -> list[int]:
    named = [move.seat or 0]
    for event in move.events:
        named += [*(event.audience or ()), *map(int, re.findall(r"\{(\d)\}", event.text))]
    return named


def _follows(game: Game[Any, Any], table: Table, state: Any, move: Move, stored: Any) -> bool:
    if state is None:
        return bool(game.start(len(table.seats), table.options, stored.shuffler.seed)[0] == stored)
    try:
        game.play(state, move.seat if move.seat is not None else -1, move.text)
    except Exception:  # illegal today, or made from a doubtful position
        return False
    return bool(state == stored)


def _holds_up(table: Table, snapshot: str, cards: Counter[str], *, plays_on: bool) -> bool:
    """For a position that today's rules would not lead to: an older release's, or one after an onlooker's bet."""
    game, rng = GAMES[table.game], Random(0)
    state = snapshots.load(game, snapshot)
    try:
        if _cards(game, state) != cards or _largest_number(json.loads(snapshot)) > LARGEST_NUMBER:
            return False
        _draw_boards(game, len(table.seats), state)
        for _ in range(MOVES_TRIED if plays_on else 0):
            if game.result(state) is None:
                seat = game.actors(state)[0]
                game.play(state, seat, rng.choice(game.legal_moves(state, seat)))
    except Exception:  # the rules take a sound state for granted, so an unsound one can make them fail in any way
        return False
    return True


def _largest_number(value: Any) -> int:
    if isinstance(value, dict | list):
        return max(map(_largest_number, value.values() if isinstance(value, dict) else value), default=0)
    return abs(value) if isinstance(value, int) else 0


def _draw_boards(game: Game[Any, Any], seat_count: int, state: Any) -> None:
    actors, names = game.actors(state), ["A name"] * seat_count
    if not set(actors) <= set(range(seat_count)):
        raise ValueError("It is the turn of a seat that is not there.")
    seats = [Seat(number=n, name=name, asked_at=0 if n in actors else None) for n, name in enumerate(names)]
    game.record(state)
    game.pause(game.view(state, None))
    for seat in (None, *range(seat_count)):
        view, moves = game.view(state, seat), [] if seat is None else game.legal_moves(state, seat)
        layout = game.layout(view, moves, names)
        board = Board("key", game.slug, game.title, 0, seats, seat, [], view, moves, layout, game.result(state), [])
        render_to_string("tables/board.html", {"board": board}, HttpRequest())


def _cards(game: Game[Any, Any], state: Any) -> Counter[str]:
    return Counter(chain.from_iterable(game.face_up(state).values()))


def _check_ending(table: Table, state: Any, place: str) -> None:
    game = GAMES[table.game]
    if (game.result(state) is not None) != (table.stage == "finished"):
        raise Flaw(f"{place}.stage", "a table is finished when, and only when, its last move ended the game.")
    actors = game.actors(state) if table.stage == "playing" else ()
    for index, seat in enumerate(table.seats):
        if (seat.asked_at is not None) != (index in actors) or (seat.asked_at or 0) >= len(table.moves):
            raise Flaw(f"{place}.seats[{index}].asked_at", "it does not fit whose turn it is.")

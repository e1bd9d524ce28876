"""One `strong` bot among three `normal` ones, in each seat in turn: python -m benchmarks.strength GAME

A shared win counts as its share. Times are processor time. Exits with 1 when a target is missed.
Cinch is played in pairs, and has benchmarks.cinch_strength.
"""

import sys
import time
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from msgspec import msgpack
from msgspec.structs import replace

from benchmarks.matches import Played, parser_for, report_speed, report_wins, series
from games.catalogue import GAMES
from games.engine import Bot, Effort, Game, Lookahead, Search, Shuffler
from games.engine.lookahead import Imagined

SEATS = 4
TARGET = 1.4 / SEATS


class AllSeeing(Lookahead[Any, Any]):
    """A cheat, to show how much of a game is luck. It knows every card and the deck's order, but no later shuffle."""

    def __init__(self, game: Game[Any, Any], state: Any) -> None:
        super().__init__(game)
        self.state = state

    def effort(self, view: Any) -> Effort:
        return Effort(tries=60, batch=4)

    def choices(self, view: Any, moves: Sequence[str], rng: Random) -> list[str]:
        strong = self.game.bots["strong"]
        assert isinstance(strong, Search)
        return strong.choices(view, moves, rng)

    def deals(self, view: Any, rng: Random) -> Iterator[Imagined]:
        while True:
            state = replace(self.state, shuffler=Shuffler(str(rng.random())))
            yield Imagined(msgpack.encode(state), rng.getrandbits(32))


def play(game: Game[Any, Any], bot: Bot | None, seed: str, mine: int) -> Played:
    """With no bot, the seat is played by one that sees every card."""
    state, _ = game.start(SEATS, {}, seed)
    bot = bot or AllSeeing(game, state)
    ours, theirs, times = Random(f"{seed}/{mine}"), Random(seed), []
    while actors := game.actors(state):
        seat = actors[0]
        view, moves = game.view(state, seat), game.legal_moves(state, seat)
        if seat == mine:
            start = time.process_time()
            move = bot(view, moves, ours)
            times.append(round((time.process_time() - start) * 1000, 1))
        else:
            move = game.bots["normal"](view, moves, theirs)
        game.play(state, seat, move)
    outcome = game.result(state)
    assert outcome is not None
    return {"won": 1 / len(outcome.winners) if mine in outcome.winners else 0, "times": times}


def usual_move(search: Search[Any, Any], view: Any, moves: Sequence[str], rng: Random) -> str:
    return search.choices(view, moves, rng)[0]


if __name__ == "__main__":
    parser = parser_for(__doc__, games=400, seed="strength")
    parser.add_argument("game", choices=[slug for slug in GAMES if slug != "cinch"])
    parser.add_argument("--no-search", action="store_true", help="play the usual move, to see what the search adds")
    parser.add_argument("--all-seeing", action="store_true", help="play a bot that sees every card instead")
    asked = parser.parse_args()
    strong = GAMES[asked.game].bots["strong"]
    assert isinstance(strong, Search)
    measured: Bot = partial(usual_move, strong) if asked.no_search else strong
    played = series(asked, partial(play, GAMES[asked.game], None if asked.all_seeing else measured), SEATS)
    spent = [milliseconds for game in played for milliseconds in game["times"]]
    sys.exit(not all([report_wins(played, TARGET, SEATS), report_speed(spent)]))

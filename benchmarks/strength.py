"""One `strong` bot among three `normal` ones, in each seat in turn: python -m benchmarks.strength GAME

A shared win counts as its share. Times are processor time. Exits with 1 when a target is missed.
Cinch is played in pairs, and has benchmarks.cinch_strength.
"""

import sys
import time
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from benchmarks.matches import Played, parser_for, report_speed, report_wins, series
from games.catalogue import GAMES
from games.engine import Bot, Game, Search

SEATS = 4
TARGET = 1.4 / SEATS


def play(game: Game[Any, Any], bot: Bot, seed: str, mine: int) -> Played:
    state, _ = game.start(SEATS, {}, seed)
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
    asked = parser.parse_args()
    strong = GAMES[asked.game].bots["strong"]
    assert isinstance(strong, Search)
    measured: Bot = partial(usual_move, strong) if asked.no_search else strong
    played = series(asked, partial(play, GAMES[asked.game], measured), SEATS)
    spent = [milliseconds for game in played for milliseconds in game["times"]]
    sys.exit(not all([report_wins(played, TARGET, SEATS), report_speed(spent)]))

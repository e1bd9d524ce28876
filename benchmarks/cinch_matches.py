"""What the Cinch benchmarks share: mirrored games, a record that can be resumed, and confidence intervals."""

import argparse
import json
import statistics
import time
from collections.abc import Callable, Sequence
from math import sqrt
from pathlib import Path
from random import Random
from typing import Any

from games.cinch import Cinch
from games.cinch.seats import team_of
from games.cinch.state import CinchState
from games.engine import Bot

CINCH = Cinch()
Played = dict[str, Any]
"""What is kept of a game, as one line of the record."""


def arguments(description: str | None, games: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--seed", default="cinch")
    parser.add_argument("--record", type=Path, help="a file of the games so far, to carry on from and add to")
    return parser.parse_args()


def series(asked: argparse.Namespace, play: Callable[[str, int], Played]) -> list[Played]:
    """Each seed is played twice, with the teams changing places. It fixes every deal, however the hands go."""
    lines = asked.record.read_text().splitlines() if asked.record and asked.record.exists() else []
    games = [json.loads(line) for line in lines[: asked.games]]
    for number in range(len(games), asked.games):
        games.append(play(f"{asked.seed}/{number // 2}", number % 2))
        if asked.record:
            with asked.record.open("a") as record:
                print(json.dumps(games[-1]), file=record)
    return games


def match(seed: str, team: int, ours: Bot, theirs: Bot) -> tuple[CinchState, Played]:
    """A game to 21. Each side's times are processor milliseconds, by phase, for the moves that offered a choice."""
    state, _ = CINCH.start(4, {}, seed)
    rng = Random(f"{seed}/{team}")
    times: dict[str, dict[str, list[float]]] = {"ours": {}, "theirs": {}}
    while actors := CINCH.actors(state):
        seat = actors[0]
        side, bot = ("ours", ours) if team_of(seat) == team else ("theirs", theirs)
        view, moves = CINCH.view(state, seat), CINCH.legal_moves(state, seat)
        start = time.process_time()
        move = bot(view, moves, rng)
        spent = (time.process_time() - start) * 1000
        if view.picked:
            times[side][view.phase][-1] += spent  # six cards are one decision
        elif len(moves) > 1:
            times[side].setdefault(view.phase, []).append(spent)
        CINCH.play(state, seat, move)
    outcome = CINCH.result(state)
    assert outcome is not None
    return state, {"won": team in outcome.winners, "hands": len(state.hands), **times}


def decisions(games: Sequence[Played], side: str) -> list[float]:
    return [spent for game in games for times in game[side].values() for spent in times]


def wilson(hits: int, tries: int) -> str:
    z = statistics.NormalDist().inv_cdf(0.975)
    middle = (hits + z * z / 2) / (tries + z * z)
    half = z * sqrt(hits * (tries - hits) / tries + z * z / 4) / (tries + z * z)
    return f"{hits} of {tries}, {hits / tries:.1%} (95% interval {middle - half:.1%} to {middle + half:.1%})"


def report_wins(games: Sequence[Played], target: float) -> bool:
    won = sum(game["won"] for game in games)
    print(f"strong won {wilson(won, len(games))}; the target is {target:.0%}")
    pairs = [first["won"] + second["won"] for first, second in zip(games[::2], games[1::2], strict=False)]
    print(f"mirrored pairs: {pairs.count(2)} won twice, {pairs.count(1)} split, {pairs.count(0)} lost twice")
    return won >= target * len(games)

"""What the benchmarks of strength share: their arguments, a record that can be resumed, and confidence intervals."""

import argparse
import json
import statistics
from collections.abc import Callable, Sequence
from math import sqrt
from pathlib import Path
from typing import Any

Played = dict[str, Any]
"""What is kept of a game, as one line of the record."""
Z = statistics.NormalDist().inv_cdf(0.975)


def parser_for(description: str | None, games: int, seed: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--seed", default=seed)
    parser.add_argument("--record", type=Path, help="a file of the games so far, to carry on from and add to")
    return parser


def series(asked: argparse.Namespace, play: Callable[[str, int], Played], sides: int = 2) -> list[Played]:
    """Each seed is played once from every side of the table. It fixes every shuffle, however the play goes."""
    lines = asked.record.read_text().splitlines() if asked.record and asked.record.exists() else []
    games = [json.loads(line) for line in lines[: asked.games]]
    for number in range(len(games), asked.games):
        games.append(play(f"{asked.seed}/{number // sides}", number % sides))
        if asked.record:
            with asked.record.open("a") as record:
                print(json.dumps(games[-1]), file=record)
    return games


def wilson(hits: int, tries: int) -> str:
    middle = (hits + Z * Z / 2) / (tries + Z * Z)
    half = Z * sqrt(hits * (tries - hits) / tries + Z * Z / 4) / (tries + Z * Z)
    return f"{hits} of {tries}, {hits / tries:.1%} (95% interval {middle - half:.1%} to {middle + half:.1%})"


def report_wins(games: Sequence[Played], target: float, sides: int = 2) -> bool:
    """The games of one seed are not independent, so the interval comes from how the seeds' results vary."""
    wins = [game["won"] for game in games]
    by_seed = [statistics.fmean(wins[first : first + sides]) for first in range(0, len(wins), sides)]
    share, half = statistics.fmean(wins), Z * statistics.stdev(by_seed) / sqrt(len(by_seed))
    interval = f"95% interval {share - half:.1%} to {share + half:.1%}"
    print(f"won {sum(wins):g} of {len(wins)}, {share:.1%} ({interval}); the target is {target:.0%}")
    return share >= target


def report_speed(times: Sequence[float], limit: float = 1000) -> bool:
    """In milliseconds."""
    p95 = statistics.quantiles(times, n=20)[-1]
    print(f"{len(times)} decisions: mean {statistics.mean(times):.0f} ms, p95 {p95:.0f} ms, worst {max(times):.0f} ms")
    return max(times) <= limit

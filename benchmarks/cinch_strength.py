"""Two `strong` bots against two `normal` ones: python -m benchmarks.cinch_strength

Also times each decision, and holds the chance that the coach would give each winning bid against what happened.
Exits with 1 when a target is missed.
"""

import statistics
import sys
from collections.abc import Sequence
from random import Random

from benchmarks.cinch_matches import CINCH, decisions, match
from benchmarks.matches import Played, parser_for, report_speed, report_wins, series, wilson
from games.cinch.coach import chance_of_making
from games.cinch.strong import strong_bot
from games.cinch.strong.search import Bidding
from games.cinch.view import CinchView

TARGET = 0.77


def play(seed: str, team: int) -> Played:
    called: dict[tuple[int, int | None], float] = {}

    def noting_bids(view: CinchView, moves: Sequence[str], rng: Random) -> str:
        move = strong_bot(view, moves, rng)
        if move.startswith("bid"):
            called[view.hand_number, view.seat] = chance_of_making(Bidding().prospect(view, move, rng))
        return move

    state, game = match(seed, team, noting_bids, CINCH.bots["normal"])
    results = {(number, hand.bidder): hand.result for number, hand in enumerate(state.hands, 1)}
    return game | {"bids": [(called[key], result.made) for key, result in results.items() if key in called and result]}


def report_calibration(games: Sequence[Played]) -> bool:
    made: dict[int, list[bool]] = {}
    for chance, result in (bid for game in games for bid in game["bids"]):
        made.setdefault(round(chance * 10), []).append(result)
    for tenths, results in sorted(made.items()):
        print(f"called {tenths:>2} in 10: made {wilson(sum(results), len(results))}")
    return 7 in made and 0.6 <= statistics.mean(made[7]) <= 0.8


if __name__ == "__main__":
    played = series(parser_for(__doc__, games=200, seed="cinch").parse_args(), play)
    sys.exit(
        not all([report_wins(played, TARGET), report_speed(decisions(played, "ours")), report_calibration(played)])
    )

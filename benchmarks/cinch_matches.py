"""A game of Cinch between two teams of bots, with their thinking timed."""

import time
from collections.abc import Sequence
from random import Random

from benchmarks.matches import Played
from games.cinch import Cinch
from games.cinch.seats import team_of
from games.cinch.state import CinchState
from games.engine import Bot

CINCH = Cinch()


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
    return state, {
        "won": team in outcome.winners,
        "hands": len(state.hands),
        "lead": state.score[team] - state.score[1 - team],
        **times,
    }


def decisions(games: Sequence[Played], side: str) -> list[float]:
    return [spent for game in games for times in game[side].values() for spent in times]

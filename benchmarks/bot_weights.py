"""Fits the weights by which a game's search judges a position: python -m benchmarks.bot_weights GAME

The search's usual moves play three `normal` bots, with a random move now and then so that odd positions are met too.
It prints the weights that best foretell who wins, ready for the game's strong.py. It needs `pip install numpy`.
"""

import argparse
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

import numpy as np  # type: ignore[import-not-found]

from games.catalogue import GAMES
from games.engine import Lookahead

SEATS = 4
RANDOM_MOVES = 0.06
HINDSIGHT = 0.85
"""A position is held against this much of what really followed, and for the rest against the next one's estimate."""
STEPS = 25

Position = Sequence[Mapping[str, float]]


def play(search: Lookahead[Any, Any], seed: str) -> tuple[list[Position], list[float]]:
    """The assets at the start of each turn, and each seat's share of the win."""
    game, rng, positions = search.game, Random(seed), []
    state, _ = game.start(SEATS, {}, seed)
    while actors := game.actors(state):
        if search.turn_begins(state):
            positions.append(search.assets(state))
        bot = game.bots["normal"] if actors[0] else search.usual
        if positions and rng.random() < RANDOM_MOVES:
            bot = game.bots["random"]
        game.apply(state, actors[0], bot(game.view(state, actors[0]), game.legal_moves(state, actors[0]), rng))
    outcome = game.result(state)
    assert outcome is not None
    if not outcome.winners:
        return [], []
    return positions, [(seat in outcome.winners) / len(outcome.winners) for seat in range(SEATS)]


def fit(games: Sequence[tuple[list[Position], list[float]]]) -> dict[str, float]:
    """A conditional logit, by Newton's method."""
    positions = [position for played, _ in games for position in played]
    names = sorted({name for position in positions for held in position for name in held})
    assets = np.array([[[held.get(name, 0) for name in names] for held in position] for position in positions], float)
    turns_left = np.array([left for played, _ in games for left in reversed(range(len(played)))])
    won = np.array([shares for played, shares in games for _ in played])
    by_turns_left = [np.flatnonzero(turns_left == left) for left in range(1, turns_left.max() + 1)]
    weights = np.zeros(len(names))
    for _ in range(STEPS):
        odds = np.exp(assets @ weights)
        chances = odds / odds.sum(axis=1, keepdims=True)
        for rows in by_turns_left:
            won[rows] = HINDSIGHT * won[rows + 1] + (1 - HINDSIGHT) * chances[rows + 1]
        centred = (assets - np.einsum("ps,psn->pn", chances, assets)[:, None]).reshape(-1, len(names))
        slope = centred.T @ (won - chances).ravel() - weights
        curvature = centred.T @ (centred * chances.reshape(-1, 1)) + np.eye(len(names))
        weights += np.linalg.solve(curvature, slope)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=2000)
    asked = parser.parse_args()
    strong = GAMES[asked.game].bots["strong"]
    if not isinstance(strong, Lookahead):
        parser.error("That game's search judges no positions.")
    print(fit([play(strong, f"weights/{number}") for number in range(asked.games)]))

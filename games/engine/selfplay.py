"""Games between bots."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.engine.contract import Game, State

SEEDS_TO_TRY = 200


def check_levels(game: Game[Any, Any], levels: Sequence[str]) -> None:
    for level in levels:
        if level not in game.bots:
            raise ValueError(f"{game.title} has no bot called {level!r}. Choose from {', '.join(game.bots)}.")
    if len(levels) not in game.seat_counts:
        fewest, most = game.seat_counts[0], game.seat_counts[-1]
        needed = str(most) if fewest == most else f"{fewest} to {most}"
        raise ValueError(f"{game.title} needs {needed} bots, one for each seat, not {len(levels)}.")


def finish_game(game: Game[State, Any], state: State, levels: Sequence[str], rng: Random) -> int:
    """Let the bots finish the game, and count their moves."""
    moves = 0
    while actors := game.actors(state):
        seat = actors[0]
        bot = game.bots[levels[seat]]
        game.play(state, seat, bot(game.view(state, seat), game.legal_moves(state, seat), rng))
        moves += 1
    return moves


def start_with(game: Game[State, Any], seats: int, opener: int, seed: str) -> State:
    """A game in which `opener` moves first, unless its rules never allow that.

    Games draw their first player from the seed, so this looks for a seed that draws the right one.
    """
    for attempt in range(SEEDS_TO_TRY):
        state, _ = game.start(seats, {}, f"{seed}/{attempt}")
        if game.opener(state) == opener:
            break
    return state


def play_game(game: Game[Any, Any], levels: Sequence[str], seed: str, number: int = 0) -> dict[str, Any]:
    """Game `number` of the series that `seed` names, as `selfplay --json` prints it. Seats take turns to start."""
    state = start_with(game, len(levels), number % len(levels), f"{seed}/{number}")
    moves = finish_game(game, state, levels, Random(f"bots/{seed}/{number}"))
    outcome = game.result(state)
    assert outcome is not None
    summary = {"game": game.slug, "bots": list(levels), "winners": list(outcome.winners), "moves": moves}
    return summary | game.record(state)

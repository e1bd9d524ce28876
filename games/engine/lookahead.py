"""The search for any game that can `imagine` a state: after each choice, `normal` bots play on by the real rules."""

from collections.abc import Iterator, Mapping, Sequence
from math import exp
from random import Random
from typing import Any, Generic, NamedTuple

from msgspec import msgpack

from games.engine.contract import Game, State, View
from games.engine.search import Effort, Search


class Imagined(NamedTuple):
    state: bytes
    """Packed, since each choice needs a copy of its own."""
    luck: int
    """Seeds the bots that play on."""


class Lookahead(Search[View, Imagined], Generic[State, View]):
    """As it stands, it tries every legal move and plays each game to its end. Its view must have a `seat`.

    A game whose end is far off, and mostly luck, does better to stop when the turn ends and judge the position.
    It then overrides `turn_begins` and `assets`, and has `weights`, which benchmarks/bot_weights.py fits.
    """

    weights: Mapping[str, float] = {}

    def __init__(self, game: Game[State, View]) -> None:
        self.game = game

    def turn_begins(self, state: State) -> bool:
        """Positions are judged only between turns."""
        return False

    def assets(self, state: State) -> Sequence[Mapping[str, float]]:
        """For each seat, how much it has of each thing in `weights`."""
        raise NotImplementedError

    def usual(self, view: View, moves: Sequence[str], rng: Random) -> str:
        """What the seat does unless the search finds better, and what it expects to do in its later moves."""
        return self.game.bots["normal"](view, moves, rng)

    def worth_trying(self, view: View, moves: Sequence[str]) -> Sequence[str]:
        """Leaves out moves that are plainly poor, or no different from another."""
        return moves

    def choices(self, view: View, moves: Sequence[str], rng: Random) -> list[str]:
        return list(dict.fromkeys([self.usual(view, moves, rng), *self.worth_trying(view, moves)]))

    def effort(self, view: View) -> Effort:
        return Effort(tries=400, batch=20)

    def deals(self, view: View, rng: Random) -> Iterator[Imagined]:
        while True:
            yield Imagined(msgpack.encode(self.game.imagine(view, rng)), rng.getrandbits(32))

    def worth(self, view: Any, deal: Imagined, move: str) -> float:
        game, rng = self.game, Random(deal.luck)
        state, normal = msgpack.decode(deal.state, type=game.state_type), game.bots["normal"]
        game.apply(state, view.seat, move)
        while actors := game.actors(state):
            if self.turn_begins(state):
                return self.chances(state)[int(view.seat)]
            seat = actors[0]
            bot = self.usual if seat == view.seat else normal
            game.apply(state, seat, bot(game.view(state, seat), game.legal_moves(state, seat), rng))
        outcome = game.result(state)
        assert outcome is not None
        return float(view.seat in outcome.winners)

    def chances(self, state: State) -> list[float]:
        """Each seat's chance of winning. Its assets, by their weights, add up to the logarithm of its odds."""
        weights = self.weights
        odds = [exp(sum([weights[name] * amount for name, amount in held.items()])) for held in self.assets(state)]
        total = sum(odds)
        return [share / total for share in odds]

"""Two `strong` bots against two of OpenSpiel's ISMCTS bots: python -m benchmarks.cinch_ismcts

Needs `pip install open_spiel`. ISMCTS searches the real engine to the end of the hand, with its own random rollouts.
It borrows the strong bot's ways of guessing the hidden cards and of valuing a score, and it gets as much processor
time for each kind of decision as the strong bot has been taking. Exits with 1 when the target is missed.
"""

import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import msgspec
import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from benchmarks.cinch_matches import CINCH, decisions, match
from benchmarks.matches import Played, parser_for, report_wins, series
from games.cinch.seats import SEATS, team_of
from games.cinch.state import HAND_SIZE, CinchState, Hand
from games.cinch.strong import strong_bot
from games.cinch.strong.deals import deals
from games.cinch.strong.holdings import holdings
from games.cinch.strong.masks import cards_of
from games.cinch.strong.stakes import winning_chance
from games.cinch.view import CinchView
from games.engine import Shuffler

TARGET = 0.65
EXPLORATION = 0.2
"""About the spread of the returns, which are chances of winning the game."""
FIRST_GUESS_SECONDS = 0.025

_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL, information=pyspiel.GameType.Information.IMPERFECT_INFORMATION
)
_GAME = SimpleNamespace(get_type=lambda: _TYPE)
_decode = msgspec.msgpack.Decoder(CinchState).decode


class SpielState:
    """One hand, with the methods of `pyspiel.State` that ISMCTS calls. A subclass would be slower to clone."""

    def __init__(self, state: CinchState, score: tuple[int, int]) -> None:
        self.state, self.hand, self.score = state, state.hand, score

    def get_game(self) -> SimpleNamespace:
        return _GAME

    def clone(self) -> "SpielState":
        return SpielState(_decode(msgspec.msgpack.encode(self.state)), self.score)

    def current_player(self) -> int:
        return self.hand.turn

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.hand.result is not None

    def legal_actions(self, player: int | None = None) -> list[str]:
        return CINCH.legal_moves(self.state, self.hand.turn)

    def apply_action(self, move: str) -> None:
        CINCH.apply(self.state, self.hand.turn, move)

    def information_state_string(self) -> str:
        hand = self.hand
        searched = sorted(hand.stock) if hand.phase == "search" else []
        public = (hand.phase, hand.bids, hand.trump, hand.draws, [trick.cards for trick in hand.tricks], hand.trick)
        return repr((public, sorted(hand.held[hand.turn]), hand.chosen, searched))

    def returns(self) -> list[float]:
        result = self.hand.result
        assert result is not None
        chance = winning_chance(self.state.rules, self.score, 0, team_of(result.bidder), result.bid, result.points)
        return [chance, 1 - chance] * 2


def guesses(view: CinchView, rng: Random) -> Iterator[SpielState]:
    for dealt, fifth, stock, held in _hidden_cards(view, rng):
        hand = Hand(view.dealer, view.waiting[0], dealt, fifth, stock, held, view.phase, list(view.bids), view.trump)
        hand.chosen = list(view.choice.chosen) if view.choice else []
        hand.draws, hand.tricks, hand.trick = list(view.draws), list(view.tricks), view.trick
        hand.held[hand.turn] = list(view.hand)
        yield SpielState(CinchState(view.rules, Shuffler(""), view.score, 1, hand), view.score)


def _hidden_cards(view: CinchView, rng: Random) -> Iterator[tuple[list[list[str]], list[str], list[str], list]]:
    if view.phase in ("bid", "trump", "keep"):
        for deal in deals(view, rng):
            yield [], list(deal.fifth), list(deal.stock), [list(cards) for cards in deal.dealt]
    stock = [card for card in view.searched if card not in view.hand]
    for hands in holdings(view, rng):
        yield [], [], list(stock), [cards_of(hands[seat], view.trump) for seat in SEATS]


class TimeUp(Exception):
    pass


class Rivals:
    """Both sides of one game, so that the one's clock can follow the other's."""

    def __init__(self) -> None:
        self.spent: dict[str, list[float]] = defaultdict(list)
        self.simulations: list[int] = []

    def strong(self, view: CinchView, moves: Sequence[str], rng: Random) -> str:
        start = time.process_time()
        move = strong_bot(view, moves, rng)
        # Choices that it sees through without a search do not shorten the other side's time.
        if (spent := time.process_time() - start) > 0.002:
            self.spent[view.phase].append(spent)
        return move

    def ismcts(self, view: CinchView, moves: Sequence[str], rng: Random) -> str:
        if view.choice and (forced := [card for card in view.choice.must if card not in view.choice.chosen]):
            return f"keep {forced[0]}"
        if len(moves) == 1 or view.phase == "trim":
            return CINCH.bots["normal"](view, moves, rng)
        seconds = statistics.mean(self.spent[view.phase] or [FIRST_GUESS_SECONDS])
        free_picks = HAND_SIZE - len(view.choice.must) if view.choice else 1
        return self.search(view, rng, time.process_time() + seconds / free_picks)

    def search(self, view: CinchView, rng: Random, deadline: float) -> str:
        worlds = guesses(view, rng)
        chance = np.random.RandomState(rng.getrandbits(32))
        bot = ISMCTSBot(None, RandomRolloutEvaluator(random_state=rng), EXPLORATION, sys.maxsize, random_state=chance)

        def resample(state: SpielState, player: int) -> SpielState:
            if time.process_time() > deadline and bot.lookup_node(state).total_visits > 0:
                raise TimeUp
            return next(worlds)

        bot.set_resampler(resample)
        root = next(worlds)
        with suppress(TimeUp):
            bot.run_search(root)
        node = bot.lookup_node(root)
        self.simulations.append(node.total_visits)
        # With so few simulations the visits often tie, and the better value is the better guess.
        return max(node.child_info, key=lambda move: (node.child_info[move].visits, node.child_info[move].value()))


def play(seed: str, team: int) -> Played:
    rivals = Rivals()
    _, game = match(seed, team, rivals.strong, rivals.ismcts)
    return game | {"simulations": rivals.simulations}


if __name__ == "__main__":
    played = series(parser_for(__doc__, games=100, seed="cinch").parse_args(), play)
    for side, name in (("ours", "strong"), ("theirs", "ISMCTS")):
        times = decisions(played, side)
        print(f"{name}: {len(times)} decisions, mean {statistics.mean(times):.0f} ms, {sum(times) / 1000:.0f} s in all")
    print(f"ISMCTS: median {statistics.median(n for game in played for n in game['simulations'])} simulations a search")
    sys.exit(not report_wins(played, TARGET))

"""The rest of a game, played fast with the cards' numbers alone. No seat looks at another's cards."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from games.archers.bot import HOPELESS
from games.archers.finish import BOOTY_TO_WIN

LONGEST_GAME = 300
LAST_DASH = 3
"""With this much booty, two good cards win the game."""
LIKELY_HIT = 12
WORTH_HOARDING = 18


class Table(NamedTuple):
    hands: Sequence[tuple[int, int]]
    """The worse card first."""
    booties: Sequence[int]
    draws: Sequence[Sequence[int]]
    """What each seat will draw or win. With a pile each, its luck is the same whichever choice is being tried."""
    winner_shoots_again: bool


def saves_better_card(worse: int, booty: int) -> bool:
    """Nobody hands the bow to the leader, so early booty is worth less than good cards for the end."""
    return booty < LAST_DASH or (booty == LAST_DASH and worse >= LIKELY_HIT)


def lets_arrow_hit(worse: int, better: int, archers_booty: int) -> bool:
    """While the archer is far from winning, the bow is not worth a hand's only good card."""
    return better >= WORTH_HOARDING and worse < LIKELY_HIT and archers_booty < LAST_DASH


def play_out(table: Table, me: int, archer: int, target: int, shot: int, answer: int = 0) -> int | None:
    """The winner, after this arrow. The others play as the `normal` bot does, and `me` saves its better card."""
    hands, booties, draws = list(table.hands), list(table.booties), list(map(cycle, table.draws))
    seats = len(hands)
    for _ in range(LONGEST_GAME):
        worse, better = hands[target]
        if not answer:
            needs_better = worse <= shot < better or worse < shot == better
            hoards = target == me and lets_arrow_hit(worse, better, booties[archer])
            answer = better if needs_better and not hoards else worse
        kept, drawn = worse + better - answer, next(draws[target])
        hands[target] = (kept, drawn) if kept < drawn else (drawn, kept)
        kept, drawn = sum(hands[archer]) - shot, next(draws[archer])
        worse, better = (kept, drawn) if kept < drawn else (drawn, kept)
        if shot > answer:
            booties[archer] += 1
            if booties[archer] == BOOTY_TO_WIN:
                return archer
            if (won := next(draws[archer])) > worse:
                worse, better = (won, better) if won < better else (better, won)
        hands[archer] = worse, better
        if shot < answer:
            archer = target
        elif shot == answer or not table.winner_shoots_again:
            archer = (archer + 1) % seats
        worse, better = hands[archer]
        shot = worse if better <= HOPELESS or (archer == me and saves_better_card(worse, booties[me])) else better
        target, answer = _poorest_rival(booties, archer, lot=drawn), 0
    return None


def _poorest_rival(booties: list[int], archer: int, lot: int) -> int:
    rivals = booties.copy()
    rivals[archer] = BOOTY_TO_WIN
    fewest = min(rivals)
    seat = rivals.index(fewest)
    for _ in range(lot % rivals.count(fewest)):
        seat = rivals.index(fewest, seat + 1)
    return seat

"""What the search needs to know of Crosshair."""

from collections.abc import Sequence
from random import Random

from games.crosshair import places
from games.crosshair.cards import RUN, strength
from games.crosshair.state import State
from games.crosshair.view import View
from games.engine import Effort, Lookahead

MOST_TO_STAKE = 5


class CrosshairSearch(Lookahead[State, View]):
    weights = {
        "a pair": 0.33,
        "bounty": 0.163,
        "bounty, face down": 0.131,
        "captain": 1.611,
        "captain, one rival": 0.733,
        "out": -5.722,
        "ranks": 0.059,
        "turns to wait": -0.057,
        "winning draw": 1.834,
        "winning draw, on turn": 1.708,
    }

    def effort(self, view: View) -> Effort:
        return Effort(tries=600, batch=24)

    def choices(self, view: View, moves: Sequence[str], rng: Random) -> list[str]:
        return [_ante(view)] if view.phase == "antes" else super().choices(view, moves, rng)

    def worth_trying(self, view: View, moves: Sequence[str]) -> Sequence[str]:
        """One move for each thing that could be done. Two cards in one hand that look alike are the same target."""
        distinct = {}
        for move in moves:
            match move.split():
                case ["peek", *_] | ["mutiny", _, _]:
                    pass  # What a Peek shows cannot be judged in a deal that is all imagined, and a gift costs a card.
                case ["turncoat" | "mutiny" as verb, place]:
                    seat, number = places.read(place)
                    distinct[f"{verb} {seat} {view.players[seat].faces[number]}"] = move
                case _:
                    distinct[move] = move
        return list(distinct.values())

    def turn_begins(self, state: State) -> bool:
        return state.phase == "turn"

    def assets(self, state: State) -> list[dict[str, float]]:
        standing = state.standing
        deck = [card.face for card in state.crew_deck]
        held: list[dict[str, float]] = [{"out": 1} for _ in state.players]
        for wait, seat in enumerate(standing):
            hand = [card.face for card in state.players[seat].cards]
            winners = winning_cards(hand)
            draw = sum(map(deck.count, winners)) / max(len(deck), 1)
            captain = (strength(hand[0], state.ace_high) / 7) ** 2
            held[seat] = {
                "ranks": len(set(hand)),
                "a pair": len(set(hand)) < len(hand),
                "winning draw": draw,
                "captain": captain,
                "captain, one rival": captain * (len(standing) == 2),
                "turns to wait": wait,
                "winning draw, on turn": draw * (wait == 0),
                "bounty": state.bounty == seat and state.bounty_up,
                "bounty, face down": state.bounty == seat and not state.bounty_up,
            }
        return held


def winning_cards(hand: Sequence[str]) -> set[str]:
    """The ranks that would make three of a kind, or the run."""
    missing = RUN.difference(hand)
    return {rank for rank in hand if hand.count(rank) == 2} | (missing if len(missing) == 1 else set())


def _ante(view: View) -> str:
    """The largest ante brings the Bounty, a choice of Captains and the first turn, which is worth a few coppers."""
    leader = view.players[view.ante_order[0]]
    return f"ante {leader.ante + 1}" if leader.seat != view.seat and leader.ante < MOST_TO_STAKE else "done"

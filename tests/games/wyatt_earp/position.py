"""Positions set up like a diagram. Seat 0 is to move, and piles are written top card first."""

import pytest

from games.engine import IllegalMove
from games.wyatt_earp import WyattEarp

GAME = WyattEarp()
NAMES = ["Ann", "Ben", "Cy", "Di"]
BELLE = {"belle": "belle belle belle"}
HIT = "jesse dalton dalton dalton"
MISS = "stagecoach dalton dalton dalton"


def position(*hands, groups=(), supply=HIT, discards="hardin", phase="play", **rest):
    """`groups` has a dict for each seat, from an outlaw to the cards in its group. Every poster shows $1,000."""
    state, _ = GAME.start(max(2, len(hands)), {}, "diagram")
    state.hands = [hand.split() for hand in (*hands, "sundance sundance")[: state.seats]]
    for seat, own in enumerate(groups):
        state.groups[seat] = {outlaw: cards.split() for outlaw, cards in own.items()}
    state.opened = sorted({outlaw for own in groups for outlaw in own})
    state.supply, state.discards = supply.split()[::-1], discards.split()[::-1]
    state.turn, state.dealer, state.phase = 0, state.seats - 1, phase
    for field, value in rest.items():
        setattr(state, field, value)
    return state


def play(state, *moves):
    """Each move is made by whoever is to act. Returns what an onlooker is told."""
    events = [event for move in moves for event in GAME.play(state, GAME.actors(state)[0], move)]
    return [event.told(NAMES) for event in events if event.reaches(None)]


def refusal(state, move):
    with pytest.raises(IllegalMove) as refused:
        play(state, move)
    return str(refused.value)


def points(state, outlaw):
    return GAME.view(state, None).posters[outlaw].points

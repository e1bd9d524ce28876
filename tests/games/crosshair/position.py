"""Crosshair positions, written like a diagram: "52A" is a Captain 5 with a 2 and an Ace as Crew."""

from games.crosshair import Crosshair
from games.engine.memory import FaceDown
from tests.games.walk import NAMES

GAME = Crosshair()


def antes(seats, **options):
    state, _ = GAME.start(seats, options, "seed")
    state.ante_order = list(range(seats))
    return state


def position(*hands, drawn="Fox Eye", deck="A67A", bounty=None, **options):
    """Seat 0 is on turn."""
    state = antes(len(hands), **options)
    state.phase, state.bounty = "turn", bounty
    for seat, hand in enumerate(hands):
        state.players[seat].cards = [FaceDown(rank, (seat,)) for rank in hand]
    state.crew_deck = [FaceDown(rank) for rank in deck]
    state.drawn = [FaceDown(card, (0,)) for card in drawn.split()]
    state.action_deck = [card for card in state.action_deck if card.face not in drawn]
    return state


def play(state, *moves):
    """Each move is made by the first seat that may move."""
    return [event for move in moves for event in GAME.play(state, GAME.actors(state)[0], move)]


def hands(state):
    return ["".join(card.face for card in player.cards) for player in state.players]


def deck(state):
    return "".join(card.face for card in state.crew_deck)


def known(state, seat):
    """Every hand and then the crew deck, as a seat knows them."""
    view = GAME.view(state, seat)
    rows = [*(player.faces for player in view.players), view.crew_deck]
    return " ".join("".join(face or "?" for face in row) or "-" for row in rows)


def log(events, seat):
    return [event.told(NAMES) for event in events if event.reaches(seat)]

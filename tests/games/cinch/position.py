"""Hands set up like a diagram. Seats are North, East, South and West, and West deals."""

from games.cinch import Cinch
from games.cinch.cards import TRUMPS
from games.cinch.state import Trick
from games.engine.deck import DECK

N, E, S, W = range(4)
cinch = Cinch()


def dealt(north="", east="", south="", west="", fifth="", stock="", **options):
    """Cards not named come from the front of the deck, spades first, so hearts is the usual trump here.

    The stock starts with the cards named for it, and ends with every heart trump that nobody was given.
    """
    state, _ = cinch.start(4, {"dealer": str(W), **options}, "seed")
    named = [cards.split() for cards in (north, east, south, west, fifth, stock)]
    spare = [card for card in DECK if all(card not in cards for cards in named)]
    spare.sort(key=lambda card: card.endswith("H") or card in ("JD", "LOW"))
    for cards, size in zip(named, (7, 7, 7, 7, 6, 20), strict=True):
        cards += [spare.pop(0) for _ in range(size - len(cards))]
    hand = state.hand
    *hand.dealt, hand.fifth, hand.stock = named
    hand.held = [list(cards) for cards in hand.dealt]
    return state


def playing(north, east, south, west, bid=3, **options):
    """North has bid and leads, with hearts as trump."""
    state = dealt(**options)
    hand = state.hand
    hand.held = [cards.split() for cards in (north, east, south, west)]
    hand.bids, hand.trump, hand.phase, hand.turn, hand.trick = [bid, 0, 0, 0], "H", "play", N, Trick(N)
    return state


def hearts(*hands):
    """The same, for the strong bot: between them the four hands hold all sixteen trumps, and were dealt so."""
    state = playing(*hands)
    hand = state.hand
    assert {card for cards in hand.held for card in cards} >= set(TRUMPS["H"])
    hand.dealt, hand.fifth = [list(cards) for cards in hand.held], []
    return state


EVERY_TRUMP = ("AH KH 9H 8H AS 4C", "LOW 6H 5H 3S 5C 9C", "10H 7H 4H 2H 4S 6C", "QH JH JD HIGH 3H 5S")


def do(state, *moves):
    return [event for move in moves for event in cinch.play(state, cinch.actors(state)[0], move)]


def keep(state, cards):
    return do(state, *(f"keep {card}" for card in cards.split()))


def keep_any(state):
    return [event for _ in range(6) for event in do(state, legal(state)[0])]


def play(state, cards):
    return do(state, *(f"play {card}" for card in cards.split()))


def north_names_hearts(state):
    return do(state, "bid 3", "pass", "pass", "pass", "trump H")


def view_on_turn(state):
    return cinch.view(state, state.hand.turn)


def legal(state):
    return cinch.legal_moves(state, cinch.actors(state)[0])


def legal_cards(state):
    return {move.split()[1] for move in legal(state)}


def heard(events, seat=None):
    return [event.told("NESW") for event in events if event.reaches(seat)]


HANDS = ("AH JH 10H 3H AS 4C", "6H 5H 4H 2H 3S 5C", "JD HIGH 8H 7H 4S 6C", "KH QH LOW 9H 5S AC")
TRICKS = ("AH 2H JD 9H", "3H 4H 7H KH", "QH 10H 5H 8H", "LOW JH 6H HIGH", "AS 3S 4S 5S", "4C 5C 6C AC")


def played(**changes):
    """North takes three tricks and five points; West takes three tricks and the Ten; East keeps the Two."""
    state = playing(*HANDS, **changes)
    play(state, " ".join(TRICKS))
    return state

"""A whole game that fits one seat's view, from the same guesses at the hands that the search plays out as bits."""

from random import Random

from games.cinch.seats import SEATS
from games.cinch.state import CinchState, Hand
from games.cinch.strong.deals import deals
from games.cinch.strong.holdings import holdings
from games.cinch.strong.masks import cards_of
from games.cinch.strong.tells import likely_holdings
from games.cinch.view import CinchView
from games.engine import Shuffler
from games.engine.deck import DECK
from games.engine.shuffling import mixed


def imagine(view: CinchView, rng: Random) -> CinchState:
    """For a seat that has a decision to make. Earlier hands no longer matter, so only their number is right."""
    hand = Hand(
        dealer=view.dealer,
        turn=view.waiting[0],
        dealt=[list(view.dealt) if seat == view.seat else [] for seat in SEATS],
        fifth=list(view.fifth),
        stock=[],
        held=[list(view.hand) if seat == view.seat else [] for seat in SEATS],
        phase=view.phase,
        bids=list(view.bids),
        trump=view.trump,
        chosen=list(view.choice.chosen) if view.choice else [],
        draws=list(view.draws),
        discards=[list(view.discards if seat == view.seat else view.shown[seat]) for seat in SEATS],
        shown=[list(cards) for cards in view.shown],
        searched=list(view.searched),
        tricks=list(view.tricks),
        trick=view.trick,
        result=view.result,
    )
    if view.phase in ("bid", "trump", "keep"):
        _deal(hand, view, rng)
    else:
        _deal_after_the_draw(hand, view, rng)
    past, unready = [hand] * (view.hand_number - 1), list(view.waiting) if view.result else []
    return CinchState(view.rules, Shuffler(str(rng.random())), view.score, None, hand, past, unready)


def _deal(hand: Hand, view: CinchView, rng: Random) -> None:
    deal = next(deals(view, rng))
    hand.dealt, hand.fifth, hand.stock = [list(cards) for cards in deal.dealt], list(deal.fifth), list(deal.stock)
    hand.held = [held or list(dealt) for held, dealt in zip(hand.held, deal.dealt, strict=True)]


def _deal_after_the_draw(hand: Hand, view: CinchView, rng: Random) -> None:
    if not view.result:
        guess = next(likely_holdings(view, rng) if view.trick else holdings(view, rng))
        hand.held = [hand.held[seat] if seat == view.seat else cards_of(guess[seat], view.trump) for seat in SEATS]
    played = [card for trick in (*view.tricks, *filter(None, [view.trick])) for card in trick.cards]
    placed = {*played, *(card for cards in (*hand.held, *hand.discards) for card in cards)}
    rest = mixed([card for card in DECK if card not in placed], rng)
    if view.phase == "search":
        hand.stock = [card for card in view.searched if card in rest]
        hand.discards[(view.dealer + 1) % len(SEATS)] += [card for card in rest if card not in hand.stock]
    else:
        hand.stock = rest  # Whether a plain card was discarded or never drawn makes no difference now.

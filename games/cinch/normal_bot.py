"""The `normal` bot: a sensible player's rules of thumb, with no search."""

from collections.abc import Sequence
from random import Random

from games.cinch.cards import POINT_CARDS, TRUMPS, power, trumps_in, two_of, winning_card
from games.cinch.seats import SEATS, partner_of, team_of
from games.cinch.view import CinchView
from games.engine.deck import SUITS

# Points that each trump tends to bring its team, from the Ace down to the Two.
TRUMP_WORTH = (1.5, 0.9, 0.7, 0.7, 0.6, 0.55, 0.5, 0.45, *[0.25] * 7, 0.8)
FROM_FIFTH_HAND_AND_PARTNER = 1.6
FROM_THE_STOCK = 0.7
"""Gained when the bidders deal, and so search the stock."""


def normal_bot(view: CinchView, moves: Sequence[str], rng: Random) -> str:
    if len(moves) == 1:
        return moves[0]
    if view.phase == "bid":
        return _bid(view, moves)
    if view.phase == "trump":
        return "trump " + max(SUITS, key=lambda suit: worth(view.hand, suit))
    cards = [move.split()[1] for move in moves]
    if view.choice:
        return "keep " + max(cards, key=lambda card: power(card, view.trump))
    return "play " + (_follow(view, cards) if view.led else _lead(view, cards))


def worth(cards: Sequence[str], trump: str) -> float:
    return sum(TRUMP_WORTH[TRUMPS[trump].index(card)] for card in trumps_in(cards, trump))


def _bid(view: CinchView, moves: Sequence[str]) -> str:
    assert view.seat is not None
    hope = max(worth(view.hand, suit) for suit in SUITS) + FROM_FIFTH_HAND_AND_PARTNER
    if team_of(view.dealer) == team_of(view.seat):
        hope += FROM_THE_STOCK
    if view.bidder == partner_of(view.seat):
        hope -= 1
    # Bidding more than it takes to win the bid earns nothing, and the seventh point is rarely safe.
    bids = [move for move in moves if move != "pass" and int(move.split()[1]) <= min(hope, 6)]
    if not bids:
        return moves[0]
    return bids[0] if view.seat == view.dealer else bids[-1]


def trumps_out(view: CinchView) -> list[str]:
    """Those that the other three still hold, high to low."""
    assert view.trick is not None
    gone = {card for trick in (*view.tricks, view.trick) for card in trick.cards}
    gone.update(view.hand, *view.shown)
    return [card for card in TRUMPS[view.trump] if card not in gone]


def beats_trumps_out(view: CinchView, card: str) -> bool:
    return all(power(card, view.trump) > power(rival, view.trump) for rival in trumps_out(view))


def _can_be_lost(card: str, trump: str) -> bool:
    return card in POINT_CARDS[trump] and card != two_of(trump)


def _cheapest(cards: Sequence[str], trump: str) -> str:
    return min(cards, key=lambda card: (_can_be_lost(card, trump), power(card, trump)))


def _lead(view: CinchView, cards: Sequence[str]) -> str:
    best = max(cards, key=lambda card: power(card, view.trump))
    return best if beats_trumps_out(view, best) else _cheapest(cards, view.trump)


def _follow(view: CinchView, cards: Sequence[str]) -> str:
    assert view.trick is not None and view.seat is not None
    trump, played = view.trump, view.trick.cards
    last = len(played) == len(SEATS) - 1
    if view.trick.winner == partner_of(view.seat) and (last or beats_trumps_out(view, winning_card(played, trump))):
        return _bank(view, cards) or _cheapest(cards, trump)
    winners = [card for card in cards if winning_card((*played, card), trump) == card]
    sure = [card for card in winners if last or beats_trumps_out(view, card)]
    if point := _bank(view, sure):
        return point
    if any(_can_be_lost(card, trump) for card in played):
        contenders = sure or [card for card in winners if not _can_be_lost(card, trump)]
        if contenders:
            return _cheapest(sure, trump) if sure else max(contenders, key=lambda card: power(card, trump))
    spare = _cheapest(cards, trump)
    return _cheapest(sure, trump) if sure and _can_be_lost(spare, trump) else spare


def _bank(view: CinchView, cards: Sequence[str]) -> str | None:
    """The point card that most needs a safe trick. One that nothing can beat is better saved."""
    at_risk = [card for card in cards if _can_be_lost(card, view.trump) and not beats_trumps_out(view, card)]
    return _cheapest(at_risk, view.trump) if at_risk else None

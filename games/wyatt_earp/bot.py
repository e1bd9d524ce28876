"""The `normal` bot. It prices each move by what it does to its expected lead in dollars."""

from collections.abc import Sequence
from math import tanh
from random import Random

from games.wyatt_earp.cards import (
    CARDS,
    EARP,
    FASTEST_GUN,
    HIDEOUT,
    MOST_WANTED,
    OUTLAWS,
    PHOTOS,
    THOUSAND,
    TO_OPEN,
    printed_points,
    reward_for_laying,
)
from games.wyatt_earp.payout import CLEAR_LEAD, TO_CAPTURE
from games.wyatt_earp.view import View

HIT_CHANCE = 49 / 78
UNSEEN_CARD = 600
"""What a card from the supply is worth, in dollars, like every price here."""
SHERIFF_IN_HAND = {EARP: 900, HIDEOUT: 1000, MOST_WANTED: 600}


def normal_bot(view: View, moves: Sequence[str], rng: Random) -> str:
    if len(moves) == 1:
        return moves[0]
    if view.phase == "answer":
        return "answer"
    assert view.seat is not None
    hunter = _Hunter(view, view.seat)
    if view.phase == "draw":
        return "draw discard" if hunter.price_of_gaining(view.discards[-1]) > 2 * UNSEEN_CARD else "draw supply"
    return hunter.choose_play(moves)


class _Hunter:
    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat = view, seat

    def choose_play(self, moves: Sequence[str]) -> str:
        lays = [move for move in moves if move.startswith("lay")]
        discards = [move for move in moves if move.startswith("discard")]
        prices = {move: self.price_of_sheriff(move) for move in moves if move not in lays and move not in discards}
        sheriff = max(prices, key=prices.__getitem__, default="")
        # Cards that fetch more cards go first, since outlaws laid together raise the reward.
        if prices.get(sheriff, 0) > 0 and (not lays or sheriff.startswith((EARP, MOST_WANTED))):
            return sheriff
        if lays:
            return max(lays, key=lambda move: move[-1])
        return min(discards, key=lambda move: self.price_of_keeping(move.split()[1]))

    def lead(self, points: Sequence[int], reward: int) -> float:
        """A smoothed payout, since the round has further to go."""
        rival = max(held for seat, held in enumerate(points) if seat != self.seat)
        captured = min(1.0, (sum(points) + 2) / (TO_CAPTURE + 2))
        return (reward + THOUSAND) * captured * tanh((points[self.seat] - rival) / CLEAR_LEAD)

    def gain(self, outlaw: str, seat: int, points: int, reward: int = 0) -> float:
        """What it is worth that a seat's capture points and the reward change by so much."""
        poster = self.view.posters[outlaw]
        before, after = poster.points, poster.points
        if points < 0 or HIDEOUT not in poster.groups[seat]:
            after[seat] = max(0, after[seat] + points)
        return self.lead(after, poster.reward + reward) - self.lead(before, poster.reward)

    def price_of_sheriff(self, move: str) -> float:
        match move.split():
            case [photo]:
                return self.price_of_adding(photo, PHOTOS[photo])
            case ["most-wanted", "ask", outlaw]:
                return self.price_of_gaining(outlaw) * self.chance_of_holding(outlaw)
            case ["most-wanted", "rob", victim, outlaw]:
                return HIT_CHANCE * (self.gain(outlaw, int(victim), -2) + self.price_of_gaining(outlaw))
            case ["hideout", victim, outlaw]:
                return HIT_CHANCE * self.gain(outlaw, int(victim), -self.view.posters[outlaw].points[int(victim)])
            case ["earp", "take", card]:
                return self.price_of_gaining(card)
            case ["earp", "lift", outlaw]:
                return HIT_CHANCE * self.price_of_lifting(outlaw)
            case [deed, outlaw] if outlaw in OUTLAWS:
                return HIT_CHANCE * self.price_of_adding(deed, outlaw)
        return 2 * UNSEEN_CARD

    def price_of_adding(self, card: str, outlaw: str) -> float:
        moved = card == FASTEST_GUN and card in self.view.posters[outlaw].groups[self.seat]
        return self.gain(outlaw, self.seat, 0 if moved else CARDS[card].points, CARDS[card].reward)

    def price_of_lifting(self, outlaw: str) -> float:
        poster = self.view.posters[outlaw]
        lifted = poster.points
        lifted[self.seat] = printed_points(poster.groups[self.seat])
        return self.lead(lifted, poster.reward) - self.lead(poster.points, poster.reward)

    def chance_of_holding(self, outlaw: str) -> float:
        """That another player holds a card of the outlaw."""
        view = self.view
        seen = sum(cards.count(outlaw) for cards in (view.hand, view.discards, *view.posters[outlaw].groups))
        in_hands = sum(view.hand_sizes) - len(view.hand)
        chance = 1 - (view.supply_size / (view.supply_size + in_hands)) ** (CARDS[outlaw].copies - seen)
        return chance / 2 if view.posters[outlaw].opened else chance

    def price_of_outlaws(self, outlaw: str, count: int) -> float:
        if not count:
            return 0
        if self.view.posters[outlaw].opened or count >= TO_OPEN:
            return self.gain(outlaw, self.seat, 2 * count, reward_for_laying(count))
        return self.price_of_outlaws(outlaw, TO_OPEN) * count**2 / 10

    def price_of_gaining(self, card: str) -> float:
        if card not in OUTLAWS:
            return self.price_of_keeping(card)
        held = self.view.hand.count(card)
        return self.price_of_outlaws(card, held + 1) - self.price_of_outlaws(card, held)

    def price_of_keeping(self, card: str) -> float:
        hand, posters = self.view.hand, self.view.posters
        if card in OUTLAWS:
            return self.price_of_outlaws(card, hand.count(card)) - self.price_of_outlaws(card, hand.count(card) - 1)
        # Only one sheriff card is played a turn, so each is worth less the more there are.
        crowding = 1 + sum(held not in OUTLAWS and held != card for held in hand) / 4
        if card in PHOTOS:
            outlaw = PHOTOS[card]
            readiness = 1 if posters[outlaw].opened else min(1, (hand.count(outlaw) + 1) / 4)
            return readiness * self.price_of_adding(card, outlaw) / crowding
        if card in SHERIFF_IN_HAND:
            return SHERIFF_IN_HAND[card] / crowding
        own = [outlaw for outlaw, poster in posters.items() if poster.groups[self.seat]]
        return HIT_CHANCE * max((self.price_of_adding(card, outlaw) for outlaw in own), default=THOUSAND) / crowding

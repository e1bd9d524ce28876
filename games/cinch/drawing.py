"""From naming trump until everyone holds six: the bidder's choice, the refill and the dealer's search.

Six cards are always chosen by six `keep` moves, even when some or all are forced.
Otherwise the number of moves, or a missing pause, would tell the table how many trumps a seat holds.
"""

from collections.abc import Sequence

from msgspec import Struct

from games.cinch.cards import POINT_CARDS, in_order, listed, trumps_in
from games.cinch.seats import clockwise_from, left_of
from games.cinch.state import HAND_SIZE, Hand, Trick
from games.engine import EVERYONE, Event, only
from games.engine.deck import SUITS
from games.engine.wording import counted


class Choice(Struct, frozen=True):
    """Six cards out of `pool`: all of `must`, and the rest from `may`."""

    pool: tuple[str, ...]
    must: tuple[str, ...]
    may: tuple[str, ...]
    chosen: tuple[str, ...]

    @classmethod
    def among(cls, cards: Sequence[str], trump: str, chosen: Sequence[str] = ()) -> "Choice":
        pool = in_order(cards, trump)
        points = [card for card in pool if card in POINT_CARDS[trump]]
        must: list[str] = []
        for precious in (points, trumps_in(pool, trump), pool):
            if len(precious) > HAND_SIZE:
                return cls(tuple(pool), tuple(must), tuple(c for c in precious if c not in must), tuple(chosen))
            must = precious
            if len(must) == HAND_SIZE:
                break
        return cls(tuple(pool), tuple(must), (), tuple(chosen))

    @property
    def free_places(self) -> int:
        return HAND_SIZE - len({*self.must, *self.chosen})

    @property
    def keepable(self) -> list[str]:
        allowed = self.must + self.may if self.free_places else self.must
        return [card for card in allowed if card not in self.chosen]


def choice_of(hand: Hand) -> Choice:
    """For the seat on turn. Only a dealer who did not bid may take plain cards from the stock."""
    fills = hand.phase == "search" and hand.dealer != hand.bidder
    return Choice.among(hand.held[hand.turn] + (hand.stock if fills else []), hand.trump, hand.chosen)


def name_trump(hand: Hand, suit: str) -> list[Event]:
    hand.trump, hand.phase = suit, "keep"
    return [Event(EVERYONE, f"{{{hand.bidder}}} names {SUITS[suit]} as trump.")]


def keep(hand: Hand, card: str) -> list[Event]:
    hand.chosen.append(card)
    if len(hand.chosen) < HAND_SIZE:
        return []
    seat, six = hand.turn, hand.chosen
    hand.chosen = []
    hand.stock = [card for card in hand.stock if card not in six]
    events = [Event(only(seat), f"You keep: {listed(six, hand.trump)}."), *_discard_all_but(hand, seat, six)]
    if hand.phase != "search":
        return events + _refill(hand)
    hand.phase, hand.turn, hand.trick = "play", hand.bidder, Trick(hand.bidder)
    return events


def _discard_all_but(hand: Hand, seat: int, kept: list[str]) -> list[Event]:
    discards = [card for card in hand.held[seat] if card not in kept]
    hand.held[seat] = kept
    hand.discards[seat] += discards
    shown = trumps_in(discards, hand.trump)
    hand.shown[seat] += shown
    if not shown:
        return []
    return [Event(EVERYONE, f"{{{seat}}} has too many trumps and discards: {listed(shown, hand.trump)}.")]


def _refill(hand: Hand) -> list[Event]:
    events: list[Event] = []
    for seat in clockwise_from(left_of(hand.dealer)):
        if seat in (hand.bidder, hand.dealer) or hand.draws[seat] is not None:
            continue
        trumps = trumps_in(hand.held[seat], hand.trump)
        if len(trumps) > HAND_SIZE:
            # This pause gives nothing away: the discarded trump is about to be shown.
            hand.phase, hand.turn = "trim", seat
            return [*events, Event(EVERYONE, f"{{{seat}}} was dealt seven trumps and must discard one.")]
        _discard_all_but(hand, seat, trumps)
        events += _draw_to_six(hand, seat)
    return events + _search(hand)


def _draw_to_six(hand: Hand, seat: int) -> list[Event]:
    short = HAND_SIZE - len(hand.held[seat])
    drawn, hand.stock = hand.stock[:short], hand.stock[short:]
    hand.held[seat] += drawn
    hand.draws[seat] = short
    if not drawn:
        return [Event(EVERYONE, f"{{{seat}}} draws no cards.")]
    return [
        Event(EVERYONE, f"{{{seat}}} draws {counted(short, 'card')}."),
        Event(only(seat), f"You draw: {listed(drawn, hand.trump)}."),
    ]


def _search(hand: Hand) -> list[Event]:
    dealer = hand.dealer
    if dealer != hand.bidder:
        _discard_all_but(hand, dealer, trumps_in(hand.held[dealer], hand.trump))
    found = trumps_in(hand.stock, hand.trump)
    hand.searched = hand.stock
    hand.stock = [card for card in hand.stock if card not in found]
    hand.held[dealer] += found
    hand.phase, hand.turn = "search", dealer
    return [
        Event(EVERYONE, f"{{{dealer}}} searches the stock for trumps."),
        Event(only(dealer), f"You find: {listed(found, hand.trump)}." if found else "You find no trumps."),
    ]

"""All that one seat has seen of the present hand."""

from msgspec import Struct

from games.cinch.cards import in_order, suit_of
from games.cinch.drawing import Choice, choice_of
from games.cinch.house_rules import HouseRules
from games.cinch.result import HandResult
from games.cinch.state import CHOOSING, CinchState, Phase, Trick
from games.cinch.tricks import points_taken


class CinchView(Struct, frozen=True, kw_only=True):
    seat: int | None
    rules: HouseRules
    hand_number: int
    phase: Phase
    waiting: tuple[int, ...]
    score: tuple[int, int]
    dealer: int
    bids: tuple[int | None, ...]
    """0 is a pass, and None is still to speak."""
    bid: int
    bidder: int | None
    trump: str
    draws: tuple[int | None, ...]
    """None for the bidder and the dealer, and before the refill."""
    shown: tuple[tuple[str, ...], ...]
    """The trumps that each seat discarded."""
    picked: int
    """How many of their six the seat on turn has chosen."""
    tricks: tuple[Trick, ...]
    trick: Trick | None
    points: tuple[int, int]
    result: HandResult | None

    # The rest is the seat's own, and empty for an onlooker.
    hand: tuple[str, ...]
    dealt: tuple[str, ...]
    fifth: tuple[str, ...]
    discards: tuple[str, ...]
    searched: tuple[str, ...]
    choice: Choice | None

    @property
    def last_trick(self) -> Trick | None:
        return self.tricks[-1] if self.tricks else None

    @property
    def led(self) -> str:
        """The suit to follow, or empty before the lead."""
        return suit_of(self.trick.cards[0], self.trump) if self.trick and self.trick.cards else ""


def waiting_for(state: CinchState) -> tuple[int, ...]:
    return tuple(state.unready) if state.hand.result else (state.hand.turn,)


def view_of(state: CinchState, seat: int | None) -> CinchView:
    hand = state.hand
    bidder = hand.bidder if hand.bid else None

    def own(cards: list[list[str]]) -> tuple[str, ...]:
        return () if seat is None else tuple(in_order(cards[seat], hand.trump))

    return CinchView(
        seat=seat,
        rules=state.rules,
        hand_number=len(state.past) + 1,
        phase=hand.phase,
        waiting=waiting_for(state),
        score=state.score,
        dealer=hand.dealer,
        bids=tuple(hand.bids),
        bid=hand.bid,
        bidder=bidder,
        trump=hand.trump,
        draws=tuple(hand.draws),
        shown=tuple(tuple(in_order(cards, hand.trump)) for cards in hand.shown),
        picked=len(hand.chosen),
        tricks=tuple(hand.tricks),
        trick=hand.trick,
        points=points_taken(hand.tricks, hand.trump),
        result=hand.result,
        hand=own(hand.held),
        dealt=own(hand.dealt),
        fifth=tuple(in_order(hand.fifth)) if hand.phase != "bid" and seat == bidder else (),
        discards=own(hand.discards),
        searched=tuple(in_order(hand.searched)) if seat == hand.dealer else (),
        choice=choice_of(hand) if hand.phase in CHOOSING and seat == hand.turn else None,
    )

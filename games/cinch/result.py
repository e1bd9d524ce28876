"""How a hand ended, on screen or with real cards. A campaign never sees how it was played."""

from collections.abc import Sequence

from msgspec import Struct

from games.cinch import scoring
from games.cinch.house_rules import HouseRules
from games.cinch.seats import SEATS, left_of, team_of
from games.engine import Outcome
from games.engine.wording import counted

POINT_NAMES = {
    "ace": "Ace",
    "jack": "Jack",
    "off_jack": "Off Jack",
    "high": "High Joker",
    "low": "Low Joker",
    "ten": "Ten",
    "two": "Two",
}
TRICKS = 6


class HandResult(Struct, frozen=True):
    dealer: int
    bidder: int
    bid: int
    trump: str
    made: bool
    points: tuple[int, int]
    score: tuple[int, int]
    """After the hand."""
    winning_team: int | None
    """Of the whole game, if this hand ended it."""
    tricks: tuple[int, ...]
    storyteller: int
    keeps: tuple[int, ...]
    piles: tuple[tuple[str, ...], ...]
    """The cards that each seat claimed, the trump Two with its player. Empty for real cards."""

    def keep_reasons(self, seat: int) -> list[str]:
        reasons = scoring.honours(seat, dealer=self.dealer, bidder=self.bidder, storyteller=self.storyteller)
        if self.tricks[seat]:
            reasons.append(f"took {counted(self.tricks[seat], 'trick')}")
        return reasons


class CinchOutcome(Outcome, frozen=True, kw_only=True):
    """`winners` is empty after a single hand that did not end the game."""

    hands: tuple[HandResult, ...]


def settle(
    rules: HouseRules,
    *,
    score: Sequence[int],
    dealer: int,
    bidder: int,
    bid: int,
    trump: str,
    points: tuple[int, int],
    tricks: Sequence[int],
    higher_trump: int | None,
    piles: tuple[tuple[str, ...], ...] = (),
) -> HandResult:
    """`higher_trump` is the opponent who played the higher trump, or None if neither played one."""
    bidders = team_of(bidder)
    made = points[bidders] >= bid
    spoiler = left_of(bidder) if higher_trump is None else higher_trump
    storyteller = bidder if made else spoiler
    after = scoring.score_after(rules, score, points, bidders, bid)
    honours = [scoring.honours(seat, dealer=dealer, bidder=bidder, storyteller=storyteller) for seat in SEATS]
    return HandResult(
        dealer=dealer,
        bidder=bidder,
        bid=bid,
        trump=trump,
        made=made,
        points=points,
        score=after,
        winning_team=scoring.winning_team(rules, after, bidders),
        tricks=tuple(tricks),
        storyteller=storyteller,
        keeps=tuple(len(honours[seat]) + tricks[seat] for seat in SEATS),
        piles=piles,
    )

"""How a hand ended, on screen or with real cards. This is all that a campaign knows of Cinch."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from games.cinch import scoring
from games.cinch.house_rules import MAX_BID, HouseRules
from games.cinch.seats import SEATS, TEAMS, left_of, team_of
from games.engine import Outcome
from games.engine.deck import SUITS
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


def from_real_cards(
    *,
    options: Mapping[str, str],
    score: tuple[int, int],
    dealer: int,
    bidder: int,
    bid: int,
    trump: str,
    takers: Mapping[str, int | None],
    tricks: Sequence[int],
    higher_trump: int | None,
) -> HandResult:
    """`takers` gives the team that took each of `POINT_NAMES`, or None for a card that was discarded.

    Raises ValueError, with the cause, when the hand does not add up.
    """
    rules = HouseRules.read(options)
    _check_bid(rules, dealer, bidder, bid, trump)
    _check_tricks(tricks)
    _check_takers(takers)
    _check_points_fit_tricks(takers, tricks)
    taken = [takers[key] for key in POINT_NAMES]
    result = settle(
        rules,
        score=score,
        dealer=dealer,
        bidder=bidder,
        bid=bid,
        trump=trump,
        points=(taken.count(0), taken.count(1)),
        tricks=tricks,
        higher_trump=higher_trump if higher_trump in _opponents(bidder) else None,
    )
    if not result.made and higher_trump not in (None, *_opponents(bidder)):
        raise ValueError("After a set, the higher trump must be that of one of the bidder’s two opponents.")
    return result


def _opponents(bidder: int) -> list[int]:
    return [seat for seat in SEATS if team_of(seat) != team_of(bidder)]


def _check_bid(rules: HouseRules, dealer: int, bidder: int, bid: int, trump: str) -> None:
    if dealer not in SEATS or bidder not in SEATS:
        raise ValueError("The dealer and the bidder must each be one of the four seats.")
    if not rules.min_bid <= bid <= MAX_BID:
        raise ValueError(f"The bid must be from {rules.min_bid} to {MAX_BID}.")
    if trump not in SUITS:
        raise ValueError("Trump must be spades, hearts, clubs or diamonds.")


def _check_tricks(tricks: Sequence[int]) -> None:
    if len(tricks) != len(SEATS) or min(tricks) < 0:
        raise ValueError("Each of the four seats needs its number of tricks, 0 or more.")
    if sum(tricks) != TRICKS:
        raise ValueError(f"A hand has six tricks, but these add up to {sum(tricks)}.")


def _check_takers(takers: Mapping[str, int | None]) -> None:
    for key, name in POINT_NAMES.items():
        if key not in takers or takers[key] not in (None, *TEAMS):
            raise ValueError(f"Say which team took the {name}.")
    discarded = [name for key, name in POINT_NAMES.items() if takers[key] is None]
    if len(discarded) > 1:
        raise ValueError(f"At most one point card can be out of play, but nobody took these: {', '.join(discarded)}.")


def _check_points_fit_tricks(takers: Mapping[str, int | None], tricks: Sequence[int]) -> None:
    for team in TEAMS:
        won = sum(tricks[seat] for seat in SEATS if team_of(seat) == team)
        captured = [name for key, name in POINT_NAMES.items() if key != "two" and takers[key] == team]
        if captured and not won:
            raise ValueError(f"A team with no trick takes no point but the Two, so it cannot have the {captured[0]}.")
        if len(captured) > won * len(SEATS):
            raise ValueError(f"A trick holds four cards, so one trick cannot have taken {len(captured)} point cards.")

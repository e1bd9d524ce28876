"""A hand that was played with real cards: what the group reports of it, checked against the rules."""

from collections.abc import Mapping, Sequence

from games.cinch.house_rules import MAX_BID, HouseRules
from games.cinch.result import POINT_NAMES, TRICKS, HandResult, settle
from games.cinch.seats import SEATS, TEAMS, team_of
from games.engine.deck import SUITS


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

"""What a hand is worth: to the score, and to the season that follows it."""

from collections.abc import Sequence

from games.cinch.house_rules import HouseRules
from games.cinch.seats import partner_of


def score_after(
    rules: HouseRules, score: Sequence[int], points: Sequence[int], bidders: int, bid: int
) -> tuple[int, int]:
    gains = list(points)
    if points[bidders] < bid:
        gains[bidders] = -bid if rules.set_costs_bid else 0
    return score[0] + gains[0], score[1] + gains[1]


def winning_team(rules: HouseRules, score: Sequence[int], bidders: int) -> int | None:
    # The bidders come first because they win when both teams reach the target.
    for team in (bidders, 1 - bidders):
        if score[team] >= rules.target or score[1 - team] <= -rules.target:
            return team
    return None


def honours(seat: int, *, dealer: int, bidder: int, storyteller: int) -> list[str]:
    """Each is worth one card to keep, on top of one for each trick."""
    holders = {
        "won the bid": bidder,
        "partnered the bidder": partner_of(bidder),
        "dealt": dealer,
        "won the round": storyteller,
        "partnered the round’s winner": partner_of(storyteller),
    }
    return [honour for honour, holder in holders.items() if holder == seat]

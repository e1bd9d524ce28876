"""The last tricks against opponents who make no mistake.

Rules of thumb often rate two cards alike only because they have the other team miss its chance. This tells them apart.
"""

from collections.abc import Sequence

from games.cinch.seats import team_of
from games.cinch.strong.masks import LOSABLE, POINTS, SUIT_OF, TRUMPS, TWO, each
from games.cinch.strong.playouts import answers, usual_card, winning_place


def at_worst(hands: Sequence[int], leader: int, trick: tuple[int, ...], team: int) -> list[int]:
    """The points that each team takes from here on, if `team` keeps to rules of thumb and the others see every card."""
    held = [hand & ~sum(trick) for hand in hands]
    ours = _sure_points(held, leader, trick, team)
    theirs = ((sum(held) | sum(trick)) & POINTS).bit_count() - ours
    return [theirs, ours] if team else [ours, theirs]


def _sure_points(held: list[int], leader: int, trick: tuple[int, ...], team: int) -> int:
    if len(trick) == len(held):
        winner = (leader + winning_place(trick)) % len(held)
        points = (sum(trick) & LOSABLE).bit_count() if team_of(winner) == team else 0
        points += TWO in trick and team_of(leader + trick.index(TWO)) == team
        return points + _sure_points(held, winner, (), team) if sum(held) & POINTS else points
    seat = (leader + len(trick)) % len(held)
    hand = held[seat]
    if hand.bit_count() == 1:
        cards = [hand]
    elif team_of(seat) == team:
        cards = [usual_card(hand, trick, sum(held) & TRUMPS & ~hand, has_the_bid=True)]
    else:
        cards = each(answers(hand, SUIT_OF[trick[0]]) if trick else hand)
    outcomes = []
    for card in cards:
        held[seat] = hand ^ card
        outcomes.append(_sure_points(held, leader, (*trick, card), team))
    held[seat] = hand
    return min(outcomes)

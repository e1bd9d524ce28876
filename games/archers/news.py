"""The arrows that a seat has sat through, a line each. Nobody aims at the leader, who may wait for twenty."""

from games.archers.cards import rank_of
from games.archers.state import Arrow
from games.archers.view import View
from games.engine import EVERYONE, Event, only

ARROWS_FOR_AN_ONLOOKER = 3


def latest_arrows(view: View) -> list[Event]:
    """From the last one that the seat shot or answered. That one is addressed to the seat."""
    if view.seat is None:
        return [Event(EVERYONE, _told(arrow, None)) for arrow in view.answered[-ARROWS_FOR_AN_ONLOOKER:]]
    lines: list[Event] = []
    for arrow in reversed(view.answered):
        if view.seat in (arrow.archer, arrow.target):
            return [Event(only(view.seat), _told(arrow, view.seat) + _drawn(view, arrow)), *lines]
        lines.insert(0, Event(EVERYONE, _told(arrow, view.seat)))
    return lines


def _told(arrow: Arrow, viewer: int | None) -> str:
    archer = "You" if arrow.archer == viewer else f"{{{arrow.archer}}}"
    target = "you" if arrow.target == viewer else f"{{{arrow.target}}}"
    shot, answer = rank_of(arrow.shot), rank_of(arrow.answer)
    if shot > answer:
        return f"{archer} hit {target}, {shot} to {answer}, and won booty."
    if shot < answer:
        return f"{archer} missed {target}, {shot} to {answer}, and lost the bow."
    return f"{archer} and {target} tied at {shot}, and swapped face-down cards. The bow passed on."


def _drawn(view: View, arrow: Arrow) -> str:
    """The newest card is the last in the hand, until the seat shoots again or trades it for booty."""
    looted = arrow.archer == view.seat and rank_of(arrow.shot) > rank_of(arrow.answer) and not view.won
    return "" if looted or len(view.hand) < 2 else f" You drew the {rank_of(view.hand[-1])}."

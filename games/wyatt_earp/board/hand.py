"""The hand, with like cards stacked, and what tapping each stack offers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.wyatt_earp.board.faces import FACES, Face
from games.wyatt_earp.cards import OUTLAWS, TO_OPEN, dollars, reward_for_laying
from games.wyatt_earp.refusals import why_not
from games.wyatt_earp.view import View


class Choice(NamedTuple):
    move: str
    label: str
    victim: int | None = None


@dataclass
class Stack:
    face: Face
    count: int
    new: bool
    plays: list[Choice] = field(default_factory=list)
    aimed: dict[str, list[Choice]] = field(default_factory=dict)
    """The plays that wait for a poster to be tapped, by its outlaw."""
    takes: list[tuple[str, Face]] = field(default_factory=list)
    """The moves that take a card from the discards."""
    discard: str = ""
    refusal: str = ""
    """Why it can only be discarded."""

    @property
    def playable(self) -> bool:
        return bool(self.plays or self.aimed)


def stacks(view: View, moves: Sequence[str], names: Sequence[str]) -> list[Stack]:
    hand = {card: Stack(FACES[card], count, card in view.drawn) for card, count in Counter(view.hand).items()}
    if view.phase == "play":
        for move in moves:
            _offer(hand, move, view, names)
    for card, stack in hand.items():
        if stack.discard and not stack.playable:
            stack.refusal = _refusal(view, card)
    return list(hand.values())


def _refusal(view: View, card: str) -> str:
    if card not in OUTLAWS:
        return why_not(view, card)
    return why_not(view, f"lay {card} {min(view.hand.count(card), TO_OPEN)}")


def _offer(hand: dict[str, Stack], move: str, view: View, names: Sequence[str]) -> None:
    def aim(card: str, outlaw: str, label: str, victim: int | None = None) -> None:
        hand[card].aimed.setdefault(outlaw, []).append(Choice(move, label, victim))

    match move.split():
        case ["discard", card]:
            hand[card].discard = move
        case ["lay", outlaw, count]:
            rise = f" (+{dollars(reward_for_laying(int(count)))})" if int(count) > 1 else ""
            hand[outlaw].plays.insert(0, Choice(move, f"Lay {count}{rise}"))
        case [photo]:
            hand[photo].plays.append(Choice(move, "Play the Photo"))
        case ["earp", "draw"]:
            hand["earp"].plays.append(Choice(move, "Draw two"))
        case ["earp", "take", card]:
            hand["earp"].takes.append((move, FACES[card]))
        case ["earp", "lift", outlaw]:
            hand["earp"].plays.append(Choice(move, f"Shoot to free {FACES[outlaw].label}"))
        case ["most-wanted", "ask", outlaw]:
            aim("most-wanted", outlaw, f"Ask for {FACES[outlaw].label}")
        case ["most-wanted", "rob", victim, outlaw]:
            aim("most-wanted", outlaw, f"Shoot to rob {names[int(victim)]}", int(victim))
        case ["hideout", victim, outlaw]:
            aim("hideout", outlaw, f"Shoot to hide {names[int(victim)]}’s group", int(victim))
        case [deed, outlaw]:
            aim(deed, outlaw, f"Shoot for {OUTLAWS[outlaw]}")

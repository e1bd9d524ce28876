"""The whole board."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.engine.wording import seats_named, shortened, told
from games.wyatt_earp.board.faces import FACES, Face
from games.wyatt_earp.board.hand import Stack, stacks
from games.wyatt_earp.board.prompts import Prompt, prompt
from games.wyatt_earp.board.settlement import Settlement, settlement
from games.wyatt_earp.cards import HIDEOUT, dollars, in_order, printed_points
from games.wyatt_earp.payout import Payout, divide
from games.wyatt_earp.view import View


class Player(NamedTuple):
    seat: int
    name: str
    money: str
    cards: int
    won: str
    """In the payout on show."""
    to_move: bool


class Group(NamedTuple):
    seat: int
    name: str
    points: int
    hidden: bool
    cards: list[tuple[Face, int]]


class Poster(NamedTuple):
    face: Face
    reward: str
    opened: bool
    groups: list[Group]
    aimed_by: list[str]
    """The cards in the hand that can be played on it."""
    captured: bool
    settlement: Settlement
    """At the end of the round, or as if it ended now."""


class ShotSeen(NamedTuple):
    name: str
    card: Face
    turned: Face
    hit: bool


@dataclass(frozen=True)
class Layout:
    prompt: Prompt
    players: list[Player]
    posters: list[Poster]
    hand: list[Stack]
    top_discard: Face | None
    discards: list[tuple[Face, int]]
    shots: list[ShotSeen]
    waiting_for: str


def layout_of(view: View, moves: Sequence[str], full_names: Sequence[str]) -> Layout:
    names = shortened(full_names)
    hand = stacks(view, moves, names)
    return Layout(
        prompt=prompt(view, names),
        players=[_player(view, seat, name) for seat, name in enumerate(full_names)],
        posters=[_poster(view, payout, hand, names) for payout in _payouts(view)],
        hand=hand,
        top_discard=FACES[view.discards[-1]] if view.discards else None,
        discards=_stacked(view.discards),
        shots=[ShotSeen(names[shot.seat], FACES[shot.card], FACES[shot.turned], shot.hit) for shot in view.shots],
        waiting_for=told(seats_named(view.actors), names) if view.actors else "",
    )


def _payouts(view: View) -> Sequence[Payout]:
    if view.reckoning:
        return sorted(view.reckoning.payouts, key=lambda payout: payout.verdict == "at-large")
    return [divide(outlaw, poster.reward, poster.points) for outlaw, poster in view.posters.items()]


def _stacked(cards: Sequence[str]) -> list[tuple[Face, int]]:
    return [(FACES[card], count) for card, count in Counter(in_order(cards)).items()]


def _player(view: View, seat: int, name: str) -> Player:
    won = dollars(sum(payout.paid_to(seat) for payout in view.reckoning.payouts)) if view.reckoning else ""
    return Player(seat, name, dollars(view.money[seat]), view.hand_sizes[seat], won, seat in view.actors)


def _poster(view: View, payout: Payout, hand: list[Stack], names: Sequence[str]) -> Poster:
    poster = view.posters[payout.outlaw]
    return Poster(
        face=FACES[payout.outlaw],
        reward=dollars(payout.reward),
        opened=poster.opened,
        groups=[
            Group(seat, names[seat], printed_points(cards), HIDEOUT in cards, _stacked(cards))
            for seat, cards in enumerate(poster.groups)
            if cards
        ],
        aimed_by=[stack.face.code for stack in hand if payout.outlaw in stack.aimed],
        captured=payout.verdict != "at-large",
        settlement=settlement(payout, names, poster.groups),
    )

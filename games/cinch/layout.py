"""The table as one seat sees it, worked out for the board template."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

from games.cinch import explaining
from games.cinch.cards import POINT_CARDS, TRUMPS, trumps_in
from games.cinch.house_rules import MAX_BID
from games.cinch.scoring import score_after
from games.cinch.seats import clockwise_from, partner_of, team_of
from games.cinch.state import HAND_SIZE, Trick
from games.cinch.tricks import piles, tricks_taken
from games.cinch.view import CinchView
from games.engine.deck import JOKERS, SUIT_SIGNS, SUITS, printed_suit, rank_of
from games.engine.wording import counted, shortened

SIDES = ("south", "west", "north", "east")
DOING = {
    "bid": "is bidding",
    "trump": "is naming trump",
    "keep": "is choosing six cards",
    "trim": "is discarding a trump",
    "search": "is searching the stock",
    "play": "is to play",
}


class Player(Struct, frozen=True):
    name: str
    side: str
    to_move: bool
    deals: bool
    bid: str
    is_bidder: bool
    facts: list[str]
    backs: range


class Team(Struct, frozen=True):
    label: str
    names: str
    score: str
    points: int
    point_cards: list[str]
    gain: str
    """To the score, once the hand is over."""


class Played(Struct, frozen=True):
    card: str
    name: str
    side: str
    wins: bool


class Held(Struct, frozen=True):
    card: str
    allowed: bool
    forced: bool
    mark: str


@dataclass(frozen=True)
class Layout:
    view: CinchView
    moves: Sequence[str]
    full_names: Sequence[str]

    @cached_property
    def names(self) -> list[str]:
        return shortened(self.full_names)

    @property
    def me(self) -> int:
        """An onlooker looks over seat 0's shoulder."""
        return self.view.seat or 0

    @property
    def step(self) -> str:
        """The kind of move that the viewer is to make, if any."""
        return self.moves[-1].split()[0] if self.moves else ""

    @property
    def prompt(self) -> str:
        view = self.view
        if self.moves:
            return explaining.rule_now(view)
        if view.phase in DOING:
            return f"{self.names[view.waiting[0]]} {DOING[view.phase]}…"
        return f"Waiting for {', '.join(self.names[seat] for seat in view.waiting)}…" if view.waiting else ""

    @property
    def players(self) -> list[Player]:
        taken = tricks_taken(self.view.tricks)
        return [self._player(seat, taken[seat]) for seat in clockwise_from(self.me)]

    @cached_property
    def teams(self) -> list[Team]:
        return [self._team(team_of(self.me), "Us"), self._team(1 - team_of(self.me), "Them")]

    @property
    def bids(self) -> list[tuple[int, bool]]:
        return [(amount, f"bid {amount}" in self.moves) for amount in range(1, MAX_BID + 1)]

    @property
    def suits(self) -> list[tuple[str, str]]:
        """Each suit with what naming it would give."""
        return [(suit, counted(len(trumps_in(self.view.hand, suit)), "trump")) for suit in SUITS]

    @property
    def cards(self) -> list[Held]:
        choice = self.view.choice if self.moves else None
        forced, step = (*choice.must, *choice.chosen) if choice else (), self.step
        return [
            Held(card, f"{step} {card}" in self.moves, card in forced, self._mark(card))
            for card in (choice.pool if choice else self.view.hand)
        ]

    @cached_property
    def trick(self) -> list[Played]:
        """A finished trick stays in the middle until the next is led."""
        return self._played(self.view.trick if self.view.led else self.view.last_trick)

    @cached_property
    def last_trick(self) -> list[Played]:
        return self._played(self.view.last_trick)

    @property
    def taker(self) -> Played | None:
        return next((played for played in self.last_trick if played.wins), None)

    @property
    def verdict(self) -> str:
        result = self.view.result
        assert result is not None
        took = f"{self.names[result.bidder]} bid {result.bid} and the team took {result.points[team_of(result.bidder)]}"
        return f"{took}: the bid is made." if result.made else f"{took}, so it is set."

    @property
    def headline(self) -> str:
        result = self.view.result
        assert result is not None
        if result.winning_team is None:
            return "Bid made" if result.made else "Bid set"
        if self.view.seat is not None and result.winning_team == team_of(self.me):
            return "You win!"
        return f"{self._partners(result.winning_team)} win"

    @property
    def why_won(self) -> str:
        result, target = self.view.result, self.view.rules.target
        if result is None or result.winning_team is None:
            return ""
        if min(result.score) >= target:
            return f"Both teams reached {target}, so the bidders win."
        if max(result.score) >= target:
            return f"The first team to {target} wins."
        return f"A team that sinks to −{target} loses."

    def _side(self, seat: int) -> str:
        return SIDES[(seat - self.me) % len(SIDES)]

    def _partners(self, team: int) -> str:
        return f"{self.names[team]} and {self.names[partner_of(team)]}"

    def _player(self, seat: int, tricks: int) -> Player:
        view, bid = self.view, self.view.bids[seat]
        return Player(
            name=self.full_names[seat],
            side=self._side(seat),
            to_move=seat in view.waiting,
            deals=seat == view.dealer,
            bid="" if bid is None else f"Bid {bid}" if bid else "Pass",
            is_bidder=seat == view.bidder,
            facts=self._facts(seat, tricks),
            backs=range(0 if seat == self.me else self._cards_left(seat)),
        )

    def _facts(self, seat: int, tricks: int) -> list[str]:
        view, facts = self.view, []
        if view.draws[seat] is not None:
            facts.append(f"Drew {view.draws[seat]}")
        if view.shown[seat]:
            facts.append("Threw " + " ".join(map(_in_short, view.shown[seat])))
        if tricks:
            facts.append(counted(tricks, "trick"))
        return facts

    def _cards_left(self, seat: int) -> int:
        """From public facts alone: the dealer's true count during the search is a secret."""
        view = self.view
        if not view.trump:
            return HAND_SIZE + 1
        has_played = view.trick is not None and (seat - view.trick.leader) % len(SIDES) < len(view.trick.cards)
        return HAND_SIZE - len(view.tricks) - has_played

    def _team(self, team: int, label: str) -> Team:
        view, names = self.view, self._partners(team)
        claimed = piles(view.tricks, view.trump)
        taken = claimed[team] + claimed[partner_of(team)]
        result = view.result
        gains = (
            score_after(view.rules, (0, 0), view.points, team_of(result.bidder), view.bid) if result else view.points
        )
        return Team(
            label=names if view.seat is None else label,
            names=names,
            score=str(view.score[team]).replace("-", "−"),
            points=view.points[team],
            point_cards=[card for card in POINT_CARDS.get(view.trump, ()) if card in taken],
            gain=f"{gains[team]:+}".replace("-", "−"),
        )

    def _played(self, trick: Trick | None) -> list[Played]:
        if trick is None:
            return []
        return [Played(card, self.names[seat], self._side(seat), seat == trick.winner) for seat, card in trick.plays]

    def _mark(self, card: str) -> str:
        if card in POINT_CARDS.get(self.view.trump, ()):
            return "point"
        return "trump" if card in TRUMPS.get(self.view.trump, ()) else ""


def _in_short(card: str) -> str:
    return JOKERS.get(card) or rank_of(card) + SUIT_SIGNS[printed_suit(card)]

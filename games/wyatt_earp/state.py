"""Everything about a game in progress."""

from typing import Literal

from msgspec import Struct

from games.engine import Shuffler
from games.wyatt_earp.payout import Payout

Phase = Literal["draw", "play", "answer", "payout", "over"]
Ending = Literal["went-out", "empty-handed", "supply"]

IDLE_LAPS = 2


class Shot(Struct, frozen=True):
    seat: int
    card: str
    turned: str
    hit: bool


class Target(Struct, frozen=True):
    """One player's group."""

    seat: int
    outlaw: str


class Reckoning(Struct, frozen=True):
    """Why a round ended, and what each poster paid."""

    ending: Ending
    seat: int
    """Whoever has no cards left, or emptied the supply."""
    payouts: tuple[Payout, ...]


class State(Struct, kw_only=True):
    shuffler: Shuffler
    money: list[int]
    rewards: dict[str, int]
    dealer: int
    round: int = 0
    phase: Phase = "draw"
    turn: int = 0
    hands: list[list[str]] = []
    groups: list[dict[str, list[str]]] = []
    """By seat and outlaw. A Hideout lies in the group that it hides."""
    opened: list[str] = []
    supply: list[str] = []
    """The top card is the last, here and in the discards."""
    discards: list[str] = []
    restocked: bool = False
    drawn: list[str] = []
    """What came into the mover's hand this turn."""
    sheriff_played: bool = False
    idle_turns: int = 0
    """Turns running, this one included, with no supply draw and no card played."""
    shots: list[Shot] = []
    """The latest shot, and any answer to it."""
    hidden: Target | None = None
    """The group whose owner is being asked to answer a Hideout."""
    reckoning: Reckoning | None = None
    reading: list[int] = []
    """The seats that have not finished with the payout."""
    last_round: int | None = None
    """Set for a game that stops then, however poor everyone is."""

    # What anyone who watched this round could remember.
    seen_in_hand: dict[int, list[str]] = {}
    """By seat, the cards that it took in the open and has not parted with."""
    open_at_discard: dict[int, int] = {}
    """By seat, how many of `opened` were open when it last ended a turn."""
    reshuffled: list[str] = []
    """The discards that became the second supply, in no telling order."""

    @property
    def seats(self) -> int:
        return len(self.money)

    @property
    def stalled(self) -> bool:
        return self.idle_turns >= IDLE_LAPS * self.seats

    def part_with(self, seat: int, card: str) -> None:
        self.hands[seat].remove(card)
        if card in self.seen_in_hand.get(seat, ()):
            self.seen_in_hand[seat].remove(card)

    def others(self, seat: int) -> list[int]:
        """Clockwise from the seat's left."""
        return [*range(seat + 1, self.seats), *range(seat)]

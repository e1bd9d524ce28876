"""Everything on an Archers table."""

from typing import Literal

from msgspec import Struct

from games.archers.wagers import Bet
from games.engine import Outcome, Shuffler
from games.engine.memory import FaceDown

Phase = Literal["wagers", "shoot", "answer", "loot", "over"]


class Result(Outcome, frozen=True, kw_only=True):
    places: tuple[int, ...]
    """By seat. Seats that are level share a place: 1, 2, 2, 4."""
    booty_sums: tuple[int, ...]
    payouts: tuple[int, ...]
    """By bet, in the order made, the stake included."""
    winnings: tuple[int, ...]
    """Coppers gained or lost, by seat. With the onlookers' they add up to nothing."""
    onlooker_winnings: tuple[tuple[str, int], ...]


class Arrow(Struct, frozen=True):
    archer: int
    target: int
    shot: str
    answer: str = ""


class Player(Struct):
    face_down: FaceDown
    hand: list[str]
    booty: list[FaceDown] = []
    ready: bool = False


class State(Struct, kw_only=True):
    shuffler: Shuffler
    winner_shoots_again: bool
    players: list[Player]
    deck: list[str]
    archer: int
    phase: Phase = "wagers"
    discards: list[str] = []
    arrow: Arrow | None = None
    """In flight, or else the last one shot."""
    answered: list[Arrow] = []
    """Every arrow that has been answered, the first first."""
    won: FaceDown | None = None
    bets: list[Bet] = []
    onlookers: dict[str, str] = {}
    """The names of those who have bet, by key."""
    result: Result | None = None

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

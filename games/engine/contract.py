"""The one contract between a game's rules and everything that runs them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct

from games.engine.coaching import Coach
from games.engine.events import Event
from games.engine.motions import Motion
from games.engine.options import Option

State = TypeVar("State", bound=Struct)
View = TypeVar("View", bound=Struct)

Bot = Callable[[Any, Sequence[str], Random], str]
"""Given a seat's view and its legal moves, chooses one."""


class IllegalMove(Exception):
    """A move that the rules forbid. The message tells the player why."""


class Outcome(Struct, frozen=True, kw_only=True):
    """How a game ended. A game with more to tell subclasses this."""

    winners: tuple[int, ...]


class Onlooker(Struct, frozen=True):
    """Someone on the rail, with no seat. The key tells them from the others at this table, and is no secret."""

    key: str
    name: str


def places_by(scores: Sequence[Any]) -> tuple[int, ...]:
    """The highest score comes first, and equal scores share a place: 1, 2, 2, 4."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)


def random_bot(view: object, moves: Sequence[str], rng: Random) -> str:
    return rng.choice(moves)


class Game(ABC, Generic[State, View]):
    """A game's rules. Seats are numbered clockwise from 0, and moves are short strings."""

    slug: str
    title: str
    blurb: str
    seat_counts: range
    state_type: type[State]
    options: tuple[Option, ...] = ()
    bots: Mapping[str, Bot]
    """By level, weakest first. Every game has `random` and `normal`."""
    slow_bots: tuple[str, ...] = ()
    """The levels that search, and so think in another process."""
    coach: Coach | None = None
    version = 1
    """Of the stored state. Raise it together with a step in `upgrade`."""

    @abstractmethod
    def start(self, seats: int, options: Mapping[str, str], seed: str) -> tuple[State, list[Event]]:
        """Set up a game. An option that is left out takes its default."""

    @abstractmethod
    def actors(self, state: State) -> tuple[int, ...]:
        """The seats that may move now: several when they choose at the same time, none at the end."""

    @abstractmethod
    def legal_moves(self, state: State, seat: int) -> list[str]:
        """The only definition of legality. Empty for a seat that may not move."""

    @abstractmethod
    def apply(self, state: State, seat: int, move: str) -> list[Event]:
        """Change the state by a move known to be legal. Callers use `play`."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """All that a seat may know, or an onlooker for None. It shares nothing mutable with the state."""

    @abstractmethod
    def result(self, state: State) -> Outcome | None:
        """None until the game is over."""

    @abstractmethod
    def face_up(self, state: State) -> dict[int | str, list[str]]:
        """Every card of the game by where it lies: a seat's number, or the name of another place.

        Only for replays of finished games, and for checking that no card is lost.
        """

    def imagine(self, view: View, rng: Random) -> State:
        """A whole state that would give this view, with the unseen cards dealt to fit what the seat has seen happen.

        A game needs it only for a bot that searches: see `Lookahead`.
        """
        raise NotImplementedError(f"{self.title} cannot imagine its hidden cards.")

    def places(self, state: State) -> tuple[int, ...]:
        """Where each seat came in a finished game, from 1. Seats that are level share a place."""
        outcome = self.result(state)
        assert outcome is not None
        seats = [place for place in self.face_up(state) if isinstance(place, int)]
        return places_by([seat in outcome.winners for seat in sorted(seats)])

    def laid_out(self, state: State, seat: int) -> dict[str, list[str]]:
        """A seat's cards in named groups, for a replay. A place of `face_up` with such a name is not shown again."""
        return {"": self.face_up(state).get(seat, [])}

    def rail_moves(self, state: State, key: str) -> list[str]:
        """What an onlooker may do now, such as bet. The game never waits for one."""
        return []

    def apply_from_rail(self, state: State, onlooker: Onlooker, move: str) -> list[Event]:
        """Change the state by one of `rail_moves`. Callers use `play_from_rail`."""
        raise NotImplementedError

    def opener(self, state: State) -> int:
        """The seat that was drawn to start a game just dealt. A game that opens with everyone choosing says which."""
        return self.actors(state)[0]

    def why_not(self, view: View, move: str) -> str:
        """Name the rule that an illegal move breaks. It gets the mover's view, so it cannot give a secret away."""
        return "The rules do not allow that now."

    def layout(self, view: View, moves: Sequence[str], names: Sequence[str]) -> object:
        """Whatever the board template needs worked out from a seat's view, its legal moves and the players' names."""
        return None

    def motions(self, before: View, after: View, seat: int, move: str) -> list[Motion]:
        """What crosses the board for a move, from an onlooker's views. Everyone is shown it, so it tells no secret."""
        return []

    def part(self, view: View) -> str:
        """The part of the game that an onlooker's view belongs to, such as "Hand 3". A replay can jump to each."""
        return ""

    def pause(self, view: View) -> float:
        """Seconds that a bot waits before it moves, so that people can follow. Gets the onlooker's view."""
        return 0.8

    def record(self, state: State) -> dict[str, Any]:
        """What else is worth keeping of a finished game, as JSON values by name. `selfplay` prints it."""
        return {}

    def hands_recorded(self, state: State) -> int:
        """How many "hands" the record holds so far. Players can download each."""
        return 0

    def upgrade(self, version: int, stored: dict[str, Any]) -> dict[str, Any]:
        """Turn a stored state of `version` into one of `version + 1`."""
        raise ValueError(f"{self.title} cannot read a game stored as version {version}.")

    def play(self, state: State, seat: int, move: str) -> list[Event]:
        """The door that people and bots both go through. An illegal move leaves the state untouched."""
        actors = self.actors(state)
        if not actors:
            raise IllegalMove("This game is over.")
        if seat not in actors:
            raise IllegalMove("It is not your turn.")
        if move not in self.legal_moves(state, seat):
            raise IllegalMove(self.why_not(self.view(state, seat), move))
        return self.apply(state, seat, move)

    def play_from_rail(self, state: State, onlooker: Onlooker, move: str) -> list[Event]:
        """The onlookers' door."""
        if move not in self.rail_moves(state, onlooker.key):
            raise IllegalMove(self.why_not(self.view(state, None), move))
        return self.apply_from_rail(state, onlooker, move)

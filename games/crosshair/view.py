"""What one seat knows of a Crosshair table. An empty face is a card that it does not know."""

from msgspec import Struct

from games.crosshair import antes
from games.crosshair.state import Phase, Result, State
from games.engine import Event


class Player(Struct, frozen=True, kw_only=True):
    seat: int
    ante: int
    done_raising: bool
    dealt_in: bool
    out: bool
    faces: tuple[str, ...]
    """The Captain, then the Crew."""
    seen_by: tuple[tuple[int, ...], ...] = ()
    """Who has seen each of those. Every look at a card is taken in the open."""


class View(Struct, frozen=True, kw_only=True):
    seat: int | None
    phase: Phase
    turn: int
    ace_high: bool
    players: tuple[Player, ...]
    ante_order: tuple[int, ...]
    pot: int
    crew_deck: tuple[str, ...]
    action_deck: tuple[str, ...]
    drawn: tuple[str, ...]
    discards: tuple[str, ...]
    offered: tuple[str, ...]
    announced: str
    latest: tuple[Event, ...]
    bounty: int | None
    bounty_up: bool
    result: Result | None


def view_of(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        phase=state.phase,
        turn=state.turn,
        ace_high=state.ace_high,
        players=tuple(_player(state, owner, seat) for owner in range(len(state.players))),
        ante_order=tuple(state.ante_order),
        pot=antes.pot(state),
        crew_deck=tuple(card.known_to(seat) for card in state.crew_deck),
        action_deck=tuple(card.known_to(seat) for card in state.action_deck),
        drawn=tuple(card.known_to(seat) for card in state.drawn),
        discards=tuple(state.discards),
        offered=tuple(card.known_to(seat) for card in state.offered),
        announced=state.announced,
        latest=tuple(event for event in state.latest if event.reaches(seat)),
        bounty=state.bounty,
        bounty_up=state.bounty_up,
        result=state.result,
    )


def _player(state: State, owner: int, seat: int | None) -> Player:
    player = state.players[owner]
    awaiting_captain = state.phase == "antes" or (state.phase == "captain" and owner == state.turn)
    return Player(
        seat=owner,
        ante=player.ante,
        done_raising=player.done_raising,
        dealt_in=player.dealt_in,
        out=not player.cards and not awaiting_captain,
        faces=tuple(card.face if state.result else card.known_to(seat) for card in player.cards),
        seen_by=tuple([card.seen_by for card in player.cards]),
    )

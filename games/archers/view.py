"""What one seat knows of an Archers table. An empty face is a card that it does not know."""

from msgspec import Struct

from games.archers.state import Arrow, Phase, Result, State
from games.archers.wagers import Bet


class Player(Struct, frozen=True, kw_only=True):
    seat: int
    ready: bool
    face_down: str
    booty: tuple[str, ...]


class View(Struct, frozen=True, kw_only=True):
    seat: int | None
    phase: Phase
    archer: int
    players: tuple[Player, ...]
    hand: tuple[str, ...]
    won: str
    arrow: Arrow | None
    bets: tuple[Bet, ...]
    onlookers: dict[str, str]
    result: Result | None
    answered: tuple[Arrow, ...] = ()
    discards: tuple[str, ...] = ()
    winner_shoots_again: bool = True


def view_of(state: State, seat: int | None) -> View:
    players = tuple(
        Player(
            seat=owner,
            ready=player.ready,
            face_down=player.face_down.known_to(seat),
            booty=tuple(card.face if state.result else card.known_to(seat) for card in player.booty),
        )
        for owner, player in enumerate(state.players)
    )
    return View(
        seat=seat,
        phase=state.phase,
        archer=state.archer,
        players=players,
        hand=() if seat is None else tuple(state.players[seat].hand),
        won=state.won.known_to(seat) if state.won else "",
        arrow=state.arrow,
        bets=tuple(state.bets),
        onlookers=dict(state.onlookers),
        result=state.result,
        answered=tuple(state.answered),
        discards=tuple(state.discards),
        winner_shoots_again=state.winner_shoots_again,
    )

"""Wyatt Earp under the game contract."""

from collections.abc import Mapping, Sequence

from games.engine import Event, Game, Outcome, Shuffler, random_bot
from games.wyatt_earp import moves, refusals, rounds, turn
from games.wyatt_earp.board.layout import Layout, layout_of
from games.wyatt_earp.bot import normal_bot
from games.wyatt_earp.cards import OUTLAWS, in_order
from games.wyatt_earp.state import State
from games.wyatt_earp.view import View, view_of

_PAUSES = {"answer": 2.0, "payout": 0.2}


class Takings(Outcome, frozen=True, kw_only=True):
    money: tuple[int, ...]


class WyattEarp(Game[State, View]):
    slug = "wyatt-earp"
    title = "Wyatt Earp"
    blurb = "A rummy of the Old West. Lay down outlaws, drive up their rewards and be first to $25,000."
    seat_counts = range(2, 5)
    state_type = State
    bots = {"random": random_bot, "normal": normal_bot}

    def start(self, seats: int, options: Mapping[str, str], seed: str) -> tuple[State, list[Event]]:
        shuffler = Shuffler(seed)
        dealer = shuffler.draw_seat(seats)
        state = State(shuffler=shuffler, money=[0] * seats, rewards=dict.fromkeys(OUTLAWS, 0), dealer=dealer)
        log: list[Event] = []
        rounds.deal(state, log)
        return state, log

    def actors(self, state: State) -> tuple[int, ...]:
        return moves.actors(state)

    def legal_moves(self, state: State, seat: int) -> list[str]:
        return moves.legal_moves(state, seat)

    def apply(self, state: State, seat: int, move: str) -> list[Event]:
        return turn.apply(state, seat, move)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def result(self, state: State) -> Takings | None:
        if state.phase != "over":
            return None
        return Takings(winners=rounds.richest(state.money), money=tuple(state.money))

    def face_up(self, state: State) -> dict[int | str, list[str]]:
        places: dict[int | str, list[str]] = {seat: in_order(hand) for seat, hand in enumerate(state.hands)}
        places["groups"] = [card for groups in state.groups for group in groups.values() for card in group]
        places["supply"] = state.supply[::-1]
        places["discards"] = state.discards[::-1]
        return places

    def why_not(self, view: View, move: str) -> str:
        return refusals.why_not(view, move)

    def layout(self, view: View, moves: Sequence[str], names: Sequence[str]) -> Layout:
        return layout_of(view, moves, names)

    def pause(self, view: View) -> float:
        return _PAUSES.get(view.phase, super().pause(view))

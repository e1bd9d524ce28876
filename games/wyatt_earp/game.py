"""Wyatt Earp under the game contract. `start` takes `rounds`, the most rounds to play."""

from collections.abc import Mapping, Sequence
from random import Random

from games.engine import Event, Game, Motion, Outcome, Shuffler, random_bot
from games.engine.contract import places_by
from games.wyatt_earp import moves, refusals, rounds, turn
from games.wyatt_earp.board.layout import Layout, layout_of
from games.wyatt_earp.board.motions import motions_of
from games.wyatt_earp.bot import normal_bot
from games.wyatt_earp.cards import OUTLAWS, in_order
from games.wyatt_earp.coach import WyattEarpCoach
from games.wyatt_earp.imagining import imagine
from games.wyatt_earp.state import State
from games.wyatt_earp.strong import WyattEarpSearch
from games.wyatt_earp.view import View, view_of

_PAUSES = {"answer": 2.0, "payout": 0.2, "draw": 1.3, "play": 1.2}


class Takings(Outcome, frozen=True, kw_only=True):
    money: tuple[int, ...]


class WyattEarp(Game[State, View]):
    slug = "wyatt-earp"
    title = "Wyatt Earp"
    blurb = "A rummy of the Old West. Lay down outlaws, drive up their rewards and be first to $25,000."
    seat_counts = range(2, 5)
    state_type = State
    bots = {"random": random_bot, "normal": normal_bot}
    slow_bots = ("strong",)

    def __init__(self) -> None:
        strong = WyattEarpSearch(self)
        self.bots = {**self.bots, "strong": strong}
        self.coach = WyattEarpCoach(strong)

    def start(self, seats: int, options: Mapping[str, str], seed: str) -> tuple[State, list[Event]]:
        shuffler = Shuffler(seed)
        dealer = shuffler.draw_seat(seats)
        state = State(shuffler=shuffler, money=[0] * seats, rewards=dict.fromkeys(OUTLAWS, 0), dealer=dealer)
        state.last_round = int(options["rounds"]) if "rounds" in options else None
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

    def imagine(self, view: View, rng: Random) -> State:
        return imagine(view, rng)

    def places(self, state: State) -> tuple[int, ...]:
        return places_by(state.money)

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

    def motions(self, before: View, after: View, seat: int, move: str) -> list[Motion]:
        return motions_of(before, after, seat, move)

    def part(self, view: View) -> str:
        return f"Round {view.round}{': the payout' if view.reckoning else ''}"

    def pause(self, view: View) -> float:
        return _PAUSES.get(view.phase, 0)

"""Crosshair on the game contract."""

from collections.abc import Mapping, Sequence

from games.crosshair import actions, antes, refusals, turns
from games.crosshair.bot import normal_bot
from games.crosshair.cards import CREW_DECK
from games.crosshair.layout import Layout, layout_of
from games.crosshair.state import Player, Result, State
from games.crosshair.view import View, view_of
from games.engine import EVERYONE, Event, Game, Option, Shuffler, random_bot
from games.engine.memory import FaceDown

ACE = Option("ace", "In a duel the Ace is", {"low": "Low", "high": "High"})


class Crosshair(Game[State, View]):
    slug = "crosshair"
    title = "Crosshair"
    blurb = "Gather a crew or outshoot the other Captains. The winner takes the pot, and settles the quarrel."
    seat_counts = range(2, 9)
    state_type = State
    options = (ACE,)
    bots = {"random": random_bot, "normal": normal_bot}

    def start(self, seats: int, options: Mapping[str, str], seed: str) -> tuple[State, list[Event]]:
        shuffler = Shuffler(seed)
        first = shuffler.draw_seat(seats)
        state = State(
            shuffler=shuffler,
            ace_high=ACE.read(options) == "high",
            players=[Player() for _ in range(seats)],
            ante_order=[(first + step) % seats for step in range(seats)],
            crew_deck=[FaceDown(rank) for rank in shuffler.shuffled(CREW_DECK)],
            action_deck=turns.action_deck(shuffler),
        )
        return state, [Event(EVERYONE, f"Everyone antes 1 copper, {{{first}}} first.")]

    def opener(self, state: State) -> int:
        return state.ante_order[0]

    def actors(self, state: State) -> tuple[int, ...]:
        match state.phase:
            case "antes":
                return tuple(seat for seat, player in enumerate(state.players) if not player.done_raising)
            case "answer" if state.bounty is not None:
                return (state.bounty,)
            case "over":
                return ()
        return (state.turn,)

    def legal_moves(self, state: State, seat: int) -> list[str]:
        if seat not in self.actors(state):
            return []
        match state.phase:
            case "antes":
                return antes.moves(state, seat)
            case "captain" | "bribe":
                return ["keep 0", "keep 1"]
            case "answer":
                return ["allow", "cancel"]
        return actions.moves(state)

    def apply(self, state: State, seat: int, move: str) -> list[Event]:
        match move.split():
            case ["ante", amount]:
                return antes.raise_to(state, seat, int(amount))
            case ["done"]:
                return antes.stand(state, seat)
            case ["keep", which]:
                return turns.keep(state, int(which))
            case ["allow"]:
                return turns.allow(state)
            case ["cancel"]:
                return turns.cancel(state)
        return turns.announce(state, move)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def result(self, state: State) -> Result | None:
        return state.result

    def laid_out(self, state: State, seat: int) -> dict[str, list[str]]:
        faces = [card.face for card in state.players[seat].cards]
        return {"Captain": faces[:1], "Crew": faces[1:]}

    def face_up(self, state: State) -> dict[int | str, list[str]]:
        piles: dict[int | str, list[FaceDown]] = {seat: player.cards for seat, player in enumerate(state.players)}
        piles |= {
            "Crew deck": state.crew_deck,
            "On offer": state.offered,
            "Action deck": state.action_deck,
            "Drawn": state.drawn,
        }
        faces = {place: [card.face for card in cards] for place, cards in piles.items()}
        faces["Discards"] = list(state.discards)
        return faces

    def why_not(self, view: View, move: str) -> str:
        return refusals.why_not(view, move)

    def layout(self, view: View, moves: Sequence[str], names: Sequence[str]) -> Layout:
        return layout_of(view, moves, names)

    def pause(self, view: View) -> float:
        return {"antes": 0.3, "turn": 1.6}.get(view.phase, 0.9)

"""Crosshair on the game contract."""

from collections.abc import Mapping, Sequence
from random import Random

from games.crosshair import actions, antes, refusals, turns
from games.crosshair.bot import normal_bot
from games.crosshair.cards import CREW_DECK
from games.crosshair.coach import CrosshairCoach
from games.crosshair.imagining import imagine
from games.crosshair.layout import Layout, layout_of
from games.crosshair.motions import motions_of
from games.crosshair.state import Player, Result, State
from games.crosshair.strong import CrosshairSearch
from games.crosshair.view import View, view_of
from games.engine import EVERYONE, Event, Game, Motion, Option, Shuffler, random_bot
from games.engine.contract import places_by
from games.engine.memory import FaceDown
from games.engine.wording import counted

ACE = Option("ace", "In a duel the Ace is", {"low": "Low", "high": "High"})


class Crosshair(Game[State, View]):
    slug = "crosshair"
    title = "Crosshair"
    blurb = "Gather a crew or outshoot the other Captains. The winner takes the pot, and settles the quarrel."
    seat_counts = range(2, 9)
    state_type = State
    options = (ACE,)
    bots = {"random": random_bot, "normal": normal_bot}
    slow_bots = ("strong",)

    def __init__(self) -> None:
        strong = CrosshairSearch(self)
        self.bots = {**self.bots, "strong": strong}
        self.coach = CrosshairCoach(strong)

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

    def imagine(self, view: View, rng: Random) -> State:
        return imagine(view, rng)

    def places(self, state: State) -> tuple[int, ...]:
        """The winner, then whoever was still standing, then the fallen, then those who were never dealt in."""
        assert state.result
        players = enumerate(state.players)
        return places_by([(seat in state.result.winners, bool(one.cards), one.dealt_in) for seat, one in players])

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

    def motions(self, before: View, after: View, seat: int, move: str) -> list[Motion]:
        return motions_of(before, after, seat, move)

    def part(self, view: View) -> str:
        standing = sum(not player.out for player in view.players)
        return "The antes" if view.phase == "antes" else f"{counted(standing, 'Captain')} standing"

    def pause(self, view: View) -> float:
        return {"antes": 0.3, "turn": 1.6}.get(view.phase, 0.9)

"""Archers on the game contract."""

from collections.abc import Mapping, Sequence
from itertools import chain, count
from random import Random

from games.archers import arrows, betting, refusals
from games.archers.bot import normal_bot
from games.archers.cards import DECK, card_name
from games.archers.coach import ArchersCoach
from games.archers.imagining import imagine
from games.archers.layout import Layout, layout_of
from games.archers.motions import motions_of
from games.archers.state import Player, Result, State
from games.archers.strong import ArchersSearch
from games.archers.view import View, view_of
from games.engine import EVERYONE, Event, Game, Motion, Onlooker, Option, Shuffler, only, random_bot
from games.engine.memory import FaceDown

AFTER_A_HIT = Option(
    "after_a_hit", "After a hit, the next to shoot is", {"same": "The same archer", "left": "The player on their left"}
)


class Archers(Game[State, View]):
    slug = "archers"
    title = "Archers"
    blurb = "Shoot your best card at a rival and plunder five booty cards, while the whole room bets on it."
    seat_counts = range(4, 9)
    state_type = State
    options = (AFTER_A_HIT,)
    bots = {"random": random_bot, "normal": normal_bot, "strong": ArchersSearch()}
    slow_bots = ("strong",)
    coach = ArchersCoach()

    def start(self, seats: int, options: Mapping[str, str], seed: str) -> tuple[State, list[Event]]:
        shuffler = Shuffler(seed)
        deck = shuffler.shuffled(DECK)
        players = [Player(FaceDown(deck.pop(0)), [deck.pop(0), deck.pop(0)]) for _ in range(seats)]
        state = State(
            shuffler=shuffler,
            winner_shoots_again=AFTER_A_HIT.read(options) == "same",
            players=players,
            deck=deck,
            archer=shuffler.draw_seat(seats),
        )
        hands = [" and the ".join(map(card_name, player.hand)) for player in players]
        return state, [
            *(Event(only(seat), f"You are dealt the {hand}.") for seat, hand in enumerate(hands)),
            Event(EVERYONE, f"{{{state.archer}}} is drawn as the first archer. Betting is open."),
        ]

    def opener(self, state: State) -> int:
        return state.archer

    def actors(self, state: State) -> tuple[int, ...]:
        match state.phase:
            case "wagers":
                return tuple(seat for seat, player in enumerate(state.players) if not player.ready)
            case "answer" if state.arrow:
                return (state.arrow.target,)
            case "over":
                return ()
        return (state.archer,)

    def legal_moves(self, state: State, seat: int) -> list[str]:
        if seat not in self.actors(state):
            return []
        hand = state.players[seat].hand
        match state.phase:
            case "wagers":
                return ["ready", *betting.moves(state, seat)]
            case "answer":
                return [f"answer {card}" for card in hand]
            case "loot" if state.won:
                return ["keep", *(f"lay {card}" for card in (state.won.face, *hand))]
        return [f"shoot {card} {target}" for card in hand for target in range(len(state.players)) if target != seat]

    def apply(self, state: State, seat: int, move: str) -> list[Event]:
        match move.split():
            case ["ready"]:
                return betting.ready(state, seat)
            case ["shoot", card, target]:
                return arrows.shoot(state, card, int(target))
            case ["answer", card]:
                return arrows.answer(state, card)
            case ["keep"]:
                return arrows.loot(state, None)
            case ["lay", card]:
                return arrows.loot(state, card)
        return betting.bet(state, seat, move)

    def rail_moves(self, state: State, key: str) -> list[str]:
        return betting.moves(state, key)

    def apply_from_rail(self, state: State, onlooker: Onlooker, move: str) -> list[Event]:
        others = {name for key, name in state.onlookers.items() if key != onlooker.key}
        names = chain([onlooker.name], (f"{onlooker.name} {number}" for number in count(2)))
        state.onlookers[onlooker.key] = next(name for name in names if name not in others)
        return betting.bet(state, onlooker.key, move)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def imagine(self, view: View, rng: Random) -> State:
        return imagine(view, rng)

    def places(self, state: State) -> tuple[int, ...]:
        assert state.result
        return state.result.places

    def result(self, state: State) -> Result | None:
        return state.result

    def laid_out(self, state: State, seat: int) -> dict[str, list[str]]:
        player = state.players[seat]
        return {
            "Hand": player.hand,
            "Face down": [player.face_down.face],
            "Booty": [card.face for card in player.booty],
        }

    def face_up(self, state: State) -> dict[int | str, list[str]]:
        cards: dict[int | str, list[str]] = {seat: list(player.hand) for seat, player in enumerate(state.players)}
        cards["Face down"] = [player.face_down.face for player in state.players]
        cards["Booty"] = [card.face for player in state.players for card in player.booty]
        cards["In flight"] = [state.arrow.shot] if state.arrow and not state.arrow.answer else []
        cards["Just won"] = [state.won.face] if state.won else []
        cards["Deck"] = list(state.deck)
        cards["Discards"] = list(state.discards)
        return cards

    def why_not(self, view: View, move: str) -> str:
        return refusals.why_not(view, move)

    def layout(self, view: View, moves: Sequence[str], names: Sequence[str]) -> Layout:
        return layout_of(view, moves, names)

    def motions(self, before: View, after: View, seat: int, move: str) -> list[Motion]:
        return motions_of(before, after, seat, move)

    def part(self, view: View) -> str:
        most = max(len(player.booty) for player in view.players)
        return "The wagers" if view.phase == "wagers" else f"Leader on {most} booty" if most else "The first arrows"

    def pause(self, view: View) -> float:
        if view.phase == "shoot" and not view.arrow:
            return 3.0  # the onlookers' last chance to bet
        return {"wagers": 0.2, "loot": 1.2}.get(view.phase, 1.0)

"""Cinch under the game contract.

Moves: `pass`, `bid 4`, `trump S`, `keep AS` (six times), `play AS`, and `next` after a hand's summary.
Beside the house rules, `start` takes `dealer`, `score` (such as "4,-2") and `hands`, the most hands to play.
With `lesson` it deals the guided first hand, whatever the seed.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from games.cinch import bidding, drawing, explaining, lessons, tricks
from games.cinch.cards import in_order
from games.cinch.coach import CinchCoach
from games.cinch.house_rules import OPTIONS, HouseRules
from games.cinch.layout import Layout
from games.cinch.normal_bot import normal_bot
from games.cinch.record import hand_records
from games.cinch.result import TRICKS, CinchOutcome, HandResult, settle
from games.cinch.seats import SEATS, left_of, team_name, team_of
from games.cinch.state import CHOOSING, CinchState
from games.cinch.strong import strong_bot
from games.cinch.strong.imagining import imagine
from games.cinch.view import CinchView, view_of, waiting_for
from games.engine import EVERYONE, Event, Game, Option, Shuffler, random_bot
from games.engine.deck import SUITS
from games.engine.wording import counted

DEALER = Option("dealer", "Dealer", {str(seat): f"Seat {seat}" for seat in SEATS})


class Cinch(Game[CinchState, CinchView]):
    slug = "cinch"
    title = "Cinch"
    blurb = "Bid, name trump and take tricks with a partner. Seven cards score, and the Two can never be lost."
    seat_counts = range(4, 5)
    state_type = CinchState
    options = OPTIONS
    bots = {"random": random_bot, "normal": normal_bot, "strong": strong_bot}
    slow_bots = ("strong",)
    coach = CinchCoach()

    def start(self, seats: int, options: Mapping[str, str], seed: str) -> tuple[CinchState, list[Event]]:
        if seats not in self.seat_counts:
            raise ValueError("Cinch needs four seats.")
        shuffler = Shuffler(lessons.SEED if "lesson" in options else seed)
        dealer = int(DEALER.read(options)) if "dealer" in options else shuffler.draw_seat(seats)
        first, second = (int(points) for points in options.get("score", "0,0").split(","))
        hand_limit = int(options["hands"]) if "hands" in options else None
        hand, events = bidding.deal(shuffler, dealer)
        return CinchState(HouseRules.read(options), shuffler, (first, second), hand_limit, hand), events

    def actors(self, state: CinchState) -> tuple[int, ...]:
        return waiting_for(state)

    def legal_moves(self, state: CinchState, seat: int) -> list[str]:
        hand = state.hand
        if seat not in self.actors(state):
            return []
        if hand.phase == "bid":
            return bidding.legal_bids(hand, state.rules)
        if hand.phase == "trump":
            return [f"trump {suit}" for suit in SUITS]
        if hand.phase in CHOOSING:
            return [f"keep {card}" for card in drawing.choice_of(hand).keepable]
        if hand.phase == "play":
            return [f"play {card}" for card in in_order(tricks.legal_cards(hand, state.rules), hand.trump)]
        return ["next"]

    def apply(self, state: CinchState, seat: int, move: str) -> list[Event]:
        hand = state.hand
        match move.split():
            case ["pass"]:
                return bidding.bid(hand, 0)
            case ["bid", amount]:
                return bidding.bid(hand, int(amount))
            case ["trump", suit]:
                return drawing.name_trump(hand, suit)
            case ["keep", card]:
                return drawing.keep(hand, card)
            case ["play", card]:
                events = tricks.play_card(hand, card)
                return events + _score_hand(state) if len(hand.tricks) == TRICKS else events
            case _:
                return _be_ready(state, seat)

    def view(self, state: CinchState, seat: int | None) -> CinchView:
        return view_of(state, seat)

    def result(self, state: CinchState) -> CinchOutcome | None:
        if state.hand.phase != "over":
            return None
        hands = tuple(hand.result for hand in state.hands if hand.result)
        winners = tuple(seat for seat in SEATS if team_of(seat) == hands[-1].winning_team)
        return CinchOutcome(winners=winners, hands=hands)

    def face_up(self, state: CinchState) -> dict[int | str, list[str]]:
        hand = state.hand
        places: dict[int | str, list[str]] = {seat: in_order(hand.held[seat], hand.trump) for seat in SEATS}
        places["fifth hand"] = in_order(hand.fifth) if hand.phase == "bid" else []
        places["trick"] = list(hand.trick.cards) if hand.trick else []
        places["tricks taken"] = [card for trick in hand.tricks for card in trick.cards]
        places["stock"] = list(hand.stock)
        places["discards"] = [card for cards in hand.discards for card in cards]
        return places

    def why_not(self, view: CinchView, move: str) -> str:
        return explaining.why_not(view, move)

    def layout(self, view: CinchView, moves: Sequence[str], names: Sequence[str]) -> Layout:
        return Layout(view, moves, names)

    def part(self, view: CinchView) -> str:
        return f"Hand {view.hand_number}"

    def imagine(self, view: CinchView, rng: Random) -> CinchState:
        return imagine(view, rng)

    def pause(self, view: CinchView) -> float:
        if view.phase == "summary" or view.picked:
            return 0
        trick_just_taken = view.tricks and not view.led
        return 1.8 if trick_just_taken else super().pause(view)

    def record(self, state: CinchState) -> dict[str, Any]:
        return {"hands": hand_records(state)}

    def hands_recorded(self, state: CinchState) -> int:
        return len(state.past) + (state.hand.result is not None)


def _score_hand(state: CinchState) -> list[Event]:
    hand = state.hand
    hand.result = result = settle(
        state.rules,
        score=state.score,
        dealer=hand.dealer,
        bidder=hand.bidder,
        bid=hand.bid,
        trump=hand.trump,
        points=tricks.points_taken(hand.tricks, hand.trump),
        tricks=tricks.tricks_taken(hand.tricks),
        higher_trump=tricks.opponent_with_higher_trump(hand),
        piles=tricks.piles(hand.tricks, hand.trump),
    )
    state.score, hand.trick = result.score, None
    if result.winning_team is not None or len(state.hands) == state.hand_limit:
        hand.phase = "over"
    else:
        hand.phase, state.unready = "summary", list(SEATS)
    return [Event(EVERYONE, text) for text in _tell_of(result)]


def _tell_of(result: HandResult) -> list[str]:
    bidders = team_of(result.bidder)
    points = counted(result.points[bidders], "point")
    verdict = "make" if result.made else "are set on"
    told = [
        f"{team_name(bidders)} take {points} and {verdict} their bid of {result.bid}.",
        f"{team_name(0)} have {result.score[0]}; {team_name(1)} have {result.score[1]}.",
    ]
    if result.winning_team is not None:
        told.append(f"{team_name(result.winning_team)} win the game.")
    return told


def _be_ready(state: CinchState, seat: int) -> list[Event]:
    state.unready.remove(seat)
    if state.unready:
        return []
    state.past.append(state.hand)
    state.hand, events = bidding.deal(state.shuffler, left_of(state.hand.dealer))
    return events

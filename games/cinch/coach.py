"""The strong bot's choice in words, with a reason and a number."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.cinch import lessons
from games.cinch.cards import POINT_CARDS, TRUMPS, named, trumps_in, two_of, winning_card
from games.cinch.normal_bot import beats_trumps_out, trumps_out
from games.cinch.seats import SEATS, partner_of, team_of
from games.cinch.strong import Prospect, prospects
from games.cinch.strong.auction import best_suit
from games.cinch.strong.search import DECISIONS, Decision
from games.cinch.view import CinchView
from games.engine import Advice, FirstGame, Lesson, SearchingCoach
from games.engine.deck import SUITS
from games.engine.searching_coach import how_often
from games.engine.wording import counted

FEWEST_CONTRACTS = 16
"""A bid that wins the bidding in fewer playouts than this has no chance worth quoting."""
RISKY = 0.65
BETTER_ODDS = 1.6
"""Playouts follow rules of thumb, so a bid that is played with the coach's care is made more often than they say."""


class CinchCoach(SearchingCoach[CinchView]):
    first_game = FirstGame(seats=len(SEATS), seed=lessons.SEED, options=lessons.OPTIONS)

    def search_for(self, view: CinchView) -> Decision[Any]:
        return DECISIONS[view.phase]

    def weighs(self, view: CinchView) -> bool:
        return view.phase in DECISIONS

    def rng_for(self, view: CinchView) -> Random:
        return Random(" ".join(view.hand))

    def advise(self, view: CinchView, moves: Sequence[str]) -> Advice | None:
        """The number that it gives is about this hand's bid, which means more to a player than the whole game."""
        if view.result:
            return None
        tried = prospects(view, moves, self.rng_for(view))
        best, move = tried[0], tried[0].moves[0]
        if move == "pass":
            reason = _why_pass(view, moves, tried)
        elif view.phase == "bid":
            reason = _why_bid(view, int(move.split()[1]), best)
        else:
            forced = view.phase == "play" and len(moves) == 1
            why = "It is the only card that you may play." if forced else self.why(view, move)
            reason = f"{why} {_outlook(view, best)}"
        return Advice(best.moves, f"{self.name(view, move)}.", reason)

    def name(self, view: CinchView, move: str) -> str:
        match move.split():
            case ["trump", suit]:
                return f"Name {SUITS[suit]}"
            case ["keep", _]:
                return "Keep what is marked"
            case ["play", card]:
                return f"{'Play' if view.led else 'Lead'} the {named(card, view.trump)}"
        return move.capitalize()

    def why(self, view: CinchView, move: str) -> str:
        match move.split():
            case ["bid", amount]:
                return _why_bid(view, int(amount), self.search_for(view).prospect(view, move, Random(move)))
            case ["trump", suit]:
                return _why_trump(view, suit)
            case ["keep", _]:
                return _why_keep(view)
            case ["play", card]:
                return _why_play(view, card)
        return "A team that passes cannot be set, and still scores what it takes."

    def lesson(self, view: CinchView) -> Lesson:
        return lessons.lesson_for(view)


def chance_of_making(bid: Prospect) -> float:
    """The number that the coach gives for a bid, before any card is played."""
    chance = bid.chance_made
    return chance * BETTER_ODDS / (chance * BETTER_ODDS + 1 - chance)


def _points(prospect: Prospect) -> str:
    return f"about {counted(round(prospect.mean_points), 'point')}"


def _outlook(view: CinchView, best: Prospect) -> str:
    assert view.seat is not None and view.bidder is not None
    if not 0 < best.made < best.contracts:
        return f"Your team should end with {_points(best)}."
    if team_of(view.bidder) == team_of(view.seat):
        chance = best.chance_made if view.phase == "play" else chance_of_making(best)
        return f"Your team makes {view.bid} {how_often(chance)}."
    return f"You set their {view.bid} {how_often(1 - best.chance_made)}."


def _why_pass(view: CinchView, moves: Sequence[str], tried: Sequence[Prospect]) -> str:
    assert view.seat is not None
    lowest = next(prospect for prospect in tried if prospect.moves[0] == moves[1])
    chance = chance_of_making(lowest)
    if lowest.contracts >= FEWEST_CONTRACTS and chance < RISKY:
        return f"A {moves[1].replace(' ', ' of ')} is risky: this hand makes it {how_often(chance)}."
    if view.bidder == partner_of(view.seat):
        return f"Your partner holds the bid, and together you should take {_points(tried[0])}."
    return f"Let another seat take the risk. Your team should still take {_points(tried[0])}."


def _why_bid(view: CinchView, amount: int, best: Prospect) -> str:
    if best.contracts < FEWEST_CONTRACTS:
        return f"It pushes the others higher: they outbid it {how_often(1 - best.contracts / best.playouts)}."
    suit = SUITS[best_suit(view.hand)[0]]
    return f"Your best suit is {suit}, and this hand makes {amount} {how_often(chance_of_making(best))}."


def _why_trump(view: CinchView, suit: str) -> str:
    trumps = trumps_in(view.hand, suit)
    points = sum(card in POINT_CARDS[suit] for card in trumps)
    return f"That gives you {counted(len(trumps), 'trump')}, holding {counted(points, 'point')}."


def _why_keep(view: CinchView) -> str:
    assert view.choice is not None
    if not view.choice.may:
        return "The rules leave no choice."
    if view.choice.may[0] in POINT_CARDS[view.trump]:
        return "One point card has to go."
    if trumps_in(view.choice.may, view.trump):
        return "After the points, high trumps matter most."
    return "That goes best with your trumps."


def _why_play(view: CinchView, card: str) -> str:
    assert view.trick is not None and view.seat is not None
    trump, played = view.trump, view.trick.cards
    if card == two_of(trump):
        return "Its point is yours, whoever takes the trick."
    point = card in POINT_CARDS[trump]
    if not played:
        return _why_lead(view, card, point)
    last = len(played) == len(SEATS) - 1
    if point and last and view.trick.winner == partner_of(view.seat):
        return "Your partner is sure of this trick, so feed it a point."
    if winning_card((*played, card), trump) == card:
        if last or _unbeatable(view, card):
            return "It takes the trick, and its own point." if point else "It takes the trick."
        return "It tries for the trick, at some risk." if point else "It makes the next player pay to win."
    if view.trick.winner == partner_of(view.seat):
        return "Your partner is winning, so feed them a point." if point else _why_not_feed(view)
    if point:
        return "It is the point that you can best spare." if last else "Your partner may yet win it back."
    guarding = any(held in POINT_CARDS[trump] for held in view.hand)
    return "It keeps your point cards out of this trick." if guarding else "It costs you least."


def _why_not_feed(view: CinchView) -> str:
    assert view.trick is not None
    trump, played = view.trump, view.trick.cards
    if not any(card in POINT_CARDS[trump] and card != two_of(trump) for card in view.hand):
        return "Your partner is winning, and you have no point to feed."
    if len(played) == len(SEATS) - 1 or _unbeatable(view, winning_card(played, trump)):
        return "Your point can win a later trick by itself, so save it."
    return "Your partner may yet lose this trick, so keep your point."


def _why_lead(view: CinchView, card: str, point: bool) -> str:
    if card not in TRUMPS[view.trump]:
        return "It saves your trumps for later." if trumps_in(view.hand, view.trump) else "It risks no point."
    if not trumps_out(view):
        return "Nobody else has a trump left."
    if _unbeatable(view, card):
        return "Nothing can beat it, and it draws out trumps."
    return "It is a risk, but so is waiting." if point else "It draws out trumps without risking a point."


def _unbeatable(view: CinchView, card: str) -> bool:
    return card in TRUMPS[view.trump] and beats_trumps_out(view, card)

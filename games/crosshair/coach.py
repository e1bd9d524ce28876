"""The strong bot's choice in words, and the lessons of the guided game."""

from collections.abc import Sequence

from games.crosshair import places
from games.crosshair.cards import a_card, strength, winning_hand
from games.crosshair.imagining import unseen_crew
from games.crosshair.layout import move_label
from games.crosshair.strong import CrosshairSearch, winning_cards
from games.crosshair.view import View
from games.engine import FirstGame, Lesson, SearchingCoach
from games.engine.searching_coach import how_often
from games.engine.wording import coppers

LESSONS = {
    "antes": ("The ante", "The winner takes the whole pot. The largest ante buys the Bounty and the first turn."),
    "captain": ("Your Captain", "Your first card is your Captain. In a Duel, the player with the lower one is out."),
    "turn": ("Your turn", "You draw two action cards. Play one of them, or Recruit. Tap one to read what it does."),
    "crew": ("Your Crew", "Three of a kind wins, and your Captain counts. So does the run from 2 to 7."),
    "duel": ("The Gun", "A Duel puts the lower Captain out for good, and the last one standing wins."),
    "answer": ("The Bounty", "It cancels one action of a rival’s, but then it is theirs. Save it for a real threat."),
    "bribe": ("The Bribe", "You see two cards and keep one, so it finds a match more often than Recruit does."),
    "waiting": ("Watching", "A blue card with an eye is one that you have seen. The table remembers it for you."),
    "over": ("That is Crosshair", "In a real game, Suggest asks the coach whenever you like."),
}


class CrosshairCoach(SearchingCoach[View]):
    first_game = FirstGame(seats=3, seed="first game 48")

    def __init__(self, search: CrosshairSearch) -> None:
        self.search = search

    def search_for(self, view: View) -> CrosshairSearch:
        return self.search

    def weighs(self, view: View) -> bool:
        return view.phase != "antes"

    def name(self, view: View, move: str) -> str:
        match move.split():
            case ["ante", amount]:
                return f"Raise to {coppers(int(amount))}"
            case ["done"]:
                return "Stand"
            case ["allow" | "cancel"]:
                return f"{move.capitalize()} {{{view.turn}}}’s {view.announced.split()[0].capitalize()}"
            case ["keep", which]:
                return f"Keep {a_card(view.offered[int(which)])}"
        return move_label(view, *move.split())

    def why(self, view: View, move: str) -> str:
        assert view.seat is not None
        hand = view.players[view.seat].faces
        match move.split():
            case ["ante", _]:
                return "The Bounty, a choice of Captains and the first turn are worth a few coppers."
            case ["done"]:
                return "You have the lead already." if view.ante_order[0] == view.seat else "The lead costs too much."
            case ["allow"]:
                return "Cancelling would hand them the Bounty, and you may need it more later."
            case ["cancel"]:
                return _why_cancel(view)
            case ["keep", which]:
                return _why_take(hand, view.offered[int(which)]) if hand else "A higher Captain is safer in a Duel."
            case ["recruit" | "bribe" as verb]:
                return _why_draw(view, hand, looks=1 if verb == "recruit" else 2)
            case ["steal"]:
                return "With the Bounty you can cancel an action that would beat you."
            case ["turncoat", place]:
                face = _face(view, place)
                return _why_take(hand, face) if face else "You gain a card, and a rival loses one."
            case ["duel", place]:
                chance = _chance_to_outrank(view, hand[0], _face(view, place))
                return f"Your Captain outranks theirs {how_often(chance)}."
            case ["mutiny", *_, place] if places.read(place)[0] == view.seat:
                return f"With {a_card(_face(view, place))} as Captain, you stand differently in a Duel."
            case ["mutiny", *_]:
                return "A Captain who was chosen is likely to be better than the Crew card that replaces them."
        return "Knowing a rival’s Captain tells you when a Duel is safe."

    def lesson(self, view: View) -> Lesson:
        mover = view.bounty if view.phase == "answer" else view.turn
        topic: str = view.phase if view.phase in ("antes", "over") or mover == view.seat else "waiting"
        if topic == "turn" and len(view.players[view.turn].faces) > 1:
            topic = "duel" if "Gun" in view.drawn else "crew"
        return Lesson.unnumbered(*LESSONS[topic])


def _face(view: View, place: str) -> str:
    seat, number = places.read(place)
    return view.players[seat].faces[number]


def _why_cancel(view: View) -> str:
    verb, *aim = view.announced.split()
    if not aim or places.read(aim[-1] if verb != "peek" else f"{view.turn}.0")[0] != view.seat:
        return "It could bring them too near to winning."
    return "That Duel could put you out." if verb == "duel" else "It would spoil your hand."


def _why_take(hand: Sequence[str], face: str) -> str:
    if way := winning_hand([*hand, face]):
        return f"That gives you {way}."
    return "It makes a pair, and a third would win." if face in hand else "It is one more rank to pair, or to run with."


def _why_draw(view: View, hand: Sequence[str], looks: int) -> str:
    if view.crew_deck[0] and (looks == 1 or view.crew_deck[0] in hand):
        return f"You have seen the top card. {_why_take(hand, view.crew_deck[0])}"
    unseen = unseen_crew(view)
    if winners := sum(unseen[rank] for rank in winning_cards(hand)):
        return f"It finds the card that you need {how_often(1 - (1 - winners / unseen.total()) ** looks)}."
    return "Two cards to choose from make a pair likelier." if looks > 1 else "Every card is a chance of a pair."


def _chance_to_outrank(view: View, mine: str, theirs: str) -> float:
    faces = [theirs] if theirs else list(unseen_crew(view).elements())
    return sum(strength(face, view.ace_high) < strength(mine, view.ace_high) for face in faces) / len(faces)

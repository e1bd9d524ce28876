"""The strong bot's choice in words, and the lessons of the guided round."""

from collections.abc import Sequence

from games.engine import Advice, FirstGame, Lesson, SearchingCoach
from games.engine.wording import counted
from games.wyatt_earp.cards import CARDS, EARP, HIDEOUT, OUTLAWS, PHOTOS, TO_OPEN, dollars, printed_points
from games.wyatt_earp.strong import SHORT_HAND, WyattEarpSearch, bides_its_time
from games.wyatt_earp.view import View

LESSONS = {
    "hunt": ("The hunt", "Each poster pays those who lay the most points on it. A turn is: draw, play, discard."),
    "rewards": ("The rewards", "A lead of 5 points takes a whole reward. Otherwise those near the lead share it."),
    "ending": (
        "The end is near",
        "The round ends when someone has no cards. Those left in your hand are worth nothing.",
    ),
    "laying": ("Outlaws", "Three alike open an outlaw, and then anyone may lay more. So it can pay to wait."),
    "sheriff": ("Sheriff cards", "You may play one a turn. Some need a shot, which hits about 6 times in 10."),
    "discard": ("The discard", "Tap the card that you can best spare, and discard it to end your turn."),
    "answer": ("A Hideout", "A hidden group is worth nothing until a Wyatt Earp shoots it free."),
    "waiting": ("Watching", "Tap a poster to see who would be paid if the round ended now."),
    "over": ("That is Wyatt Earp", "A real game deals round after round, until someone has $25,000."),
}


class WyattEarpCoach(SearchingCoach[View]):
    first_game = FirstGame(seats=2, seed="first game 36", options={"lesson": "first game", "rounds": "1"})

    def __init__(self, search: WyattEarpSearch) -> None:
        self.search = search

    def search_for(self, view: View) -> WyattEarpSearch:
        return self.search

    def weighs(self, view: View) -> bool:
        return not view.reckoning

    def advise(self, view: View, moves: Sequence[str]) -> Advice | None:
        return None if view.reckoning else super().advise(view, moves)

    def name(self, view: View, move: str) -> str:
        match move.split():
            case ["draw", pile]:
                return "Draw two" if pile == "supply" else f"Take {CARDS[view.discards[-1]].name}"
            case ["discard", card]:
                return f"Discard {CARDS[card].name}"
            case ["lay", outlaw, count]:
                return f"Lay {counted(int(count), OUTLAWS[outlaw] + ' card')}"
            case ["answer" | "accept"]:
                return "Shoot with Wyatt Earp" if move == "answer" else "Let the Hideout stand"
            case ["most-wanted", "ask", outlaw]:
                return f"Play Most Wanted, and ask for {OUTLAWS[outlaw]}"
            case ["earp", "draw"]:
                return "Play Wyatt Earp to draw two"
            case ["earp", "take", card]:
                return f"Play Wyatt Earp to take {CARDS[card].name}"
            case ["earp", "lift", outlaw]:
                return f"Play Wyatt Earp to free your {OUTLAWS[outlaw]}"
            case [card, *_, victim, outlaw]:
                return f"Play {CARDS[card].name} on {{{victim}}}’s {OUTLAWS[outlaw]}"
            case [deed, outlaw]:
                return f"Play {CARDS[deed].name} on {OUTLAWS[outlaw]}"
        return f"Play the {CARDS[move].name}"

    def why(self, view: View, move: str) -> str:
        assert view.seat is not None
        match move.split():
            case ["draw", "supply"] if view.stalled or not view.discards:
                return "The rules leave no choice."
            case ["draw", "supply"]:
                return "Two new cards are worth more than that discard."
            case ["draw", _]:
                return _why_gain(view, view.discards[-1])
            case ["earp", "take", card] | ["most-wanted", "ask", card]:
                return _why_gain(view, card)
            case ["discard", card]:
                return _why_discard(view, card)
            case ["lay", _, count] if len(view.hand) - int(count) <= 1:
                return "That empties your hand this turn, which ends the round before the others can lay more."
            case ["lay", outlaw, count]:
                return f"That gives you {_standing(view, outlaw, CARDS[outlaw].points * int(count))}."
            case ["answer"] | ["earp", "lift", _]:
                return "A hit makes your hidden group count again."
            case ["accept"] if EARP in view.hand:
                return "Wyatt Earp has better uses."
            case ["accept"]:
                return "You have no Wyatt Earp to answer with."
            case ["earp", "draw"]:
                return "It needs no shot, and two cards are better than one."
            case [card, *_, victim, outlaw]:
                poster = view.posters[outlaw]
                harm = "wipes out" if card == HIDEOUT else "takes a card from"
                points = counted(printed_points(poster.groups[int(victim)]), "point")
                return f"A hit {harm} their {points} on a reward of {dollars(poster.reward)}."
            case [deed, outlaw]:
                return f"A hit gives you {_standing(view, outlaw, CARDS[deed].points)}, and adds to the reward."
        return f"It needs no shot, and gives you {_standing(view, PHOTOS[move], CARDS[move].points)}."

    def lesson(self, view: View) -> Lesson:
        return Lesson.unnumbered(*LESSONS[_topic(view)])


def _standing(view: View, outlaw: str, more: int) -> str:
    """After adding so many points to the seat's own group."""
    assert view.seat is not None
    poster = view.posters[outlaw]
    mine = counted(printed_points(poster.groups[view.seat]) + more, "point")
    if HIDEOUT in poster.groups[view.seat]:
        return f"{mine} there, once the Hideout is lifted"
    best = max(points for seat, points in enumerate(poster.points) if seat != view.seat)
    return f"{mine} there, against their {best}" if best else f"{mine} there, with no rival yet"


def _why_gain(view: View, card: str) -> str:
    if card not in OUTLAWS:
        return "That sheriff card is worth more to you than an unknown one."
    if view.posters[card].opened:
        return "That outlaw is open, so the card is 2 sure points."
    held = view.hand.count(card)
    return f"You hold {held} already, and three open an outlaw." if held else "It starts a set that nobody has opened."


def _why_discard(view: View, card: str) -> str:
    if len(view.hand) == 1:
        return "It is your last card, and ends the round."
    kept = [outlaw for outlaw in OUTLAWS if outlaw != card and outlaw in view.hand]
    ready = [outlaw for outlaw in kept if view.hand.count(outlaw) >= TO_OPEN and not view.posters[outlaw].opened]
    if ready and bides_its_time(view):
        return f"Keep {OUTLAWS[ready[0]]} back for now: opening lets the others lay theirs."
    if any(view.posters[outlaw].opened for outlaw in kept):
        return "Your open outlaws can wait: in your hand, they give nobody a group to hide."
    if card in OUTLAWS and view.hand.count(card) == 1 and not view.posters[card].opened:
        return "One card alone is a long way from opening an outlaw."
    return "It is the card that you can best spare."


def _topic(view: View) -> str:
    if view.reckoning:
        return "over"
    if view.seat not in view.actors:
        return "waiting"
    begun = any(poster.opened for poster in view.posters.values())
    if view.phase == "draw":
        return "ending" if min(view.hand_sizes) <= SHORT_HAND else "rewards" if begun else "hunt"
    if view.phase == "answer":
        return "answer"
    if any(view.hand.count(outlaw) >= (1 if poster.opened else TO_OPEN) for outlaw, poster in view.posters.items()):
        return "laying"
    return "discard" if view.sheriff_played or set(view.hand) <= set(OUTLAWS) else "sheriff"

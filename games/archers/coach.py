"""The strong bot's choice in words, and the lessons of the guided game."""

from games.archers import wagers
from games.archers.cards import rank_of
from games.archers.finish import BOOTY_TO_WIN
from games.archers.imagining import chance_of_hitting
from games.archers.layout import move_label
from games.archers.strong import ArchersSearch
from games.archers.view import View
from games.engine import FirstGame, Lesson, SearchingCoach
from games.engine.searching_coach import how_often

LESSONS = {
    "wagers": ("The wagers", "Five booty cards win the game. First, anyone may bet play money on who that will be."),
    "shoot": (
        "The bow",
        "Shoot a card at a rival. If they fall short you win booty, and shoot again. Otherwise you lose the bow.",
    ),
    "answer": (
        "Under fire",
        "Beat the arrow and the bow is yours. Fall short and the archer gains booty, but you lose none of your own.",
    ),
    "loot": (
        "Booty",
        "Your booty grows by one whatever you choose. Lay a card from your hand, and the won card takes its place.",
    ),
    "waiting": ("Watching", "The dots count each player’s booty. Archers like to aim at whoever has the least."),
    "over": ("That is Archers", "In a real game, Suggest asks the coach whenever you like."),
}


class ArchersCoach(SearchingCoach[View]):
    first_game = FirstGame(seats=4, seed="first game 49")

    def search_for(self, view: View) -> ArchersSearch:
        return ArchersSearch()

    def weighs(self, view: View) -> bool:
        return view.phase in ("shoot", "answer")

    def name(self, view: View, move: str) -> str:
        if move == "ready":
            return "Say that you are ready"
        return move_label(view, move).replace(f"{{{view.seat}}}", "yourself")

    def why(self, view: View, move: str) -> str:
        match move.split():
            case ["ready"]:
                return "One small bet is enough. Bets do not change who wins."
            case ["shoot", card, target]:
                return _why_shoot(view, rank_of(card), int(target))
            case ["answer", card]:
                return _why_answer(view, rank_of(card))
            case ["keep"]:
                return "It is no better than the cards in your hand."
            case ["lay", card]:
                return f"You gain your booty either way, and the {rank_of(view.won)} beats your {rank_of(card)}."
        backs_itself = wagers.read(move)[1] == view.seat
        return "You hold a card that few can beat." if backs_itself else "The first archer has a small start."

    def lesson(self, view: View) -> Lesson:
        mover = view.arrow.target if view.arrow and view.phase == "answer" else view.archer
        involved = view.phase in ("wagers", "over") or mover == view.seat
        return Lesson.unnumbered(*LESSONS[view.phase if involved else "waiting"])


def _why_shoot(view: View, shot: int, target: int) -> str:
    assert view.seat is not None
    better = max(map(rank_of, view.hand))
    if shot < better:
        return f"It sheds your worse card, and saves the {better} for when it counts."
    odds = how_often(chance_of_hitting(view, shot, target))
    prize = ", and a hit ends the game" if len(view.players[view.seat].booty) == BOOTY_TO_WIN - 1 else ""
    return f"Going by the cards that {{{target}}} has played, it hits {odds}{prize}."


def _why_answer(view: View, answer: int) -> str:
    assert view.arrow
    shot, other = rank_of(view.arrow.shot), sum(map(rank_of, view.hand)) - answer
    if answer > shot:
        return f"It takes the bow, and you keep the {other}."
    if answer == shot:
        return "A tie gives the archer nothing."
    if other >= shot:
        return f"Their hit costs you no booty, and the {other} will be worth more later."
    return "Neither card can win, so keep the better one." if answer <= other else "Neither card can win."

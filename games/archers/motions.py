"""What crosses the board with each move."""

from games.archers import wagers
from games.archers.cards import rank_of
from games.archers.view import View
from games.engine import Motion
from games.engine.motions import cards, coin, shot


def motions_of(before: View, after: View, seat: int, move: str) -> list[Motion]:
    match move.split():
        case ["bet", *_]:
            return coin(seat, wagers.read(move)[1])
        case ["shoot", _, target]:
            return shot(seat, int(target))
        case ["answer", card] if before.arrow:
            archer, lead = before.arrow.archer, rank_of(before.arrow.shot) - rank_of(card)
            won = cards(seat, archer) if lead >= 0 else []
            return cards(seat, "answer") + won + (cards(archer, seat) if lead == 0 else [])
        case ["keep" | "lay", *_]:
            return cards(seat, f"booty-{seat}")
    return []

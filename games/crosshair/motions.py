"""What crosses the board with each move."""

from games.crosshair import places
from games.crosshair.view import View
from games.engine import Motion
from games.engine.motions import cards, coin, shot


def motions_of(before: View, after: View, seat: int, move: str) -> list[Motion]:
    winners = after.result.winners if after.result else ()
    return _of_the_move(before, after, seat, move) + [
        motion for winner in winners for motion in coin("pot", winner) * 3
    ]


def _of_the_move(before: View, after: View, seat: int, move: str) -> list[Motion]:
    if after.phase == "answer":
        return []  # The action has only been announced.
    turn = before.turn
    match (before.announced if move == "allow" else move).split():
        case ["ante", _]:
            return coin(seat, "pot")
        case ["cancel"]:
            return coin(seat, turn)
        case ["steal"]:
            return coin("pot" if before.bounty is None else before.bounty, turn)
        case ["recruit"]:
            return cards("crew", turn)
        case ["bribe"]:
            return cards("crew", turn, count=2)
        case ["keep", _]:
            return cards(turn, "crew")
        case ["turncoat", place]:
            return cards(places.read(place)[0], turn)
        case ["mutiny", *gift, place]:
            owner = places.read(place)[0]
            return cards(turn, owner, len(gift)) + cards(place, places.place_of(owner, 0))
        case ["duel", place]:
            rival = places.read(place)[0]
            fallen = [duellist for duellist in (turn, rival) if after.players[duellist].out]
            return shot(turn, rival) + shot(rival, turn) + [Motion("card", loser, "crew") for loser in fallen]
    return []

"""What crosses the board with each move. A poster's place is its outlaw's code."""

from games.engine import Motion
from games.engine.motions import cards, coin, shot
from games.wyatt_earp.cards import PHOTOS
from games.wyatt_earp.view import View


def motions_of(before: View, after: View, seat: int, move: str) -> list[Motion]:
    if before.reckoning:
        return []
    if after.reckoning:
        seats = range(len(after.money))
        paid = [(payout.outlaw, to) for payout in after.reckoning.payouts for to in seats if payout.paid_to(to)]
        return [motion for outlaw, to in paid for motion in coin(outlaw, to)]
    match move.split():
        case ["draw", "supply"] | ["earp", "draw"]:
            return cards("supply", seat, count=2)
        case ["draw", "discard"] | ["earp", "take", _]:
            return cards("discards", seat)
        case ["discard", _]:
            return cards(seat, "discards")
        case ["lay", outlaw, count]:
            return cards(seat, outlaw, int(count))
        case [photo] if photo in PHOTOS:
            return cards(seat, PHOTOS[photo])
        case ["most-wanted", "ask", _]:
            sizes = enumerate(zip(before.hand_sizes, after.hand_sizes, strict=True))
            return [Motion("card", giver, seat) for giver, (had, has) in sizes if giver != seat and has < had]
        case ["most-wanted", "rob", _, outlaw]:
            return _shooting(after, seat, outlaw, on_a_hit=cards(outlaw, seat))
        case ["answer"] if before.hidden:
            return _shooting(after, seat, before.hidden.outlaw, on_a_hit=cards(before.hidden.outlaw, "discards"))
        case ["earp", "lift", outlaw]:
            return _shooting(after, seat, outlaw, on_a_hit=cards(outlaw, "discards"))
        case [_, *_, outlaw]:
            return _shooting(after, seat, outlaw, on_a_hit=cards(seat, outlaw))
    return []


def _shooting(after: View, seat: int, outlaw: str, on_a_hit: list[Motion]) -> list[Motion]:
    return shot(seat, outlaw) + cards("supply", "discards") + (on_a_hit if after.shots[-1].hit else [])

"""What the search needs to know of Wyatt Earp."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from random import Random

from games.engine import Effort, Lookahead
from games.wyatt_earp.bot import normal_bot
from games.wyatt_earp.cards import (
    CARDS,
    HIDEOUT,
    OUTLAWS,
    PHOTOS,
    THOUSAND,
    TO_OPEN,
    printed_points,
)
from games.wyatt_earp.payout import TO_CAPTURE
from games.wyatt_earp.rounds import TO_WIN
from games.wyatt_earp.state import State
from games.wyatt_earp.view import View

NEARLY_OUT = 2
SHORT_HAND = 4
SHORT_SUPPLY = 10
FULL_HAND = 13
"""It waits no longer with more cards than this. More patience wins little, and makes a dull table."""
LONG_HAND = 6
"""While everyone holds this many cards, the end of the round is not in sight."""


class WyattEarpSearch(Lookahead[State, View]):
    weights = {
        "bank": 0.038,
        "earp": 0.167,
        "fastest-gun": 0.049,
        "groups": -0.186,
        "hideout": -0.067,
        "lone outlaw": 0.072,
        "money": 0.203,
        "money, late in the game": 0.105,
        "most-wanted": 0.131,
        "outlaw pair": 0.246,
        "outlaw to lay": 0.079,
        "outlaw to open": 0.49,
        "photo": 0.103,
        "photo to play": -0.027,
        "points laid": 0.038,
        "rewards as laid": 0.097,
        "rewards as laid, with time": -0.049,
        "rewards with hands laid": 0.118,
        "rewards with hands laid, with time": -0.051,
        "spare sheriff card": 0.042,
        "stagecoach": 0.082,
        "turns to wait": -0.098,
    }

    def effort(self, view: View) -> Effort:
        return Effort(tries=240, batch=8)

    def usual(self, view: View, moves: Sequence[str], rng: Random) -> str:
        return normal_bot(view, _patient(view, moves), rng)

    def worth_trying(self, view: View, moves: Sequence[str]) -> Sequence[str]:
        """It lays all of an outlaw or none, opens once it has waited enough, and asks only for what it could use."""
        moves = _patient(view, moves)
        most = {move.split()[1]: move for move in moves if move.startswith("lay")}

        def sensible(move: str) -> bool:
            match move.split():
                case ["lay", outlaw, _]:
                    return move == most[outlaw]
                case ["discard", card]:
                    return card not in most and not any(opens(view, lay) for lay in most.values())
                case ["earp", "take", card]:
                    return _of_use(view, PHOTOS.get(card, card))
                case ["most-wanted", "ask", outlaw]:
                    return _of_use(view, outlaw)
            return True

        return list(filter(sensible, moves))

    def turn_begins(self, state: State) -> bool:
        return state.phase in ("draw", "payout")

    def assets(self, state: State) -> list[dict[str, float]]:
        """Sums of money are in thousands."""
        seats = range(state.seats)
        held = [{"money": money / THOUSAND} for money in state.money]
        richest = max(state.money) / TO_WIN
        if state.reckoning:
            for assets in held:
                assets["money, late in the game"] = assets["money"] * richest
            return held
        time = min(*map(len, state.hands), LONG_HAND) / LONG_HAND
        now, soon = _rewards(state)
        for seat, assets in zip(seats, held, strict=True):
            hand = state.hands[seat]
            assets["money, late in the game"] = (assets["money"] + (now[seat] + soon[seat]) / 2) * richest
            assets["rewards as laid"] = now[seat]
            assets["rewards as laid, with time"] = now[seat] * time
            assets["rewards with hands laid"] = soon[seat]
            assets["rewards with hands laid, with time"] = soon[seat] * time
            assets["turns to wait"] = (seat - state.turn) % state.seats
            assets["points laid"] = sum(map(printed_points, state.groups[seat].values())) * time
            assets["groups"] = len(state.groups[seat]) * time
            for card in dict.fromkeys(hand):
                kind = _kind(state, hand, card)
                assets[kind] = assets.get(kind, 0) + time
                if card not in OUTLAWS and hand.count(card) > 1:
                    assets["spare sheriff card"] = assets.get("spare sheriff card", 0) + time * (hand.count(card) - 1)
        return held


def bides_its_time(view: View) -> bool:
    """Opening an outlaw lets everyone else lay theirs, and shows them a group to rob or hide. So it waits."""
    rivals = [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat]
    stuck = [card for card in view.hand if card not in OUTLAWS or not _can_lay(view, card)]
    running_out = view.restocked and view.supply_size <= SHORT_SUPPLY
    return min(rivals) > SHORT_HAND and len(stuck) > NEARLY_OUT and len(view.hand) <= FULL_HAND and not running_out


def opens(view: View, move: str) -> bool:
    return move.startswith("lay") and not view.posters[move.split()[1]].opened


def _patient(view: View, moves: Sequence[str]) -> Sequence[str]:
    without_opening = [move for move in moves if not opens(view, move)]
    return without_opening if len(without_opening) < len(moves) and bides_its_time(view) else moves


def _can_lay(view: View, outlaw: str) -> bool:
    return view.posters[outlaw].opened or view.hand.count(outlaw) >= TO_OPEN


def _of_use(view: View, card: str) -> bool:
    return card in OUTLAWS and (view.posters[card].opened or view.hand.count(card) >= TO_OPEN - 1)


def _kind(state: State, hand: list[str], card: str) -> str:
    if card in OUTLAWS:
        if card in state.opened:
            return "outlaw to lay"
        return {1: "lone outlaw", 2: "outlaw pair"}.get(hand.count(card), "outlaw to open")
    if card in PHOTOS:
        return "photo to play" if PHOTOS[card] in state.opened else "photo"
    return card


def _rewards(state: State) -> tuple[list[float], list[float]]:
    """What each seat stands to be paid: as the groups lie, and if everyone laid all that they could."""
    now, soon = [0.0] * state.seats, [0.0] * state.seats
    for outlaw in OUTLAWS:
        counts = [hand.count(outlaw) for hand in state.hands]
        if outlaw not in state.opened and max(counts) < TO_OPEN:
            continue
        photo = f"photo-{outlaw}"
        reward = raised = state.rewards[outlaw] / THOUSAND
        laid, full = [], []
        for hand, groups, count in zip(state.hands, state.groups, counts, strict=True):
            group = groups.get(outlaw, ())
            points = printed_points(group)
            more = CARDS[outlaw].points * count + CARDS[photo].points * (photo in hand)
            raised += max(count - 1, 0) + (photo in hand)
            hidden = HIDEOUT in group
            laid.append(0 if hidden else points)
            full.append((points + more) // 3 if hidden else points + more)
        for seat, (first, second) in enumerate(zip(_shares(tuple(laid)), _shares(tuple(full)), strict=True)):
            now[seat] += first * reward
            soon[seat] += second * raised
    return now, soon


@lru_cache(maxsize=20_000)
def _shares(points: tuple[int, ...]) -> list[float]:
    """The payout's rule with its edges smoothed, since the round has further to go."""
    best = max(points)
    claims = [held and exp(held / 12) / (1 + exp(best - held - 4.5)) for held in points]
    captured = 1 if sum(points) >= TO_CAPTURE else sum(points) / (TO_CAPTURE + 2)
    return [captured * claim / (sum(claims) or 1) for claim in claims]

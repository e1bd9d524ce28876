"""A whole table that fits one seat's view, with each rival's hand guessed from the cards that they chose to play."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from games.archers.bot import HOPELESS
from games.archers.cards import DECK, RANKS, rank_of
from games.archers.state import Arrow, Player, State
from games.archers.view import View
from games.engine import Shuffler
from games.engine.memory import FaceDown
from games.engine.shuffling import mixed

NUMBERS = range(1, len(RANKS) + 1)
BENEFIT_OF_THE_DOUBT = 0.05
"""People bluff and blunder, so no play rules a card out."""

Odds = dict[int, float]
"""By a card's number."""
_ANY_CARD: Odds = dict.fromkeys(NUMBERS, 1 / len(NUMBERS))


def imagine(view: View, rng: Random) -> State:
    pack = mixed(unseen_cards(view), rng)
    hands = [_hand(view, player.seat, pack, rng) for player in view.players]

    def face_down(face: str) -> FaceDown:
        return FaceDown(face, () if view.seat is None else (view.seat,)) if face else FaceDown(pack.pop())

    players = [
        Player(face_down(seen.face_down), hand, [face_down(face) for face in seen.booty], seen.ready)
        for seen, hand in zip(view.players, hands, strict=True)
    ]
    won = face_down(view.won) if view.phase == "loot" else None
    if won:
        won.show(view.archer)
    return State(
        shuffler=Shuffler(str(rng.random())),
        winner_shoots_again=view.winner_shoots_again,
        players=players,
        deck=pack,
        archer=view.archer,
        phase=view.phase,
        discards=list(view.discards),
        arrow=view.arrow,
        answered=list(view.answered),
        won=won,
        bets=list(view.bets),
        onlookers=dict(view.onlookers),
        result=view.result,
    )


def unseen_cards(view: View) -> list[str]:
    seen = {*view.hand, *view.discards, view.won}
    seen.update(face for player in view.players for face in (player.face_down, *player.booty))
    if view.arrow and not view.arrow.answer:
        seen.add(view.arrow.shot)
    return [card for card in DECK if card not in seen]


def _hand(view: View, seat: int, pack: list[str], rng: Random) -> list[str]:
    """Takes it from the pack: the card that the seat kept back from its last arrow, and the one that it then drew."""
    if seat == view.seat:
        return list(view.hand)
    in_flight = (view.arrow,) if view.phase == "answer" and view.arrow and view.archer == seat else ()
    odds = kept_back((*view.answered, *in_flight), seat)
    (kept,) = rng.choices(pack, [odds[rank_of(card)] for card in pack])
    pack.remove(kept)
    return [kept] if in_flight else [kept, pack.pop()]


@lru_cache(maxsize=64)
def kept_back(arrows: Sequence[Arrow], seat: int) -> Odds:
    """What a seat's older card is likely to be, if it plays much as the `normal` bot does."""
    odds = _ANY_CARD
    for arrow in arrows:
        if seat not in (arrow.archer, arrow.target):
            continue
        played = rank_of(arrow.shot if seat == arrow.archer else arrow.answer)
        # Either the older card was played, and the one kept back is a fresh draw, or the other way round.
        odds = {
            kept: (odds[played] + odds[kept]) * (1 if _is_usual(arrow, seat, played, kept) else BENEFIT_OF_THE_DOUBT)
            for kept in NUMBERS
        }
        total = sum(odds.values())
        odds = {kept: share / total for kept, share in odds.items()}
        if seat == arrow.archer and arrow.answer and played > rank_of(arrow.answer):
            odds = _after_trading_up(odds)
    return odds


def chance_of_hitting(view: View, shot: int, target: int) -> float:
    """The target's older card is judged by what they have played, and the newer one could be anything."""
    older_loses = sum(share for number, share in kept_back(view.answered, target).items() if number < shot)
    return older_loses * (shot - 1) / len(RANKS)


def _is_usual(arrow: Arrow, seat: int, played: int, kept: int) -> bool:
    if seat == arrow.archer:
        return played <= kept if max(played, kept) <= HOPELESS else played >= kept
    shot = rank_of(arrow.shot)
    return min(played, kept, key=lambda number: (number <= shot, number != shot, number)) == played


def _after_trading_up(odds: Odds) -> Odds:
    """An archer who hits can swap a poor card for the won one, and so has the better of two."""
    return {kept: (odds[kept] * kept + sum(odds[lower] for lower in range(1, kept))) / len(NUMBERS) for kept in NUMBERS}

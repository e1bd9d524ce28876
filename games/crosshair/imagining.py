"""A whole table that fits one seat's view."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from games.crosshair.cards import ACTIONS, CARD_FOR, CREW_DECK, winning_hand
from games.crosshair.state import Player, State
from games.crosshair.view import View
from games.engine import Shuffler
from games.engine.memory import FaceDown
from games.engine.shuffling import mixed


def imagine(view: View, rng: Random) -> State:
    hands, pack = _hands(view, rng)
    players = [
        Player(seen.ante, seen.done_raising, seen.dealt_in, list(map(FaceDown, hand, seen.seen_by)))
        for seen, hand in zip(view.players, hands, strict=True)
    ]
    actions = _unseen_actions(view, rng)
    drawn, offered = _laid(view, view.drawn, actions), _laid(view, view.offered, pack)
    for card in drawn + offered:
        card.show(view.turn)
    return State(
        shuffler=Shuffler(str(rng.random())),
        ace_high=view.ace_high,
        players=players,
        ante_order=list(view.ante_order),
        crew_deck=_laid(view, view.crew_deck, pack),
        action_deck=_laid(view, view.action_deck, actions),
        phase=view.phase,
        turn=view.turn,
        drawn=drawn,
        discards=list(view.discards),
        offered=offered,
        announced=view.announced,
        latest=list(view.latest),
        bounty=view.bounty,
        bounty_up=view.bounty_up,
        result=view.result,
    )


def unseen_crew(view: View) -> Counter[str]:
    known = [*(face for player in view.players for face in player.faces), *view.crew_deck, *view.offered]
    return Counter(CREW_DECK) - Counter(known)


def _hands(view: View, rng: Random) -> tuple[list[list[str]], list[str]]:
    """With the cards left over. Nobody holds a winning hand, or the game would have ended."""
    unseen = list(unseen_crew(view).elements())
    while True:
        pack = mixed(unseen, rng)
        hands = [[face or pack.pop() for face in player.faces] for player in view.players]
        if view.result or not any(map(winning_hand, hands)):
            return hands, pack


def _unseen_actions(view: View, rng: Random) -> list[str]:
    """The card whose action has been announced comes last, so that it is among those drawn."""
    played = CARD_FOR.get(view.announced.partition(" ")[0])
    unseen = [card for card in ACTIONS if card not in view.drawn + view.discards + view.action_deck]
    return sorted(mixed(unseen, rng), key=lambda card: card == played)


def _laid(view: View, faces: Sequence[str], pack: list[str]) -> list[FaceDown]:
    """The known cards as they are, and the rest from the end of the pack."""
    viewer = () if view.seat is None else (view.seat,)
    return [FaceDown(face, viewer) if face else FaceDown(pack.pop()) for face in faces]

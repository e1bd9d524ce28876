"""A seat's view, arranged and worded for its board."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.crosshair import actions, places
from games.crosshair.antes import MOST_PLAYERS, PURSE
from games.crosshair.cards import ACTIONS, RUN, a_card
from games.crosshair.view import Player, View
from games.engine.choices import choices
from games.engine.wording import coppers, told

RAISES = (1, 5, 10)

_HOW = {
    "recruit": "The top card of the crew deck joins your Crew.",
    "steal": "Take the Bounty, face up. Nobody can cancel this.",
    "bribe": "See the top two crew cards. Keep one, and the other goes under the deck.",
    "duel": "Tap a rival's Captain. The lower Captain is out, and both if they are equal.",
    "turncoat": "Tap a rival's Crew card, and it joins yours.",
    "mutiny": "Tap any Crew card to make it Captain. Or tap one of yours as a gift, then a card of whoever gets it.",
    "peek": "Tap two face-down cards to see them: Captains, Crew or the top of a deck.",
}
_NO_TARGET = {
    "recruit": "The crew deck is empty.",
    "bribe": "The crew deck is empty.",
    "turncoat": "No rival has any Crew to take.",
    "mutiny": "Nobody has any Crew to mutiny.",
}
_WAITING = {
    "captain": "{turn} is choosing a Captain",
    "turn": "{turn}'s turn",
    "answer": "{bounty} may cancel with the Bounty",
    "bribe": "{turn} is choosing a card to bribe",
}
_ASKED = {
    "antes": "Raise your ante?",
    "captain": "Choose your Captain",
    "turn": "Your turn",
    "answer": "Cancel it with your Bounty?",
    "bribe": "Keep one for your Crew",
}


@dataclass(frozen=True)
class Card:
    place: str
    number: int
    face: str
    aimed_at: bool
    wins: bool


@dataclass(frozen=True)
class Hand:
    player: Player
    cards: list[Card]


@dataclass(frozen=True)
class Play:
    """One of the three things to do on a turn. Recruit has no card."""

    verb: str
    card: str
    effect: str
    how: str
    barred: str


@dataclass(frozen=True)
class Layout:
    headline: str
    rivals: list[Hand]
    own: Hand | None
    antes: list[tuple[Player, bool]]
    """The largest first, each with whether it is large enough to play."""
    raises: list[tuple[str, str]]
    plays: list[Play]
    choices: str
    latest: list[str]
    verdict: str


def layout_of(view: View, moves: Sequence[str], names: Sequence[str]) -> Layout:
    after = 0 if view.seat is None else view.seat + 1
    hands = [_hand(view, player) for player in (*view.players[after:], *view.players[:after]) if player.dealt_in]
    own = next((hand for hand in hands if hand.player.seat == view.seat), None)
    return Layout(
        headline=told(_headline(view, bool(moves)), names),
        rivals=[hand for hand in hands if hand is not own],
        own=own,
        antes=[(view.players[seat], rank < MOST_PLAYERS) for rank, seat in enumerate(view.ante_order)],
        raises=_raises(view) if moves and view.phase == "antes" else [],
        plays=_plays(view, moves) if moves and view.phase == "turn" else [],
        choices=choices(_labels(view, moves), names),
        latest=[told(event.text, names) for event in view.latest],
        verdict=told(_verdict(view), names),
    )


def _hand(view: View, player: Player) -> Hand:
    aim, winning = view.announced.split(), _winning_faces(view, player)
    spots = [places.place_of(player.seat, number) for number in range(len(player.faces))]
    cards = enumerate(zip(spots, player.faces, strict=True))
    return Hand(player, [Card(place, number, face, place in aim, face in winning) for number, (place, face) in cards])


def _winning_faces(view: View, player: Player) -> set[str]:
    if not view.result or player.seat not in view.result.winners:
        return set()
    return set(RUN) if view.result.way == "the run" else {face for face in player.faces if player.faces.count(face) > 2}


def _headline(view: View, asked: bool) -> str:
    if view.result:
        winners = view.result.winners
        return "Nobody wins" if not winners else "You win the pot" if view.seat in winners else f"{{{winners[0]}}} wins"
    if asked:
        return _ASKED[view.phase]
    return _WAITING.get(view.phase, "The antes are open").format(turn=f"{{{view.turn}}}", bounty=f"{{{view.bounty}}}")


def _verdict(view: View) -> str:
    if not view.result:
        return ""
    if not view.result.winners:
        return "The last two Captains fell together, so the antes go back."
    winner = view.players[view.result.winners[0]]
    how = {
        "three of a kind": f"holds three of a kind, {', '.join(sorted(_winning_faces(view, winner)) * 3)},",
        "the run": "holds the run, 2 to 7,",
        "last Captain standing": "is the last Captain standing,",
    }[view.result.way]
    return f"{{{winner.seat}}} {how} and takes the pot of {coppers(view.result.pot)}."


def _raises(view: View) -> list[tuple[str, str]]:
    assert view.seat is not None
    ante, leader = view.players[view.seat].ante, view.players[view.ante_order[0]]
    offers = [(ante + step, f"+{step}") for step in RAISES]
    if leader.seat != view.seat:
        offers.append((leader.ante + 1, f"Lead with {leader.ante + 1}"))
    return [(f"ante {amount}", label) for amount, label in offers if amount <= PURSE]


def _plays(view: View, moves: Sequence[str]) -> list[Play]:
    possible = {move.split()[0] for move in moves}
    plays = [*((card, *ACTIONS[card]) for card in view.drawn), ("", "recruit", "Add the top crew card to your Crew")]
    return [
        Play(verb, card, effect, _HOW[verb], "" if verb in possible else _NO_TARGET[verb])
        for card, verb, effect in plays
    ]


def _labels(view: View, moves: Sequence[str]) -> dict[str, str]:
    if view.phase in ("captain", "bribe"):
        return {move: f"Keep {a_card(face)}" for move, face in zip(moves, view.offered, strict=False)}
    if view.phase != "turn":
        return {}
    return {move: move_label(view, *move.split()) for move in moves}


def move_label(view: View, verb: str, *aim: str) -> str:
    label = actions.purpose(verb, list(aim)).replace(f"{{{view.seat}}}'s", "your")
    if verb == "mutiny" and places.read(aim[-1])[0] == view.seat:
        label = label.replace("their", "your")
    return label[0].upper() + label[1:]

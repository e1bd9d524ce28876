"""A seat's view, arranged and worded for its board."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.archers import wagers
from games.archers.cards import COURTS, RANKS, card_name, rank_of
from games.archers.finish import BOOTY_TO_WIN
from games.archers.news import latest_arrows
from games.archers.state import Arrow
from games.archers.view import Player, View
from games.archers.wagers import ORDINALS, POOLS, Bet, Bettor
from games.engine import EVERYONE
from games.engine.choices import choices
from games.engine.wording import coppers, told

_ASKED = {
    "wagers": "Place your bets",
    "shoot": "You are the archer",
    "answer": "{archer} shoots at you",
    "loot": "A hit! Choose your booty",
}
_WAITING = {
    "wagers": "Betting is open",
    "shoot": "{archer} is taking aim",
    "answer": "{target} must answer",
    "loot": "{archer} is choosing booty",
}


@dataclass(frozen=True)
class Face:
    code: str
    name: str
    rank: int
    court: str
    title: list[str]
    """The rank's name in lines that fit the card."""
    figure: str


@dataclass(frozen=True)
class Tile:
    player: Player
    role: str
    slots: list[bool]
    """The five places of the booty, and which are filled."""
    backed: int


@dataclass(frozen=True)
class Wager:
    bet: Bet
    bettor: str
    on: str
    right: bool
    paid: int


@dataclass(frozen=True)
class Pool:
    place: str
    total: int
    wagers: list[Wager]
    returned: bool


@dataclass(frozen=True)
class Layout:
    headline: str
    tiles: list[Tile]
    faces: dict[str, Face]
    flight: str
    betting: bool
    places: tuple[str, ...]
    stakes: tuple[int, ...]
    purse: int
    purses: dict[Bettor, int]
    """What is left to those who have bet."""
    pools: list[Pool]
    standings: list[tuple[str, Player, int]]
    """Each place, its player and the sum of their booty."""
    takings: list[tuple[str, int]]
    choices: str
    verdict: str = ""
    arrows: Sequence[tuple[str, bool]] = ()
    """The news, and whether each line is about the viewer."""


def _face(court: str, rank: int) -> Face:
    code, name = f"{rank}{court}", RANKS[rank - 1]
    figure = "warrior" if name.startswith("Warrior") else name.split()[0].lower()
    return Face(code, card_name(code), rank, court, name.split(" ", 1), figure)


FACES = {face.code: face for face in (_face(court, rank + 1) for court in COURTS for rank in range(len(RANKS)))}


def layout_of(view: View, moves: Sequence[str], names: Sequence[str]) -> Layout:
    pools = wagers.pools(len(view.players))
    return Layout(
        headline=told(_headline(view, asked=bool(moves) and view.seat is not None), names),
        tiles=[_tile(view, player) for player in view.players],
        faces=FACES,
        flight=told(_flight(view.arrow, view.seat), names) if view.arrow else "",
        betting=any(move.startswith("bet") for move in moves),
        places=POOLS if len(pools) > 1 else (),
        stakes=wagers.STAKES,
        purse=wagers.PURSE,
        purses={bet.bettor: wagers.purse_left(view.bets, bet.bettor) for bet in view.bets},
        pools=[pool for place in pools if (pool := _pool(view, place, names)).wagers],
        standings=_standings(view),
        takings=_takings(view, names),
        verdict=told(_verdict(view), names),
        arrows=[(told(line.text, names), line.audience is not EVERYONE) for line in latest_arrows(view)],
        choices=choices({move: move_label(view, move) for move in moves if move != "ready"}, names),
    )


def _headline(view: View, asked: bool) -> str:
    if view.result:
        return "You win" if view.seat in view.result.winners else f"{{{view.result.winners[0]}}} wins"
    target = view.arrow.target if view.arrow else None
    return (_ASKED if asked else _WAITING)[view.phase].format(archer=f"{{{view.archer}}}", target=f"{{{target}}}")


def _verdict(view: View) -> str:
    """The arrow that ended the game."""
    if not view.result or not (arrow := view.arrow):
        return ""
    hit = f"{{{arrow.archer}}}’s {rank_of(arrow.shot)} beat {{{arrow.target}}}’s {rank_of(arrow.answer)}"
    return f"{hit}, and won a fifth booty card."


def _tile(view: View, player: Player) -> Tile:
    role = "Archer" if player.seat == view.archer else ""
    if view.phase == "wagers":
        role = "Ready" if player.ready else "Betting"
    elif view.phase == "answer" and view.arrow and view.arrow.target == player.seat:
        role = "Target"
    backed = sum(bet.stake for bet in view.bets if bet.on == player.seat)
    return Tile(player, role, [slot < len(player.booty) for slot in range(BOOTY_TO_WIN)], backed)


def _flight(arrow: Arrow, viewer: int | None) -> str:
    archer = "You" if arrow.archer == viewer else f"{{{arrow.archer}}}"
    target, whose = ("you", "your") if arrow.target == viewer else (f"{{{arrow.target}}}", "their")
    if not arrow.answer:
        return f"{archer} shot at {target}"
    if rank_of(arrow.shot) > rank_of(arrow.answer):
        return f"{archer} hit {target}, and won {whose} face-down card"
    if rank_of(arrow.shot) < rank_of(arrow.answer):
        return f"{archer} missed, so {target} took the bow"
    return f"{archer} and {target} tied, and swapped face-down cards"


def _name(view: View, bettor: Bettor, names: Sequence[str]) -> str:
    return names[bettor] if isinstance(bettor, int) else view.onlookers[bettor]


def _pool(view: View, place: int, names: Sequence[str]) -> Pool:
    result = view.result
    made = [
        Wager(
            bet=bet,
            bettor=_name(view, bet.bettor, names),
            on=names[bet.on],
            right=result is not None and wagers.is_right(bet, result.places),
            paid=result.payouts[number] if result else 0,
        )
        for number, bet in enumerate(view.bets)
        if bet.place == place
    ]
    returned = result is not None and not any(wager.right for wager in made)
    return Pool(ORDINALS[place], sum(wager.bet.stake for wager in made), made, returned)


def _standings(view: View) -> list[tuple[str, Player, int]]:
    if not (result := view.result):
        return []
    ranked = sorted(view.players, key=lambda player: result.places[player.seat])
    return [(ORDINALS[result.places[player.seat]], player, result.booty_sums[player.seat]) for player in ranked]


def _takings(view: View, names: Sequence[str]) -> list[tuple[str, int]]:
    net = wagers.winnings(view.bets, view.result.payouts) if view.result else {}
    return [(_name(view, bettor, names), net[bettor]) for bettor in sorted(net, key=lambda bettor: -net[bettor])]


def move_label(view: View, move: str) -> str:
    match move.split():
        case ["shoot", card, target]:
            return f"Shoot the {rank_of(card)} at {{{target}}}"
        case ["answer", card] if view.arrow:
            lead = rank_of(card) - rank_of(view.arrow.shot)
            return f"Answer with the {rank_of(card)} and {'win' if lead > 0 else 'lose' if lead else 'tie'}"
        case ["keep"]:
            return f"Put the {rank_of(view.won)} in your booty"
        case ["lay", card]:
            taken = "" if card == view.won else f", and take the {rank_of(view.won)} into your hand"
            return f"Lay the {rank_of(card)} face down{taken}"
    place, on, stake = wagers.read(move)
    return f"Bet {coppers(stake)} on {{{on}}} to come {ORDINALS[place]}"

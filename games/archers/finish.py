"""The places and the payout, once someone has a full booty."""

from collections.abc import Sequence

from games.archers import wagers
from games.archers.cards import card_name, rank_of
from games.archers.state import Result, State
from games.engine import EVERYONE, Event
from games.engine.contract import places_by
from games.engine.wording import coppers

BOOTY_TO_WIN = 5


def places_of(booties: Sequence[Sequence[int]]) -> tuple[int, ...]:
    """From the ranks in each seat's booty: by size, then by sum, and shared if still level."""
    return places_by([(len(booty), sum(booty)) for booty in booties])


def end(state: State) -> list[Event]:
    booties = [[rank_of(card.face) for card in player.booty] for player in state.players]
    places = places_of(booties)
    paid = wagers.payouts(state.bets, places)
    net = wagers.winnings(state.bets, paid)
    state.phase = "over"
    state.result = Result(
        winners=(state.archer,),
        places=places,
        booty_sums=tuple(map(sum, booties)),
        payouts=paid,
        winnings=tuple(net.get(seat, 0) for seat in range(len(booties))),
        onlooker_winnings=tuple((key, net[key]) for key in state.onlookers),
    )
    ranking = sorted(range(len(booties)), key=places.__getitem__)
    told = [
        *(f"{{{seat}}} comes {wagers.ORDINALS[places[seat]]} with {_shown(state, seat)}." for seat in ranking),
        *(_settled(wagers.in_log(bettor, state.onlookers), amount) for bettor, amount in net.items() if amount),
        f"{{{state.archer}}} wins with five booty cards.",
    ]
    return [Event(EVERYONE, text) for text in told]


def _shown(state: State, seat: int) -> str:
    return ", ".join(card_name(card.face) for card in state.players[seat].booty) or "no booty"


def _settled(bettor: str, amount: int) -> str:
    return f"{bettor} {'gains' if amount > 0 else 'loses'} {coppers(abs(amount))} on the wagers."

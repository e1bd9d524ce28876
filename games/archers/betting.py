"""The wagering that opens a game."""

from games.archers import wagers
from games.archers.state import State
from games.archers.wagers import ORDINALS, Bet, Bettor
from games.engine import EVERYONE, Event
from games.engine.wording import coppers


def moves(state: State, bettor: Bettor) -> list[str]:
    if state.arrow:
        return []
    return list(wagers.affordable(len(state.players), wagers.purse_left(state.bets, bettor)))


def bet(state: State, bettor: Bettor, move: str) -> list[Event]:
    place, on, stake = wagers.read(move)
    state.bets.append(Bet(bettor, place, on, stake))
    who = wagers.in_log(bettor, state.onlookers)
    return [Event(EVERYONE, f"{who} bets {coppers(stake)} on {{{on}}} to come {ORDINALS[place]}.")]


def ready(state: State, seat: int) -> list[Event]:
    state.players[seat].ready = True
    events = [Event(EVERYONE, f"{{{seat}}} is ready.")]
    if all(player.ready for player in state.players):
        state.phase = "shoot"
        events.append(Event(EVERYONE, f"{{{state.archer}}} shoots first."))
    return events

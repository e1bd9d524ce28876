"""The antes, which decide who plays and who starts, and the pot that they make."""

from games.crosshair.cards import Way, a_card
from games.crosshair.state import Result, State
from games.engine import EVERYONE, Event, only
from games.engine.wording import coppers

PURSE = 100
MOST_PLAYERS = 5


def moves(state: State, seat: int) -> list[str]:
    return ["done", *(f"ante {amount}" for amount in range(state.players[seat].ante + 1, PURSE + 1))]


def raise_to(state: State, seat: int, amount: int) -> list[Event]:
    players = state.players
    ahead = state.ante_order[: state.ante_order.index(seat)]
    overtaken = [other for other in ahead if players[other].ante < amount]
    for other in overtaken:
        players[other].done_raising = False
    players[seat].ante = amount
    players[seat].done_raising = amount == PURSE
    # The sort is stable, which keeps the first of equal antes in front.
    state.ante_order.sort(key=lambda other: -players[other].ante)
    return [Event(EVERYONE, f"{{{seat}}} raises to {coppers(amount)}."), *_deal_when_all_are_done(state)]


def stand(state: State, seat: int) -> list[Event]:
    player = state.players[seat]
    player.done_raising = True
    return [Event(EVERYONE, f"{{{seat}}} stands at {coppers(player.ante)}."), *_deal_when_all_are_done(state)]


def pot(state: State) -> int:
    return sum(state.players[seat].ante for seat in state.ante_order[:MOST_PLAYERS])


def pay(state: State, winner: int | None, way: Way) -> Result:
    if winner is None:
        return Result(winners=(), way=way, pot=pot(state), winnings=(0,) * len(state.players))
    winnings = [-player.ante if player.dealt_in else 0 for player in state.players]
    winnings[winner] += pot(state)
    return Result(winners=(winner,), way=way, pot=pot(state), winnings=tuple(winnings))


def _deal_when_all_are_done(state: State) -> list[Event]:
    if not all(player.done_raising for player in state.players):
        return []
    events = []
    for seat in state.ante_order[MOST_PLAYERS:]:
        state.players[seat].dealt_in = False
        events.append(Event(EVERYONE, f"{{{seat}}} is not among the five largest antes, and gets theirs back."))
    first, *others = state.ante_order[:MOST_PLAYERS]
    events.append(Event(EVERYONE, f"The pot is {coppers(pot(state))}. {{{first}}} takes the Bounty and goes first."))
    for seat in sorted(others):
        state.join(seat, state.crew_deck.pop(0))
        events.append(Event(only(seat), f"Your Captain is {a_card(state.players[seat].cards[0].face)}."))
    state.phase, state.turn, state.bounty = "captain", first, first
    return [*events, offer_two(state)]


def offer_two(state: State) -> Event:
    state.offered, state.crew_deck = state.crew_deck[:2], state.crew_deck[2:]
    for card in state.offered:
        card.show(state.turn)
    return Event(only(state.turn), f"You may keep {' or '.join(a_card(card.face) for card in state.offered)}.")

"""A turn from the draw to the discard, the Bounty's answer in between, and the end of the game."""

from games.crosshair import actions, antes
from games.crosshair.cards import ACTIONS, Way, a_card, winning_hand
from games.crosshair.state import State
from games.engine import EVERYONE, Event, Shuffler, only
from games.engine.memory import FaceDown
from games.engine.wording import coppers


def action_deck(shuffler: Shuffler) -> list[FaceDown]:
    return [FaceDown(card) for card in shuffler.shuffled(list(ACTIONS))]


def keep(state: State, which: int) -> list[Event]:
    """Keep one of two cards, as the first Captain or after a Bribe."""
    seat = state.turn
    for card in state.offered:
        card.move_in_secret(seat)
    kept = state.offered.pop(which)
    state.join(seat, kept)
    state.crew_deck.append(state.offered.pop())
    events = [
        Event(EVERYONE, f"{{{seat}}} keeps one card and puts the other under the deck."),
        Event(only(seat), f"You keep {a_card(kept.face)}."),
    ]
    return events + (_begin(state, seat) if state.phase == "captain" else _finish(state))


def announce(state: State, move: str) -> list[Event]:
    state.announced = move
    events = [Event(EVERYONE, actions.announcement(state.turn, move))]
    state.latest = list(events)
    if move != "steal" and state.bounty_up and state.bounty not in (None, state.turn):
        state.phase = "answer"
        return events
    return events + _resolve(state)


def allow(state: State) -> list[Event]:
    return [Event(EVERYONE, f"{{{state.bounty}}} allows it."), *_resolve(state)]


def cancel(state: State) -> list[Event]:
    told = f"{{{state.bounty}}} cancels it with the Bounty, which goes face down to {{{state.turn}}}."
    state.bounty, state.bounty_up = state.turn, False
    state.latest.append(Event(EVERYONE, told))
    return [state.latest[-1], *_finish(state)]


def _resolve(state: State) -> list[Event]:
    events = actions.resolve(state, state.announced)
    if state.offered:
        return events
    state.latest += events
    return events + _finish(state)


def _begin(state: State, seat: int) -> list[Event]:
    state.phase, state.turn = "turn", seat
    events = []
    if state.bounty == seat and not state.bounty_up:
        state.bounty_up = True
        events.append(Event(EVERYONE, f"{{{seat}}} turns the Bounty face up."))
    first, second = state.drawn = [state.action_deck.pop(0), state.action_deck.pop(0)]
    first.show(seat)
    second.show(seat)
    return [*events, Event(only(seat), f"You draw the {first.face} and the {second.face}.")]


def _finish(state: State) -> list[Event]:
    first, second = (card.face for card in state.drawn)
    state.discards += [first, second]
    state.drawn, state.announced = [], ""
    events = [Event(EVERYONE, f"{{{state.turn}}} discards the {first} and the {second}.")]
    if ending := _ending(state):
        return events + _end(state, *ending)
    if not state.action_deck:
        state.action_deck, state.discards = action_deck(state.shuffler), []
        events.append(Event(EVERYONE, "The six action cards are shuffled."))
    return events + _begin(state, next(seat for seat in state.standing if seat != state.turn))


def _ending(state: State) -> tuple[int | None, Way] | None:
    standing = state.standing
    if not standing:
        return None, "nobody standing"
    if len(standing) == 1:
        return standing[0], "last Captain standing"
    for seat in standing:
        if way := winning_hand([card.face for card in state.players[seat].cards]):
            return seat, way
    return None


def _end(state: State, winner: int | None, way: Way) -> list[Event]:
    state.phase, state.result = "over", antes.pay(state, winner, way)
    if winner is None:
        return [Event(EVERYONE, "No Captain is left standing. Nobody wins, and the antes go back.")]
    hands = {seat: ", ".join(card.face for card in state.players[seat].cards) for seat in state.standing}
    how = f"is the {way}" if way == "last Captain standing" else f"holds {way}"
    return [
        *(Event(EVERYONE, f"{{{seat}}} shows {hand}.") for seat, hand in hands.items()),
        Event(EVERYONE, f"{{{winner}}} {how}, and wins the pot of {coppers(state.result.pot)}."),
    ]

"""An arrow, its answer, and the archer's choice after a hit."""

from msgspec.structs import replace

from games.archers import finish
from games.archers.cards import card_name, rank_of
from games.archers.state import Arrow, State
from games.engine import EVERYONE, Event, only
from games.engine.memory import FaceDown


def shoot(state: State, card: str, target: int) -> list[Event]:
    state.players[state.archer].hand.remove(card)
    state.phase, state.arrow = "answer", Arrow(state.archer, target, card)
    return [Event(EVERYONE, f"{{{state.archer}}} shoots the {card_name(card)} at {{{target}}}.")]


def answer(state: State, card: str) -> list[Event]:
    assert state.arrow
    arrow = state.arrow = replace(state.arrow, answer=card)
    state.players[arrow.target].hand.remove(card)
    state.discards += [arrow.shot, card]
    state.answered.append(arrow)
    events = [Event(EVERYONE, f"{{{arrow.target}}} answers with the {card_name(card)}.")]
    for seat in (arrow.archer, arrow.target):
        drawn = _draw(state, events)
        state.players[seat].hand.append(drawn)
        events.append(Event(only(seat), f"You draw the {card_name(drawn)}."))
    if rank_of(arrow.shot) > rank_of(card):
        return events + _hit(state, arrow)
    return events + (_miss(state, arrow) if rank_of(arrow.shot) < rank_of(card) else _tie(state, arrow))


def _draw(state: State, events: list[Event]) -> str:
    if not state.deck:
        state.deck, state.discards = state.shuffler.shuffled(state.discards), []
        events.append(Event(EVERYONE, "The discards are shuffled into a new deck."))
    return state.deck.pop(0)


def _hit(state: State, arrow: Arrow) -> list[Event]:
    target = state.players[arrow.target]
    state.phase, state.won = "loot", target.face_down
    state.won.show(arrow.archer)
    events = [
        Event(EVERYONE, f"A hit: {{{arrow.archer}}} takes {{{arrow.target}}}'s face-down card."),
        Event(only(arrow.archer), f"You have won the {card_name(state.won.face)}."),
    ]
    target.face_down = FaceDown(_draw(state, events))
    return events


def _miss(state: State, arrow: Arrow) -> list[Event]:
    state.phase, state.archer = "shoot", arrow.target
    return [Event(EVERYONE, f"A miss: {{{arrow.target}}} is the archer now.")]


def _tie(state: State, arrow: Arrow) -> list[Event]:
    archer, target = state.players[arrow.archer], state.players[arrow.target]
    archer.face_down, target.face_down = target.face_down, archer.face_down
    state.phase, state.archer = "shoot", state.left_of(arrow.archer)
    swap = f"{{{arrow.archer}}} and {{{arrow.target}}} swap face-down cards unseen"
    return [Event(EVERYONE, f"A tie: {swap}, and {{{state.archer}}} is the archer now.")]


def loot(state: State, laid: str | None) -> list[Event]:
    """Add a card to the booty: the won card, or the face-down one if the won card or a hand card is laid for it."""
    seat, player, won = state.archer, state.players[state.archer], state.won
    assert won
    won.move_in_secret(seat)
    player.face_down.move_in_secret(seat)
    if laid is None:
        player.booty.append(won)
        told = f"You put the {card_name(won.face)} in your booty."
    else:
        player.booty.append(player.face_down)
        player.face_down = FaceDown(laid, seen_by=(seat,))
        if laid != won.face:
            player.hand[player.hand.index(laid)] = won.face
        told = f"You put your face-down card in your booty, and lay the {card_name(laid)} in its place."
    state.won = None
    events = [Event(only(seat), told), Event(EVERYONE, f"{{{seat}}} has {len(player.booty)} of 5 booty cards.")]
    if len(player.booty) == finish.BOOTY_TO_WIN:
        return events + finish.end(state)
    state.phase, state.archer = "shoot", seat if state.winner_shoots_again else state.left_of(seat)
    return events

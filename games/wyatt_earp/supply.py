"""Drawing and shooting: the two ways that cards leave the supply."""

from games.engine import EVERYONE, Event, only
from games.wyatt_earp.cards import CARDS, OUTLAWS
from games.wyatt_earp.state import Shot, State


def take(state: State, card: str) -> None:
    state.hands[state.turn].append(card)
    state.drawn.append(card)


def take_openly(state: State, card: str) -> None:
    take(state, card)
    state.seen_in_hand.setdefault(state.turn, []).append(card)


def draw_two(state: State, log: list[Event]) -> None:
    names = []
    for _ in range(2):
        restock(state, log)
        if state.supply:
            card = state.supply.pop()
            take(state, card)
            names.append(CARDS[card].name)
    count = "two cards from" if len(names) == 2 else "the last card of"
    log.append(Event(EVERYONE, f"{{{state.turn}}} draws {count} the supply."))
    log.append(Event(only(state.turn), f"You draw {' and '.join(names)}."))


def shoot(state: State, seat: int, card: str, log: list[Event]) -> bool:
    turned = state.supply.pop()
    state.discards.append(turned)
    hit = turned in OUTLAWS
    earlier = state.shots if state.phase == "answer" else []
    state.shots = [*earlier, Shot(seat, card, turned, hit)]
    log.append(Event(EVERYONE, f"The shot turns up {CARDS[turned].name}: a {'hit' if hit else 'miss'}."))
    return hit


def restock(state: State, log: list[Event]) -> None:
    """Renew an empty supply, which is done once a round."""
    if not state.supply and not state.restocked:
        state.reshuffled = sorted(state.discards)
        state.supply, state.discards = state.shuffler.shuffled(state.discards), []
        state.restocked = True
        log.append(Event(EVERYONE, "The supply is empty, so the discards are shuffled into a new one."))

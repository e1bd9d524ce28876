"""A turn: draw, play, discard."""

from games.engine import EVERYONE, Event
from games.engine.wording import counted
from games.wyatt_earp.cards import CARDS, OUTLAWS, dollars, reward_for_laying
from games.wyatt_earp.rounds import begin_turn, end_round, finish_reading
from games.wyatt_earp.sheriff import answer_hideout, play_sheriff_card
from games.wyatt_earp.state import State
from games.wyatt_earp.supply import draw_two, restock, take_openly


def apply(state: State, seat: int, move: str) -> list[Event]:
    log: list[Event] = []
    match move.split():
        case ["draw", pile]:
            _draw(state, pile, log)
        case ["discard", card]:
            _discard(state, card, log)
        case ["lay", outlaw, count]:
            state.idle_turns = 0
            _lay(state, outlaw, int(count), log)
        case ["answer" | "accept" as reply]:
            _reply_to_hideout(state, reply, log)
        case ["ready"]:
            finish_reading(state, seat, log)
        case [card, *use]:
            state.idle_turns = 0
            play_sheriff_card(state, card, use, log)
    if not state.supply and not state.reckoning:
        restock(state, log)
        if not state.supply:
            end_round(state, "supply", seat, log)
    return log


def _draw(state: State, pile: str, log: list[Event]) -> None:
    state.phase = "play"
    if state.shots and state.shots[0].seat == state.turn:
        state.shots = []  # A whole lap has seen them.
    if pile == "supply":
        state.idle_turns = 0
        draw_two(state, log)
    else:
        state.idle_turns += 1
        card = state.discards.pop()
        take_openly(state, card)
        log.append(Event(EVERYONE, f"{{{state.turn}}} takes the top discard, {CARDS[card].name}."))


def _lay(state: State, outlaw: str, count: int, log: list[Event]) -> None:
    for _ in range(count):
        state.part_with(state.turn, outlaw)
    state.groups[state.turn].setdefault(outlaw, []).extend([outlaw] * count)
    state.rewards[outlaw] += reward_for_laying(count)
    if outlaw in state.opened:
        told = "lays " + counted(count, f"{OUTLAWS[outlaw]} card")
    else:
        state.opened.append(outlaw)
        told = f"opens {OUTLAWS[outlaw]} with {count} cards"
    rise = f", and the reward rises to {dollars(state.rewards[outlaw])}" if count > 1 else ""
    log.append(Event(EVERYONE, f"{{{state.turn}}} {told}{rise}."))


def _reply_to_hideout(state: State, reply: str, log: list[Event]) -> None:
    assert state.hidden
    if reply == "answer":
        answer_hideout(state, state.hidden, log)
    else:
        log.append(Event(EVERYONE, f"{{{state.hidden.seat}}} lets the Hideout stand."))
    state.phase, state.hidden = "play", None


def _discard(state: State, card: str, log: list[Event]) -> None:
    seat = state.turn
    state.part_with(seat, card)
    state.open_at_discard[seat] = len(state.opened)
    state.discards.append(card)
    log.append(Event(EVERYONE, f"{{{seat}}} discards {CARDS[card].name}."))
    if not state.hands[seat]:
        end_round(state, "went-out", seat, log)
    elif [] in state.hands:
        end_round(state, "empty-handed", state.hands.index([]), log)
    else:
        begin_turn(state, after=seat)

"""The deal that begins a round and the payout that ends it."""

from collections.abc import Sequence

from games.engine import EVERYONE, Event
from games.engine.wording import seats_named
from games.wyatt_earp.cards import CARDS, DECK, OUTLAWS, THOUSAND, capture_points, dollars
from games.wyatt_earp.payout import Payout, divide
from games.wyatt_earp.state import Ending, Reckoning, State

HAND_SIZE = 10
TO_WIN = 25_000

_ENDINGS: dict[Ending, str] = {
    "went-out": "{seat} has discarded their last card",
    "empty-handed": "{seat} has been left with no cards",
    "supply": "the supply has run out for the second time",
}


def deal(state: State, log: list[Event]) -> None:
    state.round += 1
    for outlaw in OUTLAWS:
        state.rewards[outlaw] += THOUSAND
    cards = state.shuffler.shuffled(DECK)
    state.hands = [[cards.pop() for _ in range(HAND_SIZE)] for _ in range(state.seats)]
    state.groups = [{} for _ in range(state.seats)]
    state.discards, state.supply = [cards.pop()], cards
    state.opened, state.shots, state.reckoning = [], [], None
    state.restocked, state.idle_turns = False, 0
    state.seen_in_hand, state.open_at_discard, state.reshuffled = {}, {}, []
    begin_turn(state, after=state.dealer)
    dealing = f"{{{state.dealer}}} deals and turns up {CARDS[state.discards[-1]].name}"
    log.append(Event(EVERYONE, f"Round {state.round}: {dealing}. Every poster gains $1,000."))


def begin_turn(state: State, after: int) -> None:
    state.phase, state.turn = "draw", (after + 1) % state.seats
    state.drawn, state.sheriff_played = [], False


def end_round(state: State, ending: Ending, seat: int, log: list[Event]) -> None:
    log.append(Event(EVERYONE, told_ending(ending, seat)))
    payouts = tuple(_pay(state, outlaw, log) for outlaw in OUTLAWS)
    state.reckoning, state.hidden, state.drawn = Reckoning(ending, seat, payouts), None, []
    if max(state.money) < TO_WIN and state.round != state.last_round:
        state.phase, state.reading = "payout", list(range(state.seats))
        return
    state.phase = "over"
    log.append(Event(EVERYONE, f"{told_win(state.money)}."))


def finish_reading(state: State, seat: int, log: list[Event]) -> None:
    state.reading.remove(seat)
    log.append(Event(EVERYONE, f"{{{seat}}} is ready for the next round."))
    if not state.reading:
        state.dealer = (state.dealer + 1) % state.seats
        deal(state, log)


def richest(money: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, held in enumerate(money) if held == max(money))


def told_ending(ending: Ending, seat: int) -> str:
    return f"The round is over: {_ENDINGS[ending].format(seat=seats_named([seat]))}."


def told_win(money: Sequence[int]) -> str:
    winners = richest(money)
    return f"{seats_named(winners)} {'wins' if len(winners) == 1 else 'share the win'} with {dollars(max(money))}"


def _pay(state: State, outlaw: str, log: list[Event]) -> Payout:
    points = [capture_points(groups.get(outlaw, ())) for groups in state.groups]
    payout = divide(outlaw, state.rewards[outlaw], points)
    state.rewards[outlaw] = payout.stays
    parts = []
    for seat in range(state.seats):
        if paid := payout.paid_to(seat):
            state.money[seat] += paid
            parts.append(f"{{{seat}}} takes {dollars(paid)}")
    if payout.stays:
        parts.append(f"{dollars(payout.stays)} stays on the poster")
    fate = "gets away" if payout.verdict == "at-large" else "is captured"
    log.append(Event(EVERYONE, f"{OUTLAWS[outlaw]} {fate}: {', '.join(parts)}."))
    return payout

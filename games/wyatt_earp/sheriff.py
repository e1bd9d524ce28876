"""What each sheriff card does."""

from games.engine import EVERYONE, Event
from games.wyatt_earp.cards import CARDS, EARP, FASTEST_GUN, HIDEOUT, MOST_WANTED, OUTLAWS, PHOTOS, dollars
from games.wyatt_earp.state import State, Target
from games.wyatt_earp.supply import draw_two, shoot, take_openly


def play_sheriff_card(state: State, card: str, use: list[str], log: list[Event]) -> None:
    state.part_with(state.turn, card)
    state.sheriff_played = True
    stays_on_table = False
    match [card, *use]:
        case [photo]:
            log.append(Event(EVERYONE, f"{{{state.turn}}} plays the {CARDS[photo].name}."))
            _add_to_group(state, photo, PHOTOS[photo], log)
            stays_on_table = True
        case ["most-wanted", "ask", outlaw]:
            _ask(state, outlaw, log)
        case ["most-wanted", "rob", victim, outlaw]:
            _rob(state, int(victim), outlaw, log)
        case ["hideout", victim, outlaw]:
            stays_on_table = _hide(state, int(victim), outlaw, log)
        case ["earp", "draw"]:
            log.append(Event(EVERYONE, f"{{{state.turn}}} plays Wyatt Earp to draw."))
            draw_two(state, log)
        case ["earp", "take", wanted]:
            _take_from_discards(state, wanted, log)
        case ["earp", "lift", outlaw]:
            _lift(state, state.turn, outlaw, log)
        case [deed, outlaw]:
            stays_on_table = _pin_deed(state, deed, outlaw, log)
    if not stays_on_table:
        state.discards.append(card)


def answer_hideout(state: State, hidden: Target, log: list[Event]) -> None:
    state.part_with(hidden.seat, EARP)
    _lift(state, hidden.seat, hidden.outlaw, log)
    state.discards.append(EARP)


def _add_to_group(state: State, card: str, outlaw: str, log: list[Event]) -> None:
    state.groups[state.turn].setdefault(outlaw, []).append(card)
    state.rewards[outlaw] += CARDS[card].reward
    log.append(Event(EVERYONE, f"The reward for {OUTLAWS[outlaw]} rises to {dollars(state.rewards[outlaw])}."))


def _remove_from_group(state: State, seat: int, outlaw: str, card: str) -> None:
    group = state.groups[seat][outlaw]
    group.remove(card)
    if not group:
        del state.groups[seat][outlaw]


def _pin_deed(state: State, deed: str, outlaw: str, log: list[Event]) -> bool:
    log.append(Event(EVERYONE, f"{{{state.turn}}} plays {CARDS[deed].name} on {OUTLAWS[outlaw]}."))
    if not shoot(state, state.turn, deed, log):
        return False
    if deed == FASTEST_GUN:
        _discard_fastest_gun(state, log)
    _add_to_group(state, deed, outlaw, log)
    return True


def _discard_fastest_gun(state: State, log: list[Event]) -> None:
    for seat, groups in enumerate(state.groups):
        for outlaw, group in groups.items():
            if FASTEST_GUN in group:
                _remove_from_group(state, seat, outlaw, FASTEST_GUN)
                state.discards.append(FASTEST_GUN)
                log.append(Event(EVERYONE, f"{{{seat}}} loses the earlier Fastest Gun, on {OUTLAWS[outlaw]}."))
                return


def _ask(state: State, outlaw: str, log: list[Event]) -> None:
    log.append(Event(EVERYONE, f"{{{state.turn}}} plays Most Wanted and asks for {OUTLAWS[outlaw]}."))
    for seat in state.others(state.turn):
        if outlaw in state.hands[seat]:
            state.part_with(seat, outlaw)
            take_openly(state, outlaw)
            log.append(Event(EVERYONE, f"{{{seat}}} hands one over to {{{state.turn}}}."))
            return
    log.append(Event(EVERYONE, "Nobody else holds one."))


def _rob(state: State, victim: int, outlaw: str, log: list[Event]) -> None:
    log.append(Event(EVERYONE, f"{{{state.turn}}} plays Most Wanted on {{{victim}}}’s {OUTLAWS[outlaw]} group."))
    if shoot(state, state.turn, MOST_WANTED, log):
        _remove_from_group(state, victim, outlaw, outlaw)
        take_openly(state, outlaw)
        log.append(Event(EVERYONE, f"{{{state.turn}}} takes one {OUTLAWS[outlaw]} card from {{{victim}}}’s group."))


def _hide(state: State, victim: int, outlaw: str, log: list[Event]) -> bool:
    log.append(Event(EVERYONE, f"{{{state.turn}}} plays Hideout on {{{victim}}}’s {OUTLAWS[outlaw]} group."))
    if not shoot(state, state.turn, HIDEOUT, log):
        return False
    state.groups[victim][outlaw].append(HIDEOUT)
    log.append(Event(EVERYONE, f"{{{victim}}}’s group counts for nothing until the Hideout is lifted."))
    # The victim is asked whatever they hold, so that the pause gives nothing away.
    state.phase, state.hidden = "answer", Target(victim, outlaw)
    return True


def _take_from_discards(state: State, card: str, log: list[Event]) -> None:
    topmost = max(place for place, discard in enumerate(state.discards) if discard == card)
    take_openly(state, state.discards.pop(topmost))
    log.append(Event(EVERYONE, f"{{{state.turn}}} plays Wyatt Earp and takes {CARDS[card].name} from the discards."))


def _lift(state: State, seat: int, outlaw: str, log: list[Event]) -> None:
    log.append(Event(EVERYONE, f"{{{seat}}} plays Wyatt Earp against the Hideout on {OUTLAWS[outlaw]}."))
    if shoot(state, seat, EARP, log):
        _remove_from_group(state, seat, outlaw, HIDEOUT)
        state.discards.append(HIDEOUT)
        log.append(Event(EVERYONE, "The Hideout is lifted."))

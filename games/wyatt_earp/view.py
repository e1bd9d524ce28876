"""What one seat may know."""

from collections import Counter

from msgspec import Struct

from games.wyatt_earp.cards import OUTLAWS, capture_points, in_order
from games.wyatt_earp.moves import actors
from games.wyatt_earp.state import Phase, Reckoning, Shot, State, Target


class Poster(Struct, frozen=True):
    reward: int
    opened: bool
    groups: tuple[tuple[str, ...], ...]
    """By seat, and empty for a seat that has none."""

    @property
    def points(self) -> list[int]:
        return [capture_points(group) for group in self.groups]


class View(Struct, frozen=True, kw_only=True):
    seat: int | None
    phase: Phase
    round: int
    dealer: int
    turn: int
    actors: tuple[int, ...]
    hand: tuple[str, ...]
    drawn: tuple[str, ...]
    """The cards in the hand that came this turn."""
    hand_sizes: tuple[int, ...]
    money: tuple[int, ...]
    posters: dict[str, Poster]
    supply_size: int
    restocked: bool
    discards: tuple[str, ...]
    """The top card is the last."""
    stalled: bool
    sheriff_played: bool
    shots: tuple[Shot, ...]
    hidden: Target | None
    reckoning: Reckoning | None
    last_round: int | None = None
    seen_in_hand: dict[int, tuple[str, ...]] = {}
    open_at_discard: dict[int, tuple[str, ...]] = {}
    """By seat, the outlaws that were open when it last ended a turn."""
    reshuffled: tuple[str, ...] = ()


def view_of(state: State, seat: int | None) -> View:
    hand = [] if seat is None else state.hands[seat]
    drawn = (Counter(state.drawn) & Counter(hand)).elements() if seat == state.turn else ()
    return View(
        seat=seat,
        phase=state.phase,
        round=state.round,
        dealer=state.dealer,
        turn=state.turn,
        actors=actors(state),
        hand=tuple(in_order(hand)),
        drawn=tuple(drawn),
        hand_sizes=tuple(map(len, state.hands)),
        money=tuple(state.money),
        posters={outlaw: _poster(state, outlaw) for outlaw in OUTLAWS},
        supply_size=len(state.supply),
        restocked=state.restocked,
        discards=tuple(state.discards),
        stalled=state.phase == "draw" and state.stalled,
        sheriff_played=state.sheriff_played,
        shots=tuple(state.shots),
        hidden=state.hidden,
        reckoning=state.reckoning,
        last_round=state.last_round,
        seen_in_hand={holder: tuple(cards) for holder, cards in state.seen_in_hand.items()},
        open_at_discard={holder: tuple(state.opened[:count]) for holder, count in state.open_at_discard.items()},
        reshuffled=tuple(state.reshuffled),
    )


def _poster(state: State, outlaw: str) -> Poster:
    groups = tuple([tuple(groups.get(outlaw, ())) for groups in state.groups])
    return Poster(state.rewards[outlaw], outlaw in state.opened, groups)

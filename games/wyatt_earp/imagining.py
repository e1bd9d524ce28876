"""A whole table that fits one seat's view, and what everyone has seen go into the other hands."""

from collections import Counter
from random import Random

from games.engine import Shuffler
from games.engine.shuffling import mixed
from games.wyatt_earp.cards import DECK, OUTLAWS, TO_OPEN
from games.wyatt_earp.state import IDLE_LAPS, State
from games.wyatt_earp.view import View

HOLDS_BACK = 0.05
"""How often a player is taken to have kept an outlaw card that they could have laid."""
_DECK = Counter(DECK)


def imagine(view: View, rng: Random) -> State:
    seats, posters = range(len(view.money)), view.posters
    hands = [list(view.hand if seat == view.seat else view.seen_in_hand.get(seat, ())) for seat in seats]
    groups = [{outlaw: list(at.groups[seat]) for outlaw, at in posters.items() if at.groups[seat]} for seat in seats]
    laid = [card for poster in posters.values() for group in poster.groups for card in group]
    unseen = _DECK - Counter([*view.discards, *laid, *(card for hand in hands for card in hand)])
    supply = _deal_out(view, hands, unseen, rng)
    # The outlaws that were open at anyone's last discard were opened before the rest.
    earlier = max(view.open_at_discard.values(), key=len, default=())
    return State(
        shuffler=Shuffler(str(rng.random())),
        money=list(view.money),
        rewards={outlaw: poster.reward for outlaw, poster in posters.items()},
        dealer=view.dealer,
        round=view.round,
        phase=view.phase,
        turn=view.turn,
        hands=hands,
        groups=groups,
        opened=[*earlier, *(outlaw for outlaw, poster in posters.items() if poster.opened and outlaw not in earlier)],
        supply=supply,
        discards=list(view.discards),
        restocked=view.restocked,
        drawn=list(view.drawn),
        sheriff_played=view.sheriff_played,
        idle_turns=IDLE_LAPS * len(seats) if view.stalled else 0,
        shots=list(view.shots),
        hidden=view.hidden,
        reckoning=view.reckoning,
        reading=list(view.actors) if view.reckoning else [],
        last_round=view.last_round,
        seen_in_hand={seat: list(cards) for seat, cards in view.seen_in_hand.items()},
        open_at_discard={seat: len(outlaws) for seat, outlaws in view.open_at_discard.items()},
        reshuffled=list(view.reshuffled),
    )


def _deal_out(view: View, hands: list[list[str]], unseen: Counter[str], rng: Random) -> list[str]:
    """Fills the hands, and returns the supply. A card that was not among the reshuffled discards must be in a hand."""
    stranded = unseen - Counter(view.reshuffled) if view.reshuffled else Counter[str]()
    gaps = [seat for seat, hand in enumerate(hands) for _ in range(view.hand_sizes[seat] - len(hand))]
    must_be_held, pack = mixed(stranded.elements(), rng), mixed((unseen - stranded).elements(), rng)
    for seat in mixed(gaps, rng):
        source = must_be_held or pack
        likely = (card for card in source if not _would_have_laid(view, seat, hands[seat], card) or _doubted(rng))
        card = next(likely, source[0])
        source.remove(card)
        hands[seat].append(card)
    return mixed(pack, rng)


def _would_have_laid(view: View, seat: int, hand: list[str], card: str) -> bool:
    if seat not in view.open_at_discard or card not in OUTLAWS:
        return False
    return card in view.open_at_discard[seat] or hand.count(card) + 1 >= TO_OPEN


def _doubted(rng: Random) -> bool:
    return rng.random() < HOLDS_BACK

"""The rest of a hand, played fast by rules of thumb. No seat looks at another's cards.

`mask & -mask` is a mask's lowest card, and `-(card << 1)` is every bit above a card.
"""

from collections.abc import Sequence

from games.cinch.strong.masks import LOSABLE, PIPS, SUIT_OF, TRUMPS, TWO, highest

SECOND, THIRD, LAST = 1, 2, 3
"""Places in a trick."""


def play_out(
    hands: Sequence[int],
    leader: int,
    bidders: int,
    opening: Sequence[int] = (),
    must_lead_trump: bool = False,
    played: list[int] | None = None,
) -> list[int]:
    """The points that each team takes from here on.

    The first trick starts with the cards of `opening`, whether or not they have left `hands`.
    Every card goes into `played`, if that is given.
    """
    held = list(hands)
    unplayed = (held[0] | held[1] | held[2] | held[3]) & TRUMPS
    points = [0, 0]
    settled = len(opening)
    while settled or held[leader]:
        trick = best = led = 0
        winner = leader
        for place in (0, 1, 2, 3):
            seat = leader + place & 3
            hand = held[seat]
            if place < settled:
                card = opening[place]
            elif place:
                card = _follow(answers(hand, led), led, best, trick, unplayed & ~hand, place, winner == seat ^ 2)
            else:
                card = _lead((must_lead_trump and hand & TRUMPS) or hand, unplayed & ~hand, seat & 1 == bidders)
            if not place:
                led = SUIT_OF[card]
            if card > best and (card >= TWO or card & led):
                best, winner = card, seat
            if card == TWO:
                points[seat & 1] += 1
            if played is not None:
                played.append(card)
            held[seat] = hand & ~card
            unplayed &= ~card
            trick |= card
        points[winner & 1] += (trick & LOSABLE).bit_count()
        leader, settled, must_lead_trump = winner, 0, False
    return points


def answers(hand: int, led: int) -> int:
    """The cards that may answer a lead of the suit `led`."""
    return hand & (led | TRUMPS) if hand & led else hand


def winning_place(trick: Sequence[int]) -> int:
    contenders = SUIT_OF[trick[0]] | TRUMPS
    return trick.index(max([card for card in trick if card & contenders]))


def usual_card(hand: int, trick: Sequence[int], rivals: int, has_the_bid: bool) -> int:
    """What the rules of thumb play to this trick. `rivals` are the trumps that the other three still hold."""
    if not trick:
        return _lead(hand, rivals, has_the_bid)
    led, place, winning = SUIT_OF[trick[0]], len(trick), winning_place(trick)
    return _follow(answers(hand, led), led, trick[winning], sum(trick), rivals, place, winning == place - 2)


def _cheapest(cards: int) -> int:
    cards = cards & ~LOSABLE or cards
    return cards & -cards


def _lead(cards: int, rivals: int, has_the_bid: bool) -> int:
    """The bidders draw trumps, and the other team waits for them."""
    plain, small = cards & ~TRUMPS, cards & TRUMPS & ~LOSABLE
    if not has_the_bid and (plain or cards.bit_count() > 2):
        return _cheapest(cards)
    at_risk = cards & LOSABLE & ~(-1 << rivals.bit_length())
    outnumbered = 3 * (cards & TRUMPS).bit_count() <= rivals.bit_count()
    if plain and at_risk and outnumbered:
        return plain & -plain
    # A King or Queen that tops every point still out can catch one, and keeps a higher trump in hand.
    if small > rivals & LOSABLE > 0:
        return highest(small)
    if cards > rivals:
        return highest(cards)
    return highest(small) or _cheapest(cards)


def _follow(cards: int, led: int, best: int, trick: int, rivals: int, place: int, partner_winning: bool) -> int:
    """`rivals` are the trumps that the other three still hold."""
    if not cards & cards - 1:
        return cards
    unbeatable = -1 << rivals.bit_length()
    at_risk = cards & LOSABLE & ~unbeatable
    if partner_winning and (place == LAST or best > rivals or _worth_feeding(cards, at_risk, rivals & -best)):
        return at_risk & -at_risk or _cheapest(cards)
    winners = cards & (led | TRUMPS) & -(best << 1)
    sure = winners if place == LAST else winners & unbeatable
    if banked := sure & at_risk:
        return banked & -banked
    # The second player has shown out of trumps, so the last is likely to have a point to win the trick with.
    if sure and place == THIRD and led == TRUMPS and trick & ~TRUMPS:
        return sure & -sure
    if (hopeful := winners & at_risk) and not (sure and trick & LOSABLE) and _poorly_guarded(cards, at_risk, place):
        return hopeful & -hopeful
    if trick & LOSABLE:
        if sure:
            return _cheapest(sure)
        if winners & ~LOSABLE:
            return highest(winners & ~LOSABLE)
        if winners and not partner_winning:
            return highest(winners)
    if led == TRUMPS and place != LAST and winners & PIPS:
        return highest(winners & PIPS)
    return _cheapest(sure if sure and not cards & ~LOSABLE else cards)


def _worth_feeding(cards: int, at_risk: int, threats: int) -> bool:
    """With more points than small trumps to guard them, a trick that only one card can steal is safe enough."""
    return threats.bit_count() == 1 and at_risk.bit_count() > (cards & TRUMPS & ~LOSABLE).bit_count()


def _poorly_guarded(cards: int, at_risk: int, place: int) -> bool:
    """A point that will be drawn out anyway goes while it may still win. That is sooner if a partner plays last."""
    spare = cards & ~LOSABLE
    return not spare & TRUMPS or (place == SECOND and (at_risk.bit_count() > 1 or spare.bit_count() == 1))

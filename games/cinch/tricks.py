"""Six tricks, and who claimed what."""

from collections.abc import Sequence

from games.cinch.cards import POINT_CARDS, TRUMPS, named, playable, power, suit_of, trumps_in, two_of
from games.cinch.house_rules import HouseRules
from games.cinch.seats import SEATS, left_of, team_of
from games.cinch.state import Hand, Trick
from games.engine import EVERYONE, Event
from games.engine.wording import counted


def legal_cards(hand: Hand, rules: HouseRules) -> list[str]:
    assert hand.trick is not None
    held = hand.held[hand.turn]
    if hand.trick.cards:
        return playable(held, suit_of(hand.trick.cards[0], hand.trump), hand.trump)
    if rules.must_lead_trump and not hand.tricks:
        return trumps_in(held, hand.trump) or held
    return held


def play_card(hand: Hand, card: str) -> list[Event]:
    assert hand.trick is not None
    seat, verb = hand.turn, "plays" if hand.trick.cards else "leads"
    events = [Event(EVERYONE, f"{{{seat}}} {verb} the {named(card, hand.trump)}.")]
    hand.held[seat].remove(card)
    trick = hand.trick.after(card, hand.trump)
    if len(trick.cards) < len(SEATS):
        hand.trick, hand.turn = trick, left_of(seat)
        return events
    assert trick.winner is not None
    hand.tricks.append(trick)
    hand.trick, hand.turn = Trick(trick.winner), trick.winner
    return events + _tell_of(trick, hand.trump)


def _tell_of(trick: Trick, trump: str) -> list[Event]:
    claims = [(seat, card) for seat, card in trick.claims(trump) if card in POINT_CARDS[trump]]
    won = sum(seat == trick.winner for seat, _ in claims)
    worth = f", with {counted(won, 'point')}" if won else ""
    events = [Event(EVERYONE, f"{{{trick.winner}}} takes the trick{worth}.")]
    for seat, card in claims:
        if card == two_of(trump) and seat != trick.winner:
            events.append(Event(EVERYONE, f"{{{seat}}} keeps the Two and its point."))
    return events


def piles(tricks: Sequence[Trick], trump: str) -> tuple[tuple[str, ...], ...]:
    claims = [claim for trick in tricks for claim in trick.claims(trump)]
    return tuple(tuple(card for owner, card in claims if owner == seat) for seat in SEATS)


def points_taken(tricks: Sequence[Trick], trump: str) -> tuple[int, int]:
    teams = [team_of(seat) for trick in tricks for seat, card in trick.claims(trump) if card in POINT_CARDS[trump]]
    return teams.count(0), teams.count(1)


def tricks_taken(tricks: Sequence[Trick]) -> list[int]:
    return [sum(trick.winner == seat for trick in tricks) for seat in SEATS]


def opponent_with_higher_trump(hand: Hand) -> int | None:
    trumps = [
        (power(card, hand.trump), seat)
        for trick in hand.tricks
        for seat, card in trick.plays
        if card in TRUMPS[hand.trump] and team_of(seat) != team_of(hand.bidder)
    ]
    return max(trumps)[1] if trumps else None

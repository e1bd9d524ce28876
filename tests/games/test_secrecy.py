"""Swapping two cards that a seat has not seen changes nothing that the seat is given.

Each game is played twice with the same moves, the second time with two cards swapped in the first shuffle. A seat has
seen the swap once its own cards or its log differ. Until then its view, its moves and its board must be the same,
and so must the strongest bot's choice.
"""

import re
from itertools import islice
from random import Random
from typing import NamedTuple

import pytest
from django.template.loader import render_to_string
from django.test import RequestFactory

from games.catalogue import GAMES
from games.engine import Shuffler
from games.tables.boards import Board
from games.tables.models import Seat
from tests.games.walk import NAMES, TABLES, seed_of, walk
from tests.sweeps import sweep

SWAPS = 10
MOVES = 120
BOARDS = 6
CHOICES = 3
ONE_TIME_FIELDS = re.compile(r'name="(csrfmiddlewaretoken|token)" value="\w+"')

# Cards that the rules lay before a seat without the log listing them.
ALSO_SEEN = {"cinch": lambda view: view.searched if view.seat == view.dealer else ()}


class Sight(NamedTuple):
    own: list
    told: list
    also_seen: object
    view: object
    moves: list
    actors: tuple
    outcome: object


def sights(game, state, events, viewers):
    places, actors, outcome = game.face_up(state), game.actors(state), game.result(state)
    views = {seat: game.view(state, seat) for seat in viewers}
    also_seen = ALSO_SEEN.get(game.slug, lambda view: None)
    return {
        seat: Sight(
            own=list(places.get(seat, [])),
            told=[event.text for event in events if event.reaches(seat)],
            also_seen=also_seen(view),
            view=view,
            moves=game.rail_moves(state, "") if seat is None else game.legal_moves(state, seat),
            actors=actors,
            outcome=outcome,
        )
        for seat, view in views.items()
    }


def start_with_a_swap(game, seats, number, rng):
    """The first card swapped is from near either end of the deck, so that it is often one that is dealt."""
    shuffled, swapped = Shuffler.shuffled, []

    def with_a_swap(shuffler, things):
        cards = shuffled(shuffler, things)
        if not swapped and len(cards) > max(game.seat_counts):
            a = rng.randrange(-2 * seats, 2 * seats)
            b = rng.choice([place for place, card in enumerate(cards) if card != cards[a]])
            cards[a], cards[b] = cards[b], cards[a]
            swapped.extend([cards[a], cards[b]])
        return cards

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Shuffler, "shuffled", with_a_swap)
        state, events = game.start(seats, {}, seed_of(number))
    return state, events, dict(zip(swapped, reversed(swapped), strict=True))


def twin_sights(game, seats):
    """Yields a seat, what it is given in each game, and whether another seat holds a swapped card."""
    rng, everyone = Random(0), (None, *range(seats))
    for number in range(sweep(short=1, full=2)):
        steps = islice(walk(game, seats, number), MOVES)
        original = [(seat, move, sights(game, state, events, everyone)) for state, seat, move, events in steps]
        for _ in range(SWAPS):
            state, events, swap = start_with_a_swap(game, seats, number, rng)
            unaware = everyone
            for mover, move, first in original:
                if move:
                    # Following the swapped card, where a move names it, keeps the two games in step.
                    ways = (" ".join(swap.get(word, word) for word in move.split(" ")), move)
                    legal = [way for way in ways if way in game.legal_moves(state, mover)]
                    if not legal:
                        break
                    events = game.play(state, mover, move if move in legal and mover in unaware else legal[0])
                second = sights(game, state, events, unaware)
                unaware = [seat for seat in unaware if first[seat][:3] == second[seat][:3]]
                places = game.face_up(state)
                held = any(list(places.get(seat, [])) != first[seat].own for seat in range(seats))
                yield from ((seat, first[seat], second[seat], held) for seat in unaware)
                if not unaware:
                    break


def board_html(game, seats, seat, sight):
    sitting = [Seat(number=n, name=NAMES[n], asked_at=0 if n in sight.actors else None) for n in range(seats)]
    board = Board(
        key="table",
        slug=game.slug,
        title=game.title,
        counter=0,
        seats=sitting,
        seat=seat,
        held=[] if seat is None else [sitting[seat]],
        view=sight.view,
        moves=sight.moves,
        layout=game.layout(sight.view, sight.moves, NAMES[:seats]),
        outcome=sight.outcome,
        log=[(str(line), text) for line, text in enumerate(sight.told)],
    )
    return ONE_TIME_FIELDS.sub("", render_to_string("tables/board.html", {"board": board}, RequestFactory().get("/")))


@pytest.mark.parametrize(("slug", "seats"), TABLES)
def test_swapping_two_unseen_cards_changes_nothing_that_a_seat_is_given(slug, seats, hasty):
    game, in_other_hands = GAMES[slug], []
    for seat, first, second, held in twin_sights(game, seats):
        assert first == second, f"Seat {seat} is shown something that neither its cards nor its log account for."
        if held:
            in_other_hands.append((seat, first, second))
    # A log that told everyone everything would leave nothing to compare.
    assert len(in_other_hands) >= 2 * seats
    for seat, first, second in Random(0).choices(in_other_hands, k=BOARDS):
        assert board_html(game, seats, seat, first) == board_html(game, seats, seat, second)
    strongest = list(game.bots.values())[-1]
    deciding = [twins for seat, *twins in in_other_hands if seat is not None and len(twins[0].moves) > 1]
    for first, second in deciding[-CHOICES:]:
        assert strongest(first.view, first.moves, Random(0)) == strongest(second.view, second.moves, Random(0))

"""What every game's strong bot and coach must do."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from games.catalogue import GAMES
from games.engine import Effort, Search, SearchingCoach
from games.engine.search import Rating
from games.engine.searching_coach import Decision
from games.engine.selfplay import play_game
from games.engine.wording import told
from tests.games.walk import NAMES, TABLES, walk
from tests.sweeps import sweep

SEARCHING = {slug: game for slug, game in GAMES.items() if isinstance(game.coach, SearchingCoach)}
every_game = pytest.mark.parametrize("game", SEARCHING.values(), ids=SEARCHING)


def decisions(game, seats, number, most):
    """Of a game between normal and random bots: the live state, a seat that is to move, its view and its moves."""
    for state, *_ in islice(walk(game, seats, number, levels=["normal", "random"] * 4), most):
        for seat in game.actors(state)[:1]:
            yield state, seat, game.view(state, seat), game.legal_moves(state, seat)


def every_card(game, state):
    return Counter(card for cards in game.face_up(state).values() for card in cards)


def test_all_four_games_have_a_strong_bot_that_thinks_away_from_the_server():
    for slug in ("cinch", "crosshair", "archers", "wyatt-earp"):
        assert list(SEARCHING[slug].bots)[-1] == "strong" and "strong" in GAMES[slug].slow_bots


@pytest.mark.parametrize(("slug", "seats"), [table for table in TABLES if table[0] in SEARCHING])
def test_an_imagined_state_has_every_card_once_and_gives_the_seat_the_same_view(slug, seats):
    game, rng, other_deals = GAMES[slug], Random(0), 0
    for number in range(sweep(short=1, full=20)):
        for state, seat, view, moves in decisions(game, seats, number, most=sweep(short=120, full=600)):
            imagined = game.imagine(view, rng)
            assert game.view(imagined, seat) == view and set(game.legal_moves(imagined, seat)) == set(moves)
            assert every_card(game, imagined) == every_card(game, state)
            other_deals += game.face_up(imagined) != game.face_up(state)
    assert other_deals


@every_game
def test_a_seeded_game_with_a_strong_bot_repeats(game, hasty):
    levels = ["strong", *["normal"] * (game.seat_counts[0] - 1)]
    assert play_game(game, levels, "again") == play_game(game, levels, "again")


@every_game
def test_the_coach_has_words_for_every_move_and_advises_a_legal_one(game, hasty):
    coach = game.coach
    for number in range(sweep(short=1, full=10)):
        for _, _, view, moves in decisions(game, game.seat_counts[0], number, most=sweep(short=60, full=400)):
            assert coach.lesson(view).text
            if advice := coach.advise(view, moves):
                assert advice.moves[0] in moves
                for move in moves:
                    words = told(f"{coach.name(view, move)}. {coach.why(view, move)}", NAMES)
                    assert words[0].isupper() and words.endswith(".") and "{" not in words


class Coins(Search, SearchingCoach):
    """A game in which a move is named for its chance of winning, in percent. The first is the usual one."""

    def choices(self, view, moves, rng):
        return list(moves)

    def deals(self, view, rng):
        return iter(rng.random, None)

    def worth(self, view, deal, move):
        return deal < int(move) / 100

    def effort(self, view):
        return Effort(tries=2000, batch=100)

    def search_for(self, view):
        return self

    def weighs(self, view):
        return True

    def name(self, view, move):
        return move

    why = lesson = name


def test_the_search_finds_the_best_move_and_keeps_the_usual_one_among_equals():
    assert Coins()(None, ["40", "55", "10"], Random(0)) == "55"
    assert Coins()(None, ["050", "50", "10"], Random(0)) == "050"


def test_a_review_tells_the_three_moves_that_mattered_most_in_order():
    played = [("50", "50 49"), ("20", "20 60"), ("30", "30"), ("90", "90 10"), ("45", "45 50"), ("10", "70 10")]
    moments = Coins().review([Decision(n, n, moves.split(), move) for n, (move, moves) in enumerate(played)])
    assert [moment[:2] for moment in moments] == [(1, "A slip: “20”."), (3, "Well played: “90”."), (5, "A slip: “10”.")]
    assert moments[0].reason.startswith("Better was “60”.")


def test_a_review_never_calls_the_coachs_own_advice_a_slip():
    class SecondThoughts(Coins):
        def measure(self, view, choices, rng):
            return [Rating(move, 1 - int(move) / 100) for move in choices]

    assert SecondThoughts().advise(0, ["40", "60"]).moves == ("60",)
    assert SecondThoughts().review([Decision(0, 0, ["40", "60"], "60")]) == []

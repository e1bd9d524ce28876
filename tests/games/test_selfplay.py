import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.catalogue import GAMES
from games.engine.selfplay import start_with


def selfplay(words):
    printed = StringIO()
    call_command("selfplay", *words.split(), stdout=printed)
    return printed.getvalue()


def lines(words):
    return [json.loads(line) for line in selfplay(f"{words} --json").splitlines()]


@pytest.mark.parametrize("slug", GAMES)
def test_every_game_prints_a_line_of_json(slug):
    (game,) = lines(f"{slug} --games 1")
    assert list(game)[:4] == ["game", "bots", "winners", "moves"]
    assert (game["game"], set(game["bots"])) == (slug, {"normal"})


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_seat_gets_its_turn_to_start(game):
    seats = game.seat_counts[-1]
    assert [game.opener(start_with(game, seats, seat, "seed")) for seat in range(seats)] == list(range(seats))


def test_seats_take_turns_to_start():
    assert [game["hands"][0]["dealer"] for game in lines("cinch --games 4")] == [3, 0, 1, 2]


def test_the_seed_decides_the_games():
    assert lines("cinch --games 1 --seed a") == lines("cinch --games 1 --seed a") != lines("cinch --games 1 --seed b")


def test_one_level_fills_every_seat():
    assert lines("cinch --games 1 --bots random") == lines("cinch --games 1 --bots random,random,random,random")


def test_the_win_rates_are_those_of_the_games():
    series = "cinch --games 4 --bots Normal,random,normal,random"
    wins = sum(0 in game["winners"] for game in lines(series))
    row = next(row for row in selfplay(series).splitlines() if "normal" in row)
    assert f" {wins / 4:.1%}" in row


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("bridge", "no game called 'bridge'"),
        ("cinch --games 0", "1 or more"),
        ("cinch --games many", "whole number"),
        ("cinch --bots normal,normal", "needs 4 bots"),
        ("cinch --bots normal,normal,normal,clever", "no bot called 'clever'"),
    ],
)
def test_a_mistake_is_named(words, cause):
    with pytest.raises(CommandError, match=cause):
        selfplay(words)

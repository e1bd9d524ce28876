"""Notation that people bring from other dice rollers."""

import json

import pytest
from django.core.management import call_command
from django.test import Client

from games.dice import DiceError, odds, roll
from games.tray.models import Roll
from tests.games.dice.scripted import roll_showing

ROLLS = [
    (["[[3d6]]d2", "(3d6)d2", "/r [[3d6]]d2"], [1, 1, 1, 2, 2, 1], 5),
    (["(1d4)d6", "(1d4)d6kh3", "(1d4)d6[fire] ouch"], [2, 6, 5], 11),
    (["(1d4-1)d6"], [1], 0),
    (["2#2d6k1", "repeat(2d6k1, 2)", "2 # 2d6k1 # stats", "2#(2d6k1)"], [1, 4, 6, 2], 10),
    (["4d6-L", "4d6 - L", "4d6-l strength"], [3, 1, 4, 6], 13),
    (["2d20-H", "1d20 dis", "d20 with disadvantage", "d20 dis # sneak"], [17, 4], 4),
    (["3W20", "3к20", "2К20 + к20"], [1, 2, 20], 23),
    (["1d20+5 adv", "1d20 adv +5", "1d20+5 Advantage to hit", "1d20+5>=15 adv"], [4, 17], 22),
    (["1d20%3", "d%%3"], [17], 2),
    (["2**1d4", "-2**1d4*-1"], [3], 8),
]


@pytest.mark.parametrize(("text", "faces", "total"), [(text, *rest) for texts, *rest in ROLLS for text in texts])
def test_totals(text, faces, total):
    rolled = roll_showing(text, *faces)
    assert rolled.total == total
    assert roll_showing(rolled.text, *faces) == rolled


@pytest.mark.parametrize(
    ("text", "low", "high", "mean"),
    [
        ("[[3d6]]d2", 3, 36, 15.75),
        ("(1d4)d6", 1, 24, 8.75),
        ("6#1d6", 1, 6, 3.5),
        ("1d20 adv", 1, 20, 13.825),
        ("2d20-H", 1, 20, 7.175),
        ("1d20%3", 0, 2, 1.05),
        ("2**1d4", 2, 16, 7.5),
        ("10/{0,5,5}kh2", 1, 1, 1),
    ],
)
def test_odds(text, low, high, mean):
    found = odds(text)
    assert (found.min, found.max, found.mean) == (low, high, pytest.approx(mean))


def test_a_large_exploding_pool_has_odds():
    found = odds("20d10!")
    assert (found.min, found.mean) == (20, pytest.approx(20 * 5.5 * 10 / 9))
    assert "cut off" in found.caveat


def test_sorted_dice_keep_their_marks():
    dice = roll_showing("4d6sk3", 5, 1, 6, 3).dice
    assert [(die.face, die.dropped) for die in dice] == [(1, True), (3, False), (5, False), (6, False)]


def test_a_total_passes_or_fails_but_dice_alone_count_successes():
    assert [roll_showing("2d6+1>=8", 3, face).passed for face in (3, 4)] == [False, True]
    assert odds("2d6+1>=8").to_pass == pytest.approx(21 / 36)
    assert roll_showing("4d6>=5", 5, 6, 1, 2).total == 2


@pytest.mark.parametrize("label", ["disguise", "advance", "# adv", "stealth adv", "s", "к6"])
def test_other_words_are_labels(label):
    assert roll_showing(f"d20 {label}", 9).label == label.removeprefix("# ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("6x4d6k3", r"6#4d6k3.*6\*4d6k3"),
        ("6 4d6k3", r"6#4d6k3.*6\*4d6k3"),
        ("2d6 adv", "one plain d20"),
        ("(100d100)d100", "too many dice"),
        ("100#11d6", "too many dice"),
        ("(1d4-2)d6", "0 or more"),
        ("9**999999999999", "more than the limit"),
        ("2**0.5", "whole number"),
        ("5%(1d2-1)", "by zero"),
        ("4dF>=-1", "in brackets"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(DiceError, match=cause):
        roll(text)


def test_the_command_lists_repeats_and_adds_them():
    rolled = json.loads(call_command("roll", "3#2d1+1>=3", "--json"))
    assert rolled["total"] == 9
    assert [(one["total"], one["passed"], len(one["dice"])) for one in rolled["rolls"]] == [(3, True, 2)] * 3


@pytest.mark.django_db
def test_the_tray_shows_each_result_and_refuses_private_passages():
    client = Client(headers={"HX-Request": "true"})
    tray = client.get("/dice/").url
    for text in ("d6 # the %%king%% lies", "d6[%%poison%%]"):
        assert "private passage" in client.post(f"{tray}roll/", {"expression": text}).text
    for text in ("d%%3+d%%3", "2#1d1+1>=3"):
        client.post(f"{tray}roll/", {"expression": text})
    assert Roll.objects.count() == 2
    assert client.get(tray).text.count(">Failed<") == 4  # on the felt and in the log
    assert "58.3%</strong> to pass" in client.get("/dice/odds/", {"expression": "2d6+1>=8"}).text

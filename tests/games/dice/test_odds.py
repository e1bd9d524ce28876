import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from games.dice import DiceError, TooCostlyError, chance_at_least, contest, odds, roll


class NeedsAnotherDie(Exception):
    pass


class Branch(Random):
    """Dice that show the given faces, and then ask which faces could come next."""

    def __init__(self, faces):
        self.faces = iter(faces)

    def randint(self, a, b):
        for face in self.faces:
            return face
        raise NeedsAnotherDie(range(a, b + 1))


def brute_force(text, unlikely):
    """Roll every sequence of faces. Gives each total's chance, and the chance of the sequences left unfinished."""
    chances, left_out, waiting = Counter(), 0, [((), 1.0)]
    while waiting:
        faces, chance = waiting.pop()
        try:
            chances[roll(text, Branch(faces)).total] += chance
        except NeedsAnotherDie as need:
            if chance < unlikely:
                left_out += chance
            else:
                waiting += [((*faces, face), chance / len(need.args[0])) for face in need.args[0]]
    return chances, left_out


@pytest.mark.parametrize(
    "text",
    [
        *["(1d3-1)d4kh2", "((1d2)d2)d2", "(1d3)d3>=2f1", "(1d4-3)**1d3", "(2d4-5)%(1d2+1)", "d20 dis", "3d4s-L"],
        *["3d4+2", "3dF", "4d3kh3", "2d6kl1", "2d6kh", "4d3dl1dh1", "2d4ro1", "2d6min2max5", "3d4>=3f1", "3d4kh2=3"],
        *["2d4kh>=3", "(1d6+2)*2", "1d6/1d3", "floor(2d4/3)", "abs(d4-d6)", "-d4*d3", "round(d6*0.5)", "0d6+1", "7/2"],
        *["{d4,d6}kh", "{d3,d4,d4/2}kh2", "{d4,d4,d4}dh1", "{d4,d6}", "2d3xo", "2d3xokh2", "2d2xo>0kl3", "2d3ro1xo"],
        *[
            "1d4r1",
            "1d4!",
            "1d4!p",
            "1d6!>=5",
            "2d3!kh2",
            "2d3!dl1",
            "2d3!!kh",
            "2d3!!cs>=4",
            "2d3>=2!",
            "1d6r1!",
            "2d3!1kh3",
        ],
    ],
)
def test_odds_agree_with_rolling_every_sequence_of_faces(text):
    expected, left_out = brute_force(text, unlikely=0.002)
    found = odds(text)
    slack = 1e-6 if found.cut_off else 1e-12
    assert left_out < 0.03
    assert sum(found.chances.values()) == pytest.approx(1)
    for total in {*expected, *found.chances}:
        assert -slack <= found.chances.get(total, 0) - expected[total] <= left_out + slack


@pytest.mark.parametrize(
    ("text", "lowest", "highest", "mean"),
    [("100d6", 100, 600, 350), ("4d6kh3", 3, 18, 15869 / 1296), ("20d10>=7", 0, 20, 8), ("d%", 1, 100, 50.5)],
)
def test_known_ranges_and_means(text, lowest, highest, mean):
    found = odds(text)
    assert (found.min, found.max, found.mean, found.caveat) == (lowest, highest, mean, "")


def test_odds_say_where_explosions_are_cut_off():
    found = odds("1d6!")
    assert found.cut_off == 7  # eight sixes running is the first run rarer than one in a million
    assert found.max == 48
    assert found.mean == pytest.approx(4.2, abs=1e-5)
    assert "after 7 explosions" in found.caveat


@pytest.mark.parametrize("text", ["8d10!kh4", "10d10!!kh5"])
def test_the_large_pools_that_games_use_have_odds(text):
    assert sum(odds(text).chances.values()) == pytest.approx(1)


def test_chance_of_reaching_a_target():
    assert [chance_at_least("2d6+1", target) for target in (3, 8, 13, 14)] == pytest.approx([1, 21 / 36, 1 / 36, 0])


def test_contest():
    assert contest("1d6+1", "1d6") == pytest.approx((21 / 36, 5 / 36, 10 / 36))


@pytest.mark.parametrize(
    "text", ["100d100", "1000d6", "1d1000000", "500d20kh250", "d100!>1", "d99*d99*d99*d99", "900d6!kh3", "2d6!pkh"]
)
def test_what_is_too_costly_for_odds_still_rolls(text):
    with pytest.raises(TooCostlyError, match="still roll"):
        odds(text)
    assert chance_at_least(text, 10) is None
    assert contest("1d6", text) is None
    assert roll(text).total >= 1


def test_a_mistake_is_not_taken_for_a_costly_roll():
    with pytest.raises(DiceError, match="sides"):
        chance_at_least("2d", 3)


def test_the_heavy_libraries_wait_until_they_are_needed():
    code = "import sys, games.dice; sys.exit('icepool' in sys.modules or 'lark' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

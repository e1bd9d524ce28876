from contextlib import suppress
from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from games.dice import DiceError, Rolled, TooCostlyError, limits, odds, read, roll
from tests.sweeps import sweep

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=sweep(short=80, full=200))

SCRAPS = [*"dDF%!x+-*/()[]{},#<>=. ×−²٣`\0", "kh", "dl", "r", "ro", "min", "max", "cs", "floor", "/r", "[[", "]]"]
NEWER = ["**", "-L", "s", "W", "к", " adv", "3#", "repeat(", ">=8"]
scraps = st.lists(st.sampled_from([*SCRAPS, "0", "1", "6", "20", "2d6", "d8", "9999999", " word", *NEWER])).map("".join)
MODIFIERS = ["kh", "kl2", "dl1", "!", "!!", "!p", "xo", "!>2", "r1", "ro<3", "min2", "max3", "cs>=3", "cs>2f1"]
SHAPES = ["{}+{}", "{} - {}", "({})*{}", "{}/({})", "floor({}/2)-abs({})", "{{{},{}}}kh"]
SHAPES += ["({})%({})", "({})**({})", "({})d3kh2+{}", "(({})d2)d2-{}"]


def expressions(counts, sides):
    modifiers = st.lists(st.sampled_from(MODIFIERS), max_size=2).map("".join)
    pools = st.builds("{}d{}{}".format, st.sampled_from(counts), st.sampled_from(sides), modifiers)
    shapes = st.sampled_from(SHAPES)
    terms = pools | st.sampled_from(["0", "3", "1.5", "-2"])
    return st.recursive(terms, lambda inner: st.builds(str.format, shapes, inner, inner), max_leaves=3)


def rolls_within_bounds_or_is_refused(text):
    try:
        expression = read(text)
    except DiceError as refusal:
        assert str(refusal).endswith(".")
        assert 0 <= refusal.start <= refusal.end <= len(text)
        return None
    rolled = roll(text, Random(text))
    low, high = (end * expression.repeats for end in limits.bounds(expression.tree))
    assert -limits.MAX_TOTAL <= float(low) <= rolled.total <= float(high) <= limits.MAX_TOTAL
    assert all(-1 <= die.face <= 1 if die.fate else 1 <= die.face <= die.sides <= 1_000_000 for die in rolled.dice)
    assert msgspec.json.decode(msgspec.json.encode(rolled), type=Rolled) == rolled
    assert roll(rolled.text, Random(text)) == rolled
    return rolled


@seeded
@given(st.text(st.characters(max_codepoint=0x3000)) | scraps | scraps.map("2d6".__add__))
def test_any_text_is_rolled_or_refused(text):
    rolls_within_bounds_or_is_refused(text)


@seeded
@given(expressions(["", 0, 2, 5, 40, 1001, 10**20], [0, 1, 2, 6, 20, "%", "F", 1_000_000, 1_000_001, 10**20]))
def test_any_expression_is_rolled_or_refused(text):
    rolls_within_bounds_or_is_refused(text)


@settings(seeded, max_examples=60)
@given(expressions(["", 2, 3], [4, 6, "F"]))
def test_whatever_is_rolled_had_a_chance(text):
    if rolled := rolls_within_bounds_or_is_refused(text):
        with suppress(TooCostlyError):
            assert odds(text).chances[rolled.total] > 0

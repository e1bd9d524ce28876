import msgspec
import pytest

from games.dice import DiceError, Die, Rolled, roll
from tests.games.dice.scripted import roll_showing

ROLLS = [
    (["3d6+2", "3D6 + 2", "/r 3d6+2", "/roll 3d6+2"], [1, 4, 6], 13),
    (["d20"], [17], 17),
    (["1d6−1", "1d6 – 1", "1d6+-1", "-1+1d6"], [4], 3),
    (["d%", "d100"], [100], 100),
    (["4dF", "4df"], [-1, 0, 1, 1], 1),
    (["4d6kh3", "4d6k3", "4d6dl1", "4d6d1", "4d6 kh3", "4d6pl1", "4D6KH3"], [1, 4, 6, 3], 13),
    (["2d20kh", "2d20 kh", "2d20dl", "{1d20, 1d20}kh1", "max(d20, d20)"], [5, 18], 18),
    (["2d20kl1", "2d20dh1", "{d20,d20}kl", "min(d20,d20)"], [5, 18], 5),
    (["2d6!", "2d6x", "2d6x6", "2d6e6", "2d6!!"], [6, 2, 3], 11),
    (["1d6!>=5", "1d6x>4", "1d6!5!6", "1d6! ≥ 5"], [5, 6, 2], 13),
    (["1d6r1", "1d6rr1", "1d6r", "1d6r<2", "1d6r1r2"], [1, 1, 4], 4),
    (["1d6ro1", "1d6ro<=2"], [1, 1], 1),
    (["3d6min2", "3d6mi2", "3d6 min 2"], [1, 1, 5], 9),
    (["3d6max4"], [1, 6, 5], 9),
    (["5d10>=7", "5d10cs>=7", "5d10 >= 7", "5d10≥7"], [7, 3, 10, 6, 8], 3),
    (["5d10>7", "5d10<7", "5d10<=6"], [7, 3, 10, 6, 8], 2),
    (["(1d6+2)*2", "(1d6+2)×2", "(1d6+2)x2", "2 * (1d6 + 2)"], [3], 10),
    (["7/2", "7÷2", "3.5"], [], 3.5),
    (["floor(7/2)", "abs(1-4)", "round(2.5)", "1/10*30", "9-4-2", "1+1*2"], [], 3),
    (["ceil(7/2)", "-floor(-7/2)", "0d6+4"], [], 4),
    (["2d6[fire]+1d4[cold]", "2d6 [fire] + 1d4 [cold #2 (d6)]"], [2, 3, 4], 9),
    (["1d20 please work", "1d20 # please work"], [9], 9),
    (["!roll 2d6", "!r2d6", "[[2d6]]", "[[/r 2d6]]", "`2d6`", "\ufeff 2d6\u00a0\n", "２ｄ６", "2 d 6"], [2, 3], 5),
    (["2d20kh>=15", "2d20kh1cs>=15"], [15, 18], 1),
    (["3d6 x 10", "3d6*10"], [1, 2, 3], 60),
    (["4d6r1kh3", "4d6kh3r1"], [1, 2, 6, 3, 5], 14),
    (["3d6!kh2"], [6, 1, 2, 5], 11),
    (["3d6!!kh2"], [6, 1, 2, 5], 13),
    (["1d6!p"], [6, 6, 1], 11),
    (["1d6xo", "1d6!o"], [6, 6], 12),
    (["1d6r1!"], [6, 1, 3], 9),
    (["4d6dl1dh1"], [1, 4, 6, 3], 7),
    (["3d10!10>=8", "3d10>=8!", "3d10x10cs>=8"], [10, 2, 8, 9], 3),
    (["4d10>=7f1", "4d10cs>=7df=1"], [7, 1, 9, 4], 1),
    (["{1d8!, 1d6!}kh+1"], [7, 6, 2], 9),
]


@pytest.mark.parametrize(("text", "faces", "total"), [(text, *rest) for texts, *rest in ROLLS for text in texts])
def test_totals(text, faces, total):
    rolled = roll_showing(text, *faces)
    assert (rolled.total, type(rolled.total)) == (total, type(total))
    assert [die.face for die in rolled.dice] == faces
    assert msgspec.json.decode(msgspec.json.encode(rolled), type=Rolled) == rolled
    assert roll_showing(rolled.text, *faces) == rolled


@pytest.mark.parametrize(
    ("text", "faces", "mark", "marked"),
    [
        ("4d6kh3", [1, 4, 6, 3], "dropped", [0]),
        ("{2d6, 1d12}kh", [1, 4, 6], "dropped", [0, 1]),
        ("2d6!!kl", [6, 2, 1], "dropped", [0, 2]),
        ("2d6!", [6, 2, 3], "exploded", [0]),
        ("1d6r1", [1, 1, 4], "rerolled", [0, 1]),
        ("1d6ro1", [1, 1], "rerolled", [0]),
        ("3d6min2", [1, 2, 5], "counts_as", [0]),
        ("5d10>=7", [7, 3, 10, 6, 8], "success", [0, 2, 4]),
        ("2d10>=7f1", [7, 1], "failure", [1]),
    ],
)
def test_dice_are_marked(text, faces, mark, marked):
    assert [at for at, die in enumerate(roll_showing(text, *faces).dice) if getattr(die, mark)] == marked


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("1d20 please work", "please work"),
        ("1d20 # please work", "please work"),
        ("/r 1d20#Bite +5, 2d6 after", "Bite +5, 2d6 after"),
        ("1d20 Damage", "Damage"),
        ("1d20 (sneak)", "(sneak)"),
        ("1d20 # x marks 8d6 d4", "x marks 8d6 d4"),
        ("1d20 reflex vs DC 15!", "reflex vs DC 15!"),
        ("1d20 max effort", "max effort"),
        ("1d20 Überraschung", "Überraschung"),
        ("1d20 🔥", "🔥"),
        ("[[1d20]] to hit", "to hit"),
        ("1d20[luck]", ""),
    ],
)
def test_labels(text, label):
    rolled = roll_showing(text, 9)
    assert (rolled.total, rolled.label) == (9, label)


def test_labelled_terms_keep_their_labels_and_subtotals():
    rolled = roll_showing("2d6[Fire]+1d4[cold]", 2, 3, 4)
    assert [(die.term, die.tag) for die in rolled.dice] == [(0, "Fire"), (0, "Fire"), (1, "cold")]
    assert rolled.working == "5[Fire]+4[cold]"


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("3d6+2", "3 six-sided dice plus 2"),
        ("d%", "1 percentile die (1 to 100)"),
        ("4dF", "4 Fate dice"),
        ("4d6kh3r1+1", "4 six-sided dice, rerolling 1 every time, keeping the highest 3, plus 1"),
        ("5d10>7", "5 ten-sided dice, counting a success for each that shows strictly more than 7"),
        ("1+d7*2", "1 plus (1 die of 7 sides times 2)"),
    ],
)
def test_a_roll_says_how_it_was_read(text, reading):
    assert roll(text).reading == reading


@pytest.mark.parametrize(
    ("text", "cause", "place"),
    [
        ("", "nothing to roll", ""),
        ("/roll", "nothing to roll", "/roll"),
        ("2d", "how many sides", "d"),
        ("1d6+d", "how many sides", "d"),
        ("d0", "at least one side", "d0"),
        ("1d6/0", "divides by zero", "0"),
        ("6/(1d2-1)", "could divide by zero", "(1d2-1)"),
        ("4d6zz3", "not dice notation", "zz3"),
        ("4d6 zz3", "not dice notation", "zz3"),
        ("4d6khz", "not dice notation", "khz"),
        ("1d20fire", "not dice notation", "fire"),
        ("d1!", "never end", "d1!"),
        ("d6r<7", "never end", "d6r<7"),
        ("d6r<6!", "never end", "d6r<6!"),
        ("d1000000!>1", "too long", "d1000000!>1"),
        ("9999999d999999999", "limit is 1,000,000", "9999999d999999999"),
        ("9" * 20 + "d6kh", "limit is 1,000 ", "9" * 20 + "d6kh"),
        ("600d6+401d6", "limit is 1,000 ", "401d6"),
        ("(" * 400 + "1" + ")" * 400, "20 levels", "("),
        ("(" * 21 + "1" + ")" * 21, "20 levels", "("),
        ("1" + "+1" * 250, "500 characters", "1"),
        ("d6*9999999999999999", "more than the limit", "9999999999999999"),
        ("1d6+", "should follow", "+"),
        ("(1d6+2", "never closed", "("),
        ("1d6+2)", "closes nothing", ")"),
        ("1d6[fire", "never closed", "["),
        ("1d20 2d6", "is missing before", "2d6"),
        ("5d10>=", "number is missing", ">="),
        ("1d20 attack +5", "part of the label", "+5"),
        ("1d20 adv dis", "once", "dis"),
        ("4d6 drop lowest", "Words do not change", "drop low"),
        ("1d20+@str", "character sheet", "@str"),
        ("/gmroll 1d20", "who sees", "/gmroll"),
        ("3d6x10", "to multiply", "x10"),
        ("2d6r<1", "use <=", "r<1"),
        ("2d6kh3", "cannot keep 3 out of 2", "kh3"),
        ("2d6d2", "no dice", "d2"),
        ("(1d4/2)d6", "whole number", "(1d4/2)"),
        ("1d6 # \0", "unprintable", "\0"),
        ("attack 1d20", "dice first", "attack"),
        ("101#d6", "1 to 100 times", "101"),
        ("2d6 ! hello", "straight after the dice", "!"),
        ("8d6 d4", "between the dice", "d6 d4"),
        ("1d20cs>19+5", "marks a critical", "cs>19"),
        ("5d6!!>=8", "put cs before", "!!>=8"),
        ("hello", "should come here", "hello"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_refusals_name_the_cause_and_the_place(text, cause, place):
    with pytest.raises(DiceError, match=cause) as refusal:
        roll(text)
    assert text[refusal.value.start : refusal.value.end] == place


@pytest.mark.parametrize("text", ["1000d1000000", "1000d2!", "(" * 20 + "d6" + ")" * 20, "-" * 498 + "d6"], ids=len)
def test_the_limits_themselves_are_allowed(text):
    assert roll(text).total >= 1


def test_the_longest_line_can_be_rolled_again():
    assert roll(roll("d6 " + "o" * 497).text).label == "o" * 497


def test_a_stored_roll_stays_readable():
    stored = '{"expression":"d6","total":4,"label":"","reading":"a die","dice":[{"sides":6,"face":4}],"version":1}'
    assert msgspec.json.decode(stored, type=Rolled) == Rolled("d6", 4, "", "a die", (Die(6, 4),))

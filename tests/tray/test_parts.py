import re

import pytest
from django.template import engines

from games.dice import Die, odds, roll, writing
from games.tray.chart import MOST_BARS, chart
from games.tray.tags import drawn_die
from tests.games.dice.scripted import roll_showing


def drawn(rolled):
    return engines["jinja2"].env.get_template("dice/macros.html").module.rolled_result(rolled)


@pytest.mark.parametrize(("face", "shown"), [(100, ["00", "0"]), (7, ["00", "7"]), (40, ["40", "0"])])
def test_a_percentile_roll_is_two_ten_sided_dice(face, shown):
    assert re.findall(r">(\d+)</text>", drawn_die(Die(100, face))) == shown


def test_a_six_sided_die_has_as_many_pips_as_its_face():
    assert [drawn_die(Die(6, face)).count("h0") for face in range(1, 7)] == [1, 2, 3, 4, 5, 6]


def test_marks_are_also_in_words():
    html = drawn(roll_showing("2d6r1!kh2", 1, 6, 2, 3))
    assert re.findall('aria-label="d6: (.*?)"', html) == ["1 (rerolled)", "6 (exploded)", "2 (dropped)", "3"]


def test_a_thousand_dice_are_all_shown_on_a_light_page():
    html = drawn(roll("1000d1"))
    assert html.count('aria-label="d1: 1"') + html.partition("and 970 more")[2].count(" 1,") + 1 == 1000
    assert len(html) < 20_000


def test_numbers_never_claim_more_than_is_so():
    assert [writing.number(each) for each in (3, 3.5, 1 / 3, 2.00001)] == ["3", "3.5", "≈0.3333", "≈2"]
    assert [writing.percent(each) for each in (0, 1e-9, 0.5, 0.9999, 1)] == ["0%", "<0.1%", "50%", ">99.9%", "100%"]


def test_the_chart_has_a_bar_a_total_and_marks_those_that_reach_the_target():
    bars = chart(odds("2d2"), 3).bars
    assert [(bar.x, bar.height, bar.reaches) for bar in bars] == [(0, 50, False), (1, 100, True), (2, 50, True)]
    assert [{bar.reaches for bar in chart(odds("2d2"), target).bars} for target in (-5, 5)] == [{True}, {False}]


@pytest.mark.parametrize("text", ["7", "3.5", "100d6", "d1000", "d6/d6", "4dF", "d6*1000000", "d6!"])
def test_any_odds_fit_the_chart(text):
    drawn = chart(odds(text), 2)
    assert all(0 <= bar.x < drawn.width <= MOST_BARS + 1 for bar in drawn.bars)


@pytest.mark.django_db
@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
@pytest.mark.parametrize(
    ("expression", "target", "said"),
    [
        ("2d6", "8", "41.7%</strong> to roll 8 or more"),
        ("2d6", "", "58.3%</strong> to roll 7 or more"),
        ("1d6!", "", "cut off after 7 explosions"),
        ("100d100", "", "You can still roll it"),
        ("2d", "", "2→d←"),
        ("2d6", "many", "whole number"),
    ],
)
def test_the_odds_page(client, headers, expression, target, said):
    assert said in client.get("/dice/odds/", {"expression": expression, "target": target}, headers=headers).text

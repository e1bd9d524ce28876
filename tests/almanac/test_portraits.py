from xml.etree import ElementTree

import pytest

from campaigns.pictures.portraits import TRADES, drawn_portrait, trade_of
from campaigns.rules.ideas import CALLINGS


def test_each_suggested_calling_has_a_dress_of_its_own():
    trades = [trade_of(calling[0]) for calling in CALLINGS]
    assert len(set(trades)) == len(CALLINGS) and "villager" not in trades


@pytest.mark.parametrize(
    ("occupation", "trade"),
    [("Retired GOLDSMITH", "smith"), ("Sellsword", "knight"), ("Bog goblins", "monster"), ("", "villager")],
)
def test_a_typed_occupation_finds_its_trade(occupation, trade):
    assert trade_of(occupation) == trade


def test_heroes_of_one_trade_look_different_and_so_does_another_sitting():
    assert len({drawn_portrait("smith", number, sitting) for number in range(40) for sitting in (0, 1)}) == 80


@pytest.mark.parametrize("trade", TRADES)
def test_a_portrait_is_a_whole_svg_that_needs_nothing_else(trade):
    for number in range(6):
        parts = list(ElementTree.fromstring(drawn_portrait(trade, number, number % 2)).iter())
        assert {part.tag.partition("}")[2] for part in parts} == {"svg", "g", "path", "circle"}
        assert not {"id", "class", "style", "href"} & {name for part in parts for name in part.attrib}

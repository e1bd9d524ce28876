from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import astuple

from campaigns.omens import material
from campaigns.omens.casting import SLOT
from campaigns.omens.roles import PAST, PRESENT, ROLES
from campaigns.rules.checks import ATTRIBUTES
from games.engine.deck import SUITS

DETAILS = {"guild": {"hero", "dead", "ancestor", "scarred", "heirloom"}, "foe": {"slayer", "legend"}}
DETAILS |= {"creditor": {"debtor"}, "rival": {"victor", "bested", "outvoted"}, "motion": {"outvoted"}}
DETAILS |= {"drive": {"driven", "heir"}, "forebear": {"heir"}}
DECKS = [*SUITS.values(), material.LAST_STAND]


def roles_in(line):
    return {slot["role"].lower() for slot in SLOT.finditer(line)}


def every_line():
    plots = [text for deck in DECKS for plot in material.plots(deck).values() for text in astuple(plot)[2:-1]]
    tables = [*material.tables("lines").values(), *(material.tables("oracle")[name] for name in ("motives", "rumours"))]
    return [*plots, *(line for table in tables for line in table.values())]


def test_every_slot_is_one_that_a_village_can_fill_and_is_capitalised_by_its_place():
    for line in every_line():
        assert not set(SLOT.sub("", line)) & set("{}"), line
        for slot in SLOT.finditer(line):
            role, before = slot["role"].lower(), line[: slot.start()]
            assert role in {*ROLES, "bidder", "jack", "dread"}, line
            assert not slot["detail"] or role in DETAILS[slot["detail"]], line
            assert slot["role"][0].isupper() == (not before or before.endswith((". ", "? ", "! "))), line
            assert not before.lower().endswith((" a ", " no ", " the ")), line  # a name may bring its own “the”


def test_no_two_plots_share_a_key():
    keys = [key for deck in DECKS for key in material.plots(deck)]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("suit", SUITS.values())
def test_a_suits_troubles_favour_no_attribute(suit):
    pairs = Counter(frozenset(plot.trouble) - {"name"} for plot in material.plots(suit).values())
    assert pairs == dict.fromkeys(map(frozenset, combinations(ATTRIBUTES, 2)), 2)
    assert all(len(plot.goal.keys() & set(ATTRIBUTES)) == 2 for plot in material.plots(suit).values())


@pytest.mark.parametrize("suit", DECKS)
def test_any_village_can_begin_any_plot_and_every_stake_names_something_of_its_past(suit):
    for plot in material.plots(suit).values():
        assert roles_in(plot.made + plot.set) <= {"bidder", "person", "place", "family", "dread"}
    lines = material.tables("lines")
    assert all(roles_in(line) & set(PAST) for line in [*lines["stakes"].values(), *lines[f"stakes_in_{suit}"].values()])


def test_only_a_twist_draws_on_a_secret():
    assert "secret" in PRESENT
    drawing = [line for line in every_line() if "secret" in roles_in(line)]
    assert drawing == list(material.tables("lines")["secret_twists"].values())

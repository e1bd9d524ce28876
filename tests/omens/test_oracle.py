from collections import Counter
from random import Random

import pytest

from campaigns.actions.village import add_lore
from campaigns.models import Roll
from campaigns.omens import oracle


@pytest.mark.parametrize("chance", oracle.ODDS)
def test_the_odds_are_as_stated_and_a_fifth_at_each_end_has_an_and_or_a_but(chance):
    answers = Counter(oracle.verdict(chance, roll) for roll in range(1, 101))
    assert answers["Yes, and"] + answers["Yes"] + answers["Yes, but"] == chance
    assert answers["Yes, and"] == answers["Yes, but"] == chance / 5
    assert answers["No, and"] == answers["No, but"] == (100 - chance) / 5


def test_the_answer_is_a_roll_that_its_audience_sees(group):
    group.dialog("East", "oracle").press(question="Is it poisoned?", chance=75, audience="secret")
    roll = group.latest(Roll)
    assert roll.title.startswith(f"“Is it poisoned?” {'Yes' if roll.total <= 75 else 'No'}")
    assert ["Is it poisoned?" in group.page(who, "dice").text for who in ("East", "GM")] == [True, False]


def test_gossip_draws_on_the_village_but_on_no_secret(group):
    group.do("East", add_lore, "thread", "The lost bell")
    group.do("East", add_lore, "thread", "The plot", secret=True)
    scene = group.scene("East")
    heard = str([oracle.gossip(scene, Random(seed)) for seed in range(40)])
    assert "[[the lost bell]]" in heard and "plot" not in heard


def test_a_stranger_is_kept_in_the_almanac_for_the_asker_alone(group):
    offered = group.dialog("West", "ideas")
    offered.open("Keep").press()
    (name,) = offered.root.all("b")
    assert [name.text in group.page(who, "almanac").text for who in ("West", "GM")] == [True, False]

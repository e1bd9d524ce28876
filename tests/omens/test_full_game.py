"""Omens where they meet the council, fame and a saga's end."""

import pytest

from campaigns.actions import council, eras, members, omens, survival
from campaigns.actions.village import answer_questions
from campaigns.models import Legend, Season
from campaigns.omens.casting import Cast
from campaigns.omens.outline import omen_of
from campaigns.omens.roles import Village
from tests.campaigns.village import refused
from tests.full_game.conftest import founded, full, village  # noqa: F401
from tests.full_game.village import WAYS


@pytest.fixture
def saga(full):  # noqa: F811
    """Of one era, in a village that fears the eels."""
    full.do("GM", answer_questions, {"dangers": "The eels"})
    full.second_season()
    full.do("GM", members.change_settings, {"saga": "1"})
    return full


def filled(game, line):
    return Cast(Village(game.scene(), before=10**6), "seed").filled(line)


def told(game):
    """The story that North's omen gives, and the threats that come with it."""
    game.do("North", omens.open_with_omen)
    return game.scene().season.story, [threat.name for threat in game.scene().standing_threats]


def test_the_omen_of_a_last_stand_tells_what_the_village_feared_and_cannot_replace_it(saga):
    saga.set(saga.scene().era, score_0=20)
    saga.season("D", stage=Season.Stage.OPENING)
    saga.do("North", omens.redraw_omen, "trouble")
    with refused("That has been told"):
        saga.do("North", omens.rewrite_omen, {"trouble": {"name": "A goose", "ways": WAYS}})
    saga.do("North", survival.name_troubles, [{"name": "The great eel", "ways": WAYS}])
    story, threats = told(saga)
    assert ": the great eel." in story and threats == ["The great eel"]


@pytest.mark.parametrize("taken", [False, True])
def test_an_omen_follows_a_corrected_score_into_the_last_stand(saga, taken):
    saga.season("D", stage=Season.Stage.OPENING)
    saga.do("North", omens.rewrite_omen, {"stake": "The cheese."})
    if taken:
        saga.do("North", omens.take_omen)
    saga.do("GM", eras.correct_score, (30, 0))
    assert (omen_of(saga.scene("North")).trouble["name"] == "The eels") != taken
    saga.do("North", omens.redraw_omen, "twist")
    assert omen_of(saga.scene("North")).stake == "The cheese."
    assert [trouble["name"] for trouble in saga.scene().season.coming["troubles"]] == ["The eels"]


def test_a_threat_that_is_due_returns_beside_the_omens_trouble(saga):
    saga.set(saga.scene().era, returning=[{"name": "The Baron", "kind": "monsters", "strength": 9, "due": 2}])
    saga.season("D", stage=Season.Stage.OPENING)
    assert filled(saga, "{returning}") == "the Baron"
    trouble = omen_of(saga.scene("North")).trouble["name"]
    assert told(saga)[1] == [trouble, "The Baron"]


def test_a_vote_is_remembered_only_once_it_has_passed(saga):
    line = "{outvoted} opposed {outvoted_motion}, and now {law} is law"
    saga.council("curfew")
    saga.vote(North="aye", East="nay", South="aye")
    assert filled(saga, "{outvoted}") is filled(saga, "{law}") is None
    saga.vote(West="aye")
    saga.do("North", council.close_council, passes=True)
    assert filled(saga, line) == "[[East]] opposed “Curfew”, and now “Curfew” is law"


def test_a_contest_is_remembered_by_who_lost_it(saga):
    saga.story()
    loser, winner = saga.champion("East"), saga.champion("West")
    saga.roll(saga.send("East", winner, hero=loser), 5, rival_typed=15)
    assert filled(saga, "{bested} lost to {bested_rival}") == f"[[{loser.name}]] lost to [[{winner.name}]]"


def test_the_next_era_remembers_a_legend_and_an_heirs_unfinished_business(full):  # noqa: F811
    full.make_a_legend()
    forebear = full.scene().rows(Legend).get(card="5D").deed.hero
    heir = full.set(full.champion("East"), heir_of=forebear, drive="To see the sea.")
    assert filled(full, "{legend}") == f"[[{forebear.name}]]"
    words = f"[[{heir.name}]] of [[{forebear.name}]] swore to see the sea"
    assert filled(full, "{heir} of {heir_forebear} swore {heir_drive}") == words

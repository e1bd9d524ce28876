"""Votes, ambitions and an Ace in the hole are hidden from everyone else, the GM and the ghosts included."""

import re
from random import Random

import pytest

from campaigns.actions import council, fame, keeping
from campaigns.archive.exporting import json_archive
from campaigns.archive.importing import import_archive
from campaigns.ghosts import politics
from campaigns.ghosts.ghost import Ghost
from campaigns.ghosts.temperaments import TEMPERAMENTS
from campaigns.journal import acting
from campaigns.models import Ambition, Ballot, Campaign
from campaigns.rules.ambitions import AMBITIONS, Measure, Wish
from campaigns.state.scene import Scene
from campaigns.status.progress import progress
from tests.full_game.swaps import swap_secrets
from tests.full_game.village import FullVillage
from tests.pages.group import Group, taken_back

PER_REQUEST = re.compile(r'<time .*?</time>|name="(token|csrfmiddlewaretoken)" value="[^"]*"|"exported_at": ?"[^"]*"')
OWN = Wish("own", "Unseat the miller", Measure.GOLD, "most")


class FullGroup(FullVillage, Group):
    pass


@pytest.fixture
def voting(full):
    """East has an Ace in the hole and an ambition of its own, and has voted twice. South has voted too."""
    full.__class__, full.scripts, full.visitors = FullGroup, True, {}
    full.story(East="AH", West="9C")
    full.do("East", fame.choose_ambition, full.guild("East"), AMBITIONS["miser"])
    full.do("East", fame.choose_ambition, full.guild("East"), OWN)
    full.end_safely()
    full.council("levy", East="5D 6D", South="8C")
    full.vote(East="aye 6D")
    full.vote(East="nay 5D", South="aye")
    return full


def everything_sent(village, who):
    pages = [village.page(who, name) for name in ("play", "screen", "journal", "chronicle", "village", "all-versions")]
    pages += [village.sheet(who, name) for name in ("East", "South")]
    pages.append(village.visitor(None).get(f"/tv/{village.scene().campaign.tv_key}/"))
    return [PER_REQUEST.sub("", text) for text in (*(page.html for page in pages), archive_of(village, who).decode())]


def archive_of(village, who):
    return json_archive(village.scene(who))


def assert_nothing_shows(village, who):
    truly = everything_sent(village, who)
    with taken_back():
        assert swap_secrets(village.scene(who)) >= 3
        assert everything_sent(village, who) == truly
    assert not any(OWN.title in text for text in truly)


@pytest.mark.parametrize("who", ["GM", "North"])
def test_no_byte_changes_when_unseen_votes_ambitions_and_aces_do(voting, who):
    assert_nothing_shows(voting, who)
    voting.vote(North="aye", West="aye")
    assert_nothing_shows(voting, who)
    voting.do("North", council.close_council, passes=True)
    voting.deed("South", voting.foe(20), 18)
    assert_nothing_shows(voting, who)


def test_a_guild_sees_its_own(voting):
    assert "You cast 2 votes nay" in voting.page("East").text
    assert {OWN.title, "An Ace in the hole"} <= set(
        re.findall(f"{OWN.title}|An Ace in the hole", voting.sheet("East").html)
    )


def test_a_vote_that_was_changed_stays_hidden_after_the_count(voting):
    voting.vote(North="aye", West="aye")
    assert b'"6D"' not in archive_of(voting, "GM")


def test_a_ghost_votes_the_same_whatever_the_others_hide(voting):
    west = voting.set(voting.guild("West"), ghost=True, runner=None, temperament="selfish")

    def vote():
        scene = voting.scene().as_guild(voting.guild("West"))
        ghost = Ghost(scene, scene.adopt(west), TEMPERAMENTS["selfish"], Random(1))
        return politics.vote(ghost).keywords, scene

    before, scene = vote()
    assert swap_secrets(scene) and vote()[0] == before


def test_a_partial_copy_plays_on_with_the_votes_cast_again(voting):
    gm = import_archive(archive_of(voting, "East"))
    kept = [model.objects.filter(campaign=gm.campaign_id).get().guild.name for model in (Ballot, Ambition)]
    assert kept == ["East", "East"]
    with acting(gm) as act:
        for share in act.scene.choosing:
            keeping.keep_for(act, share.guild)
    scene = Scene(Campaign.objects.get(id=gm.campaign_id), gm.id)
    assert (progress(scene).step, len(progress(scene).waiting_for)) == ("council", 3)

"""Starting a village from the front page or the command line."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from campaigns.models import Campaign
from campaigns.state.scene import Scene
from tests.pages.visitor import Visitor


def run(*arguments):
    printed = StringIO()
    call_command(*arguments, stdout=printed)
    return printed.getvalue()


@pytest.mark.parametrize("scripts", [True, False])
def test_founding_a_village_leads_to_its_invitation(db, scripts):
    laptop = Visitor(scripts=scripts)
    form = laptop.get("/").open("Found a village")
    assert form.refused(name="Wren", gm=" ").values["name"] == ["Wren"]
    first, again = form.press(name="Wren", gm="Ash"), form.press(name="Wren", gm="Ash")
    assert first.leads_to == again.leads_to
    assert Campaign.objects.get().join_code in first.follow().text
    assert laptop.get("/").open("Wren").path == first.leads_to
    assert "Wren<" not in Visitor().get("/").html


def test_the_sample_village_can_be_played_on_alone(db):
    form = Visitor().get("/").open("Visit the sample village")
    page = form.press().follow()
    form.press()
    scene = Scene(Campaign.objects.get())
    assert (scene.era.ordinal, scene.season.stage) == (2, "story")
    assert {scene.keeper(guild) for guild in scene.guilds} == {scene.gm}
    assert page.offers("Spend these cards")
    assert page.open("Chronicle").status == 200


def test_demo_and_links_print_the_ways_in(db):
    assert json.loads(run("links", "--json")) == []
    assert "no campaigns yet" in run("links")
    printed = run("demo", "--eras", "0", "--seed", "3", "--json")
    assert printed == run("links", "--json")
    (village,) = json.loads(printed)
    assert list(village) == ["id", "name", "gm", "players"]
    assert len(village["players"]) == 3
    for path in [village["gm"], *village["players"]]:
        assert path.startswith("/")
        assert path in run("links")
        page = Visitor().get(path).press("Enter as").follow()
        assert village["name"] in page.text
        assert bool(page.offers("Invite players")) == (path == village["gm"])
    with pytest.raises(CommandError, match="--eras"):
        run("demo", "--eras", "-1")

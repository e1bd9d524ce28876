"""Moving a village from the browser, and what a partial copy says about itself."""

import json
from random import Random

import pytest
from django.test import Client

from campaigns.actions import hands, rolls, village
from campaigns.archive.exporting import json_archive
from campaigns.archive.importing import import_archive
from campaigns.journal import acting
from campaigns.models import Entry, Match, Member, Threat
from campaigns.sample.playing import play_hand
from games.tables import actions as tables
from tests.archive.conftest import everything, scene_of, sign_in, without_stamps
from tests.archive.test_pages import at, upload
from tests.archive.test_round_trip import finish_the_season
from tests.pages.visitor import Visitor

LACKING = ("notes, entries and threats", "private passages", "hidden rolls", "saved rolls", "held cards", "tavern game")


def take_a_copy(gm, page="archive"):
    return Visitor(gm, scripts=False).get(at(page, gm)).attempt("Take a complete copy").response.content


def moved(gm):
    """The GM of the village that a stranger's browser makes of a complete copy."""
    assert upload(Client(), take_a_copy(gm)).status_code == 302
    return Member.objects.filter(is_gm=True).latest("id")


def test_a_village_moves_in_the_middle_of_a_story_with_nothing_missing(gm, player):
    with acting(player) as act:
        rolls.roll_dice(act, "d6 # cheat the GM", "secret")
    with acting(player) as act:
        rolls.save_roll(act, "A low blow", "d8")
    with acting(player) as act:
        village.add_lore(act, "place", "The barn", "Hay. %%And my loot.%%")
    copy = moved(gm)
    assert without_stamps(everything(copy)) == without_stamps(everything(gm))
    theirs = scene_of(scene_of(copy).members[1])
    assert theirs.season.stage == "story"
    assert len(theirs.hand_of(theirs.guilds[1])) == scene_of(player).cards_held(scene_of(player).guilds[1]) > 0
    assert all(text in json_archive(theirs) for text in (b"cheat the GM", b"A low blow", b"And my loot."))


def test_a_hand_and_a_tavern_game_are_played_on_after_the_move(gm):
    finish_the_season(gm)
    with acting(gm) as act:
        table = hands.deal(act).table
    seat = table.game.actors(table.state())[0]
    tables.play_through(table, [(seat, "pass")])
    copy = moved(gm)

    endings = []
    for scene in scene_of(gm), scene_of(copy):
        play_hand(scene.rows(Match).get().table, Random(1))
        play_hand(scene.season.table, Random(1))
        scene = scene_of(scene.me)
        endings.append((scene.season.hand, scene.rows(Match).get().outcome, [guild.gold for guild in scene.guilds]))
    assert all(endings[0])
    assert endings[0] == endings[1]


def test_everyone_is_told_of_each_complete_copy_and_only_the_gm_takes_one(gm, player):
    for _ in range(2):
        assert sign_in(Client(), gm).post(at("complete-copy", gm), {"token": "the same"}).status_code == 200
    told = scene_of(player).visible(Entry).filter(action="take_complete_copy").exclude(final="")
    assert told.count() == 2
    assert "Mara took a complete copy" in Visitor(player).get(at("play", gm)).text
    assert not Visitor(player).get(at("archive", gm)).offers("Take a complete copy")
    assert sign_in(Client(), player).post(at("complete-copy", gm)).status_code == 422
    assert sign_in(Client(), gm).get(at("complete-copy", gm)).status_code == 405


def test_the_copy_that_deleting_offers_is_complete_even_from_the_shelf(gm):
    sign_in(Client(), gm).post(at("shelve", gm))
    assert json.loads(take_a_copy(gm, "delete-village"))["left_out"] is None


def test_a_partial_copy_lists_what_it_lacks_before_and_after_the_import(gm, player, client):
    before = Visitor(player).get(at("archive", gm)).part("left-out").text
    after = client.get(upload(client, json_archive(scene_of(player))).url).text
    assert [thing for thing in LACKING if thing not in before or thing not in after] == []
    assert "only what Tomas could see" in after


def test_a_public_step_in_a_partial_copy_does_not_show_that_it_touched_a_secret(gm, player):
    with acting(gm) as act:
        act.entry.action = "settle_up"
        act.change(act.scene.rows(Threat).get(secret=True), strength=1)
        act.say("sentence", text="The season ended.")
    entry = json.loads(json_archive(scene_of(player)))["journal"][-1]
    assert (entry["text"], entry["changes"], entry["final"]) == ("The season ended.", [], "")


@pytest.mark.parametrize("reader", [0, 1])
def test_only_the_asker_gets_the_choices_behind_a_request_for_help(gm, reader):
    data = json_archive(scene_of(scene_of(gm).members[reader]))
    assert (b"audience=storyteller" in data) == (reader == 0)
    assert import_archive(data)

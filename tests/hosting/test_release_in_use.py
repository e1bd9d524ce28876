"""Release 0.1.0 as a group left it, in mid-hand and mid-story. releases/0.1.0-in-use/make.py made the fixtures."""

import json
import lzma
import sqlite3
from contextlib import closing
from io import StringIO
from random import Random

import pytest
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from campaigns.actions import hands, survival
from campaigns.archive.importing import import_archive
from campaigns.ghosts.turns import move_one
from campaigns.models import Campaign, Season
from campaigns.sample.playing import play_hand
from campaigns.state.scene import Scene
from companion import browsers, database
from tests.archive import played
from tests.archive.conftest import scene_of
from tests.archive.playing_on import do, finish_the_season
from tests.hosting.keep_release import RELEASES
from tests.pages.group import taken_back
from tests.pages.visitor import Visitor
from tests.sweeps import one_in, sweep

KEPT = RELEASES / "0.1.0-in-use"
STAGES = [Season.Stage.STORY, Season.Stage.HAND]


def unpacked(name):
    return lzma.decompress((KEPT / name).read_bytes())


@pytest.fixture
def data_folder(installation):
    """Opened as the server opens it."""
    connection.close()
    installation.write_bytes(unpacked("database.sqlite3.xz"))
    database.prepare()
    return installation


def plays_on_and_switches(gm):
    assert scene_of(gm).campaign.game == "plain"
    finish_the_season(gm)
    do(gm, survival.switch_game, "full")
    play_hand(do(gm, hands.deal, rng=Random(1)).table, Random(1))
    scene = scene_of(gm)
    for guild in scene.guilds:
        guild.temperament = "helpful"
    while move_one(scene, scene.guilds, Random(1)):
        pass
    assert scene.deeds and scene.campaign.hearths
    finish_the_season(gm)
    visitor = Visitor(gm)
    for page in ("play", "screen", "village", "chronicle"):
        assert visitor.get(reverse(page, args=[gm.campaign.key])).status == 200


def villages_play_on_and_switch(stages):
    villages = {scene.season.stage: scene for scene in map(Scene, Campaign.objects.all())}
    for stage in stages:
        plays_on_and_switches(villages[stage].gm)


def test_its_data_folder_keeps_every_value_and_plays_on(data_folder, tmp_path):
    """The journal's `changes` are left out, as they gain the fields that their records have gained."""
    (tmp_path / "before").write_bytes(unpacked("database.sqlite3.xz"))
    with closing(sqlite3.connect(tmp_path / "before")) as before, closing(sqlite3.connect(data_folder)) as after:
        for (table,) in before.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        ):
            columns = [
                f'"{name}"' for _, name, *_ in before.execute(f"PRAGMA table_info({table})") if name != "changes"
            ]
            query = f"SELECT {', '.join(columns)} FROM {table}"
            assert set(before.execute(query)) <= set(after.execute(query)), table
    villages_play_on_and_switch(sweep(short=[Season.Stage.STORY], full=STAGES))


def test_its_backup_is_restored_and_plays_on(installation, tmp_path):
    (tmp_path / "backup").write_bytes(unpacked("database.sqlite3.xz"))
    call_command("restore", tmp_path / "backup", stdout=StringIO())
    villages_play_on_and_switch(sweep(short=[Season.Stage.HAND], full=STAGES))


def test_its_archive_from_mid_hand_is_imported_and_plays_on(db):
    archive = unpacked("mid-hand.json.xz")
    gm = import_archive(archive)
    assert scene_of(gm).season.table.counter == len(json.loads(archive)["tables"][-1]["moves"]) - 1
    plays_on_and_switches(gm)


def test_its_archive_from_mid_story_is_imported_and_plays_on(db):
    plays_on_and_switches(import_archive(played.FIXTURE.read_bytes()))


def test_each_of_its_addresses_takes_what_it_took(data_folder):
    """What it refused may be refused still, but with a reason."""
    kept, wrong = json.loads((KEPT / "requests.json").read_bytes()), []
    visitors = {viewer: Visitor(csrf=False) for viewer in kept["cookies"]}
    for viewer, visitor in visitors.items():
        visitor.client.cookies[browsers.COOKIE] = kept["cookies"][viewer]
    for turn, request in enumerate(kept["requests"]):
        path, sent, statuses = request["path"], request["sent"], request["statuses"]
        for viewer, status in one_in(len(statuses), statuses.items(), turn=turn):
            with taken_back():
                answer = (
                    visitors[viewer].post(path, sent) if request["method"] == "POST" else visitors[viewer].get(path)
                )
            if answer.status >= 400 and answer.status != status:
                wrong.append(f"{request['method']} {path} as {viewer}: {answer.status} {answer.mistakes}")
    assert wrong == []

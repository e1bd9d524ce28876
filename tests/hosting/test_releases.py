"""Every release's database opens in this one. keep_release.py makes them."""

import lzma
from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from campaigns.actions import hands, settling, story
from campaigns.events import worded
from campaigns.journal import acting
from campaigns.models import Campaign, Entry, Season
from campaigns.state.scene import Scene
from companion import browsers
from games.tables.models import Table
from tests.hosting.keep_release import COOKIE, MOVES, RELEASES, play_on


@pytest.mark.parametrize("kept", sorted(RELEASES.glob("*.xz")), ids=lambda path: path.name)
def test_a_releases_database_opens_and_plays_on(installation, client, tmp_path, kept):
    (tmp_path / "kept").write_bytes(lzma.decompress(kept.read_bytes()))
    call_command("restore", tmp_path / "kept", stdout=StringIO())
    client.cookies[browsers.COOKIE] = COOKIE

    tables = Table.objects.filter(managed=False)
    assert {"cinch", "crosshair", "archers", "wyatt-earp"} <= {table.slug for table in tables}
    for table in tables:
        page = client.get(reverse("table", args=[table.key])).text
        assert f'data-counter="{MOVES}"' in page and "Watching" not in page
        assert play_on(table, 10).counter > MOVES
    assert "strength" in client.get(reverse("tray"), follow=True).text

    campaign = Campaign.objects.get()
    scene = Scene(campaign)
    assert all(worded(entry.events) for entry in scene.rows(Entry))
    if kept.name == "0.1.0.sqlite3.xz":  # it stored only sentences, which must have been read back whole
        assert [entry.text for entry in scene.rows(Entry) if worded(entry.events) != entry.text] == []
        assert campaign.game == "plain"
    assert scene.season.stage == Season.Stage.STORY
    assert campaign.name in client.get(reverse("play", args=[campaign.key])).text
    with acting(scene.gm) as act:
        story.call_last_cards(act)
    with acting(scene.gm) as act:
        settling.settle_up(act)
    with acting(scene.gm) as act:
        season = hands.deal(act)
    play_on(season.table, 100)
    season.refresh_from_db()
    assert season.ordinal == 2 and season.storyteller

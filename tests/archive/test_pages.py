"""Downloading, importing from a page, and putting a campaign away."""

import json
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns.actions import hands
from campaigns.archive import shelving
from campaigns.archive.format import KINDS
from campaigns.archive.importing import import_archive
from campaigns.journal import acting
from campaigns.models import Campaign, Match
from campaigns.template_tags import archive
from companion.models import Person
from games.tables.models import Move, Table
from tests.archive.conftest import everything, scene_of, sign_in, without_stamps
from tests.archive.played import SECRETS
from tests.archive.test_round_trip import finish_the_season

HTMX = {"HX-Request": "true"}


def at(name, member, *rest):
    return reverse(name, args=[member.campaign.key, *rest])


def text_of(response):
    if response["Content-Type"] != "application/zip":
        return response.content.decode()
    with ZipFile(BytesIO(response.content)) as vault:
        return "".join(vault.read(name).decode(errors="replace") for name in vault.namelist())


def shelf_of(client):
    request = client.get("/healthz").wsgi_request
    return archive.shelf(request)


def upload(client, data, **fields):
    return client.post(reverse("import"), {"archive": SimpleUploadedFile("village.json", data), **fields})


@pytest.mark.parametrize(("form", "extension"), [("json", "json"), ("markdown", "zip"), ("html", "html")])
def test_each_download_holds_what_its_reader_may_see(gm, player, form, extension):
    address = at("download", gm, form)
    as_gm, as_player = sign_in(Client(), gm), sign_in(Client(), player)
    response = as_gm.get(address)
    assert response["Content-Disposition"].endswith(f'wrenmarsh-{timezone.now():%Y-%m-%d}.{extension}"')
    assert SECRETS["note"] in text_of(response)
    for text in text_of(as_player.get(address)), text_of(as_gm.get(address + "?audience=players")):
        assert "Гильдия" in text
        assert [secret for secret in [*SECRETS.values(), gm.link, gm.campaign.join_code] if secret in text] == []
    assert Client().get(address).status_code == 404


def test_the_importer_becomes_the_gm_of_one_new_campaign(db, client, whole):
    response = upload(client, whole, token="once")
    assert "Wrenmarsh is back" in client.get(response.url).text
    assert client.get(response.url).context["scene"].is_gm
    assert upload(client, whole, token="once").url == response.url
    assert Campaign.objects.count() == 1


def test_a_refused_import_says_why(db, client, whole, settings):
    assert "cut short" in upload(client, whole[:5000]).text
    assert "That file is empty" in upload(client, b"").text
    assert "Choose a file first" in client.post(reverse("import")).text
    settings.PASSPHRASE = "open sesame"
    assert "passphrase" in upload(client, whole).context["form"].errors
    assert not Campaign.objects.exists()
    assert upload(client, whole, passphrase="open sesame").status_code == 302


def test_an_upload_over_the_limit_is_refused_by_its_length_alone(db, client):
    response = client.post(reverse("import"), {"archive": BytesIO(b"{}")}, CONTENT_LENGTH=str(400 * 10**6))
    assert (response.status_code, "limit of 300 MB" in response.text) == (413, True)


def test_a_shelved_campaign_is_read_but_not_changed_until_it_is_restored(gm, player):
    as_gm, as_player = sign_in(Client(), gm), sign_in(Client(), player)
    assert as_player.post(at("shelve", gm)).status_code == 422
    as_gm.post(at("shelve", gm))

    assert as_player.get(at("download", gm, "json")).status_code == 200
    assert all("on the shelf" in as_player.get(at(page, gm)).text for page in ("archive", "play", "village"))
    assert "on the shelf" in as_gm.post(at("end-night", gm), headers=HTMX).text
    assert "on the shelf" in Client().post(reverse("join", args=[gm.campaign.join_code]), {"name": "Zed"}).text
    assert as_player.get("/").context["memberships"] == []
    assert ("Restore" in shelf_of(as_gm), "Restore" in shelf_of(as_player)) == (True, False)

    assert as_player.post(at("restore-village", gm)).status_code == 422
    as_gm.post(at("restore-village", gm))
    assert as_gm.post(at("end-night", gm), headers=HTMX).status_code == 204
    assert "Wrenmarsh" not in shelf_of(as_gm)


def test_a_deleted_campaign_is_closed_to_all_and_comes_back_whole(gm, player):
    as_gm, as_player = sign_in(Client(), gm), sign_in(Client(), player)
    before = json.loads(everything(gm))
    assert as_player.post(at("delete-village", gm)).status_code == 422
    assert at("complete-copy", gm) in as_gm.get(at("delete-village", gm)).text
    as_gm.post(at("delete-village", gm), {"token": "t"})

    table = scene_of(gm).rows(Match).get().table
    finished = Table.objects.filter(stage="finished").first()
    assert as_gm.get(at("play", gm)).url == as_player.get(at("download", gm, "json")).url == "/"
    assert "has been deleted" in as_gm.post(at("end-night", gm), headers=HTMX).text
    assert as_gm.get(reverse("tv", args=[gm.campaign.tv_key])).status_code == 404
    assert as_gm.get(reverse("replay", args=[finished.key])).status_code == 404
    assert as_gm.post(reverse("move", args=[table.key])).status_code == 404
    assert Client().get(reverse("join", args=[gm.campaign.join_code])).status_code == 404
    assert "Deleted" in shelf_of(as_player)

    elsewhere = Client()
    elsewhere.post(gm.link_path)
    assert "Restore" in shelf_of(elsewhere)
    elsewhere.post(at("restore-village", gm))
    assert as_player.get(at("play", gm)).status_code == 200
    assert as_gm.get(reverse("replay", args=[finished.key])).status_code == 200
    after = json.loads(everything(gm))
    assert [name for name in before if before[name] != after[name]] == ["exported_at", "journal"]


def test_purging_waits_30_days_and_then_leaves_only_the_other_campaign(gm, whole):
    def stored():
        return [model.objects.count() for model in (Campaign, Person, Table, Move, *(k.model for k in KINDS.values()))]

    alone = stored()
    doomed = import_archive(whole)
    finish_the_season(doomed)
    for step in hands.deal, hands.redeal, shelving.delete_village:
        with acting(doomed) as act:
            step(act)
    for days, campaigns in (29.9, 2), (30.1, 1):
        Campaign.objects.filter(id=doomed.campaign_id).update(deleted_at=timezone.now() - timedelta(days=days))
        shelving.purge()
        assert Campaign.objects.count() == campaigns
    assert stored() == alone
    assert without_stamps(everything(gm)) == without_stamps(whole)

"""Imports and downloads while other things go on."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse

from campaigns.actions import village
from campaigns.archive import exporting, importing
from campaigns.archive.format import KINDS
from campaigns.archive.importing import import_archive
from campaigns.journal import acting, locked_scene
from campaigns.models import Campaign, Member
from campaigns.state.records import references
from tests.archive.conftest import everything
from tests.archive.played import FIXTURE
from tests.hosting.phones import Phone
from tests.hosting.test_races import at_once


def elsewhere(job):
    """On another thread, and so another connection. It fails if the job has to wait for this one."""

    def run():
        with closing(connection):
            return job()

    threads = ThreadPoolExecutor(1)
    try:
        return threads.submit(run).result(10)
    finally:
        threads.shutdown(wait=False)


def add_a_place(gm):
    with acting(gm) as act:
        village.add_lore(act, "place", "The new ford")


def test_play_goes_on_during_an_export_which_holds_the_moment_that_it_began(transactional_db, monkeypatch):
    gm, records = import_archive(FIXTURE.read_bytes()), exporting._records

    def interrupted(scene, kind):
        if kind.model is Member:
            elsewhere(partial(add_a_place, gm))
        return records(scene, kind)

    with monkeypatch.context() as patch:
        patch.setattr(exporting, "_records", interrupted)
        assert b"The new ford" not in everything(gm)
    assert b"The new ford" in everything(gm)


def test_play_goes_on_during_an_import_which_nobody_can_enter_until_it_is_whole(transactional_db, monkeypatch):
    gm, rows, seen = import_archive(FIXTURE.read_bytes()), importing._rows, []

    def look_and_play():
        add_a_place(gm)
        return Campaign.objects.filter(deleted_at=None).count(), Member.objects.filter(is_gm=True).count()

    def interrupted(campaign, model, *rest):
        if model is KINDS["journal"].model:
            seen.append(elsewhere(look_and_play))
        return rows(campaign, model, *rest)

    monkeypatch.setattr(importing, "_rows", interrupted)
    import_archive(FIXTURE.read_bytes())
    assert seen == [(1, 1)]


def test_each_kind_is_stored_after_those_that_it_refers_to():
    models = [kind.model for kind in KINDS.values()]
    for place, model in enumerate(models):
        assert {key.related_model for key in references(model)} <= set(models[: place + 1]), model


@pytest.mark.parametrize("route", ["import", "sample", "found-village"])
def test_a_form_that_starts_a_village_does_so_once_when_sent_twice_at_once(server, route):
    fields = {"token": "same", "name": "Wrenmarsh", "gm": "Ada"}
    body = encode_multipart(BOUNDARY, {**fields, "archive": SimpleUploadedFile("a.json", FIXTURE.read_bytes())})
    phone = Phone(server)

    def send_and_follow():
        answer = phone.send("POST", reverse(route), body, {"Content-Type": MULTIPART_CONTENT})
        return answer.status, phone.get(answer.headers.get("Location", "/")).status

    assert at_once([send_and_follow] * 2) == [(302, 200)] * 2
    assert Campaign.objects.count() == 1


def test_downloads_that_are_waiting_leave_the_threads_free_for_play(server):
    """Each complete copy is held up at its journal entry, until /healthz has answered."""
    gm = import_archive(FIXTURE.read_bytes())
    phone = Phone(server, gm.person)
    with ThreadPoolExecutor(6) as threads, locked_scene(gm.campaign_id, gm.id):
        copies = [threads.submit(phone.post, reverse("complete-copy", args=[gm.campaign.key])) for _ in range(6)]
        assert [phone.get("/healthz").status for _ in range(10)] == [200] * 10
        assert not any(copy.done() for copy in copies)
    assert [copy.result().status for copy in copies] == [200] * 6

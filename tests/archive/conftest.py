import json

import pytest
from django.db import transaction

from campaigns.archive.exporting import json_archive
from campaigns.archive.importing import import_archive
from campaigns.models import Campaign
from campaigns.state.scene import Scene
from companion.browsers import COOKIE, Browser
from tests.archive import played


def scene_of(member):
    return Scene(Campaign.objects.get(id=member.campaign_id), member.id)


def everything(member):
    return json_archive(scene_of(member), every_secret=True)


def without_stamps(data):
    return [line for line in data.splitlines() if not line.startswith((b'"id": ', b'"exported_at": '))]


def sign_in(client, member):
    browser = Browser(None)
    browser.admit(member.person)
    client.cookies[COOKIE] = browser.cookie
    return client


@pytest.fixture(scope="session")
def whole(django_db_setup, django_db_blocker):
    """The played campaign with every secret. It is played once, and each test imports its own copy."""
    with django_db_blocker.unblock(), transaction.atomic():
        data = everything(played.play())
        transaction.set_rollback(True)
    return data


@pytest.fixture
def document(whole):
    return json.loads(whole)


@pytest.fixture
def gm(db, whole):
    return import_archive(whole)


@pytest.fixture
def player(gm):
    return scene_of(gm).members[1]

import gc
import os
from random import Random

import pytest
from django.db import connection
from django.template.backends.jinja2 import Template
from django.test.signals import template_rendered
from hypothesis import settings

from campaigns.actions import hands
from campaigns.models import Campaign
from companion import backups
from games.tables.models import Table
from tests.server import Server, shared_database

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


DEALS = Random()


def pytest_collection_finish():
    """Or the collector would look over every test and module again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    DEALS.seed(1)


@pytest.fixture(scope="session", autouse=True)
def seeded_deals():
    """A scene that is set through the actions gets the same cards each time. A lucky hand can end an era."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hands, "SystemRandom", lambda: DEALS)
        yield


@pytest.fixture(scope="session", autouse=True)
def contexts_of_pages():
    """Gives the test client's responses a `context`, which Django does only for its own kind of template."""
    render = Template.render

    def told(template, context=None, request=None):
        template_rendered.send(template, template=template, context=context or {})
        return render(template, context, request)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Template, "render", told)
        yield


@pytest.fixture(scope="session")
def running_server(django_db_setup, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"), DATABASE_URL=shared_database()).start()
    yield server
    server.stop()


@pytest.fixture
def server(running_server, transactional_db):
    """A real server on the test's own database, with bots that do not wait. An error in its log fails the test."""
    running_server.take_errors()
    yield running_server
    Table.objects.update(stage=Table.Stage.ABANDONED, bot_due=None)  # or its bots would play on into the next test
    Campaign.objects.update(ghosts_due=None)
    if errors := running_server.take_errors():
        pytest.fail(errors, pytrace=False)


@pytest.fixture
def installation(transactional_db, django_db_blocker, settings, tmp_path):
    """The test's connection moved to a data folder of its own, with an empty database. Gives the database's path."""
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    file, usual = settings.DATA_DIR / "village-council.sqlite3", backups.database_file()
    backups.copy(usual, file)
    with django_db_blocker.unblock():
        connection.close()
        connection.settings_dict["NAME"] = str(file)
        yield file
        connection.close()
        connection.settings_dict["NAME"] = str(usual)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure: {report.longrepr}"
    return report

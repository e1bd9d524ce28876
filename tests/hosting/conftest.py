import os

import pytest

from tests.server import Server, shared_database
from tests.sweeps import sweep

collect_ignore = [] if os.environ.get("TEST_DATABASE_URL") else ["test_workers.py"]

ALSO_ON_POSTGRES = (
    *("tests/tables/", "tests/tavern/", "tests/tray/"),
    *sweep(
        # The rest of these folders are slow, and most of them word or lay out what has already been read.
        short=(
            *(f"tests/archive/test_{name}" for name in ("round_trip", "complete_copy", "bad_input", "side_by_side")),
            *(f"tests/archive/test_{name}" for name in ("pages", "commands", "secrets")),
            *(f"tests/chronicle/test_{name}" for name in ("finding", "versions", "private_passages")),
        ),
        full=("tests/archive/", "tests/chronicle/"),
    ),
    # PostgreSQL raises at a NUL or a huge number that SQLite takes.
    "tests/pages/test_forms.py::test_pages_take_odd_queries",
    "tests/pages/test_forms.py::test_buttons_take_odd_values",
)
"""Whose database tests `make test-postgres` runs, besides those marked `postgres`."""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        uses_database = item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames)
        if uses_database and item.nodeid.startswith(ALSO_ON_POSTGRES):
            item.add_marker("postgres")


@pytest.fixture
def another_server(running_server, transactional_db, tmp_path):
    """Starts servers that a test may stop or kill, on the test's database unless it names another."""
    started = []

    def start(*arguments, **settings):
        folder = tmp_path / f"server-{len(started)}"
        folder.mkdir()
        started.append(Server(folder, **{"DATABASE_URL": shared_database(), **settings}))
        return started[-1].start(*arguments)

    yield start
    for server in started:
        server.stop()

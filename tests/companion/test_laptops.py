"""What differs between Windows, macOS and Linux, as far as it can be seen from any one of them."""

import asyncio
import errno
import logging
import runpy
import sqlite3
import sys
from contextlib import closing

import pytest
from django.core.management import call_command
from django.db import connection

from companion import backups, desktop, rates
from companion.management.commands import serve
from companion.serving import connections
from tests.pages.group import statements

DESKTOP = {"DISPLAY": ":0"}


def test_windows_gets_the_loop_that_survives_a_reset_and_no_more_sockets_than_it_can_watch(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        on_windows = runpy.run_path(connections.__file__)
    monkeypatch.setattr(connections, "LOOP", on_windows["LOOP"])
    assert serve.config(1).get_loop_factory() is asyncio.SelectorEventLoop
    assert on_windows["CONNECTIONS"] + 2 < 512, "the listener and the loop's own socket count too"


def test_a_reset_connection_is_not_logged_but_other_faults_of_the_loop_are(caplog):
    for code in errno.ECONNRESET, errno.ENOTCONN, errno.EMFILE:
        logging.getLogger("asyncio").error("Exception in callback", exc_info=OSError(code, "from accept"))
    assert [record.exc_info[1].errno for record in caplog.records] == [errno.EMFILE]


def test_commits_and_backups_ask_a_macs_drive_to_empty_its_cache(transactional_db, tmp_path, monkeypatch):
    assert connection.cursor().execute("PRAGMA fullfsync").fetchone() == (1,)
    asked = []

    class Watched(sqlite3.Connection):
        def backup(self, target):
            asked.append(target.execute("PRAGMA fullfsync").fetchone())
            super().backup(target)

    monkeypatch.setattr(backups, "read_only", lambda path: closing(sqlite3.connect(path, factory=Watched)))
    backups.copy(backups.database_file(), tmp_path / "copy.sqlite3")
    assert asked == [(1,)]


def test_counting_a_try_needs_no_newer_sqlite_than_django_does(db, rf):
    with statements() as run:
        rates.limit(rf.post("/"), "join")
    assert run and not [statement for statement in run if "RETURNING" in statement]


@pytest.mark.parametrize(
    ("system", "terminal", "variables", "attended"),
    [
        ("win32", True, {}, True),
        ("darwin", True, {}, True),
        ("linux", True, DESKTOP, True),
        ("linux", True, {"WAYLAND_DISPLAY": "wayland-0"}, True),
        ("linux", True, {}, False),
        ("darwin", True, {"SSH_CONNECTION": "yes"}, False),
        ("win32", False, {}, False),
        ("linux", False, DESKTOP, False),
    ],
)
def test_a_desktop_is_a_terminal_with_a_screen_of_its_own(monkeypatch, system, terminal, variables, attended):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(sys.stdout, "isatty", lambda: terminal)
        patch.setattr(desktop.os, "environ", variables)
        assert desktop.is_attended() == attended


@pytest.mark.parametrize(("attended", "flags", "opens"), [(True, [], 1), (True, ["--no-browser"], 0), (False, [], 0)])
def test_serving_opens_the_browser_at_a_desktop_unless_told_not_to(installation, monkeypatch, attended, flags, opens):
    opened, served = [], []
    monkeypatch.setattr(desktop, "is_attended", lambda: attended)
    monkeypatch.setattr(desktop, "open_browser", opened.append)
    monkeypatch.setattr(serve, "run", lambda listener, workers: served.append(listener.getsockname()[1]))
    for module, name in (serve.static_files, "collect"), (serve.atexit, "register"), (serve.signal, "signal"):
        monkeypatch.setattr(module, name, lambda *_: None)
    monkeypatch.setenv(serve.LISTENING, "")
    call_command("serve", "--host", "127.0.0.1", "--port", "0", *flags)
    assert opened == [f"http://127.0.0.1:{served[0]}/"] * opens

"""An SQLite database has one server at a time, and none while a backup is being restored.

A second server would not hear of the first one's changes, so its pages would stand still. SQLite's locks work on every
system and end with their process, even one that is killed, so an empty database serves as the lock file.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from django.db import connection

from companion import backups
from companion.refusals import Refusal

# These are SQLite's three kinds of lock. A reader keeps out only the last, and a writer keeps out other writers too.
_READ = "BEGIN; SELECT * FROM sqlite_master"
_WRITE = "PRAGMA journal_mode=OFF; BEGIN IMMEDIATE"
_EXCLUDE = "BEGIN EXCLUSIVE"


@contextmanager
def serving() -> Iterator[None]:
    if connection.vendor != "sqlite":
        yield
        return
    with _locked(_READ, lambda: "A backup is being restored. Start again when that is done."), _locked(_WRITE, _taken):
        _beside("address").unlink(missing_ok=True)
        yield


def note_address(url: str) -> None:
    """For a second server to name."""
    if connection.vendor == "sqlite":
        _beside("address").write_text(url, "utf-8")


def restoring() -> AbstractContextManager[None]:
    return _locked(_EXCLUDE, lambda: "Village Council is running. Stop it first, so that nobody's move is lost.")


def _taken() -> str:
    address = _beside("address")
    state = f"running at {address.read_text('utf-8')}" if address.exists() else "starting"
    return f"Village Council is already {state} with the same data. Use that one, or stop it first."


def _beside(ending: str) -> Path:
    return Path(f"{backups.database_file().resolve()}.{ending}")


@contextmanager
def _locked(statements: str, otherwise: Callable[[], str]) -> Iterator[None]:
    with closing(sqlite3.connect(_beside("lock"), timeout=0, isolation_level=None)) as lock:
        try:
            lock.executescript(statements)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise Refusal(otherwise()) from error
        yield

"""Copies of the SQLite database. A copy is itself a database, so any later release can open it."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection

from companion.environment import SQLITE_DURABLY
from companion.refusals import Refusal

KEPT = {"daily": 7, "before-upgrade": 5}
"""How many of each kind are kept. What a restore replaces is never removed."""
DAY = timedelta(hours=23)  # a little short, so that a game night at the same hour gets its own
_STAMP = "%Y-%m-%d-%H%M%S-%f"


def database_file() -> Path:
    if connection.vendor != "sqlite":
        raise Refusal("This installation uses PostgreSQL, which has its own tools for this: pg_dump and pg_restore.")
    return Path(connection.settings_dict["NAME"])


def folder() -> Path:
    return settings.DATA_DIR / "backups"


def kept(kind: str) -> list[Path]:
    """Oldest first."""
    return sorted(folder().glob(f"{kind}-????-??-??-??????-??????.sqlite3"))


def latest() -> Path | None:
    """The newest that is known to be sound, which what a restore replaced is not."""
    return max((path for kind in KEPT for path in kept(kind)), key=lambda path: path.stat().st_mtime, default=None)


def new_name(kind: str) -> Path:
    folder().mkdir(mode=0o700, exist_ok=True)
    return folder() / f"{kind}-{datetime.now(UTC):{_STAMP}}.sqlite3"


def keep(kind: str) -> Path:
    """Older copies go only once the new one is whole."""
    target = new_name(kind)
    copy(database_file(), target)
    for old in [path for path in kept(kind) if path != target][: 1 - KEPT[kind]] if kind in KEPT else ():
        old.unlink()
    return target


def daily_is_due() -> bool:
    made = (datetime.strptime(path.stem, f"daily-{_STAMP}").replace(tzinfo=UTC) for path in kept("daily"))
    return not any(abs(datetime.now(UTC) - moment) < DAY for moment in made)


def read_only(path: Path) -> "closing[sqlite3.Connection]":
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def copy(source: Path, target: Path) -> None:
    """One moment's state, even while others write. The target is whole and sound, or as it was before."""
    try:
        with _whole(target) as partial, read_only(source) as original, closing(sqlite3.connect(partial)) as duplicate:
            duplicate.executescript(SQLITE_DURABLY)
            original.backup(duplicate)
            duplicate.execute("PRAGMA journal_mode=DELETE")  # one file, with no log beside it
            if duplicate.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                damage = sqlite3.DatabaseError("it fails its integrity check")
                damage.sqlite_errorname = "SQLITE_CORRUPT"
                raise damage
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"Cannot copy {source} to {target}: {getattr(error, 'strerror', error)}.") from error


def copy_unopened(source: Path, target: Path) -> None:
    """For a database that nobody can open where it is. Even to read one, SQLite has to make a file beside it."""
    with tempfile.TemporaryDirectory(dir=target.parent) as elsewhere:
        moved = Path(elsewhere, source.name)
        for part in "", "-wal":
            if Path(f"{source}{part}").exists():
                shutil.copyfile(f"{source}{part}", f"{moved}{part}")
        copy(moved, target)


@contextmanager
def _whole(target: Path) -> Iterator[Path]:
    handle, name = tempfile.mkstemp(".partial", dir=target.parent)  # private, since it holds everyone's links
    os.close(handle)
    try:
        yield Path(name)
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)

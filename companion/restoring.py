"""Putting a backup in the database's place, which must not happen under a running server."""

import shutil
import sqlite3
from pathlib import Path

from django.db import connection
from django.db.migrations.loader import MigrationLoader

from companion import backups, database, folder_lock
from companion.refusals import Refusal

PARTS = ("", "-wal", "-shm")


def restore(source: Path) -> Path | None:
    """Returns where the database that it replaced now is."""
    live = backups.database_file()
    check(source)
    if live.exists() and source.samefile(live):
        raise Refusal(f"{source} is the database itself. Name a backup.")
    with folder_lock.restoring():
        connection.close()
        incoming = live.with_name(f"{live.name}.incoming")
        try:
            backups.copy(source, incoming)
            replaced = _set_aside(live) if live.exists() else None
            for part in PARTS[1:]:
                Path(f"{live}{part}").unlink(missing_ok=True)
            incoming.replace(live)
        finally:
            incoming.unlink(missing_ok=True)
        database.prepare()
    return replaced


def check(source: Path) -> None:
    if not source.is_file():
        raise Refusal(f"There is no file {source}.")
    not_ours = Refusal(f"{source} is not a backup of Village Council, or is damaged. Nothing was changed.")
    try:
        with backups.read_only(source) as backup:
            applied = backup.execute("SELECT app, name FROM django_migrations").fetchall()
            sound = backup.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    except sqlite3.Error as error:
        raise not_ours from error
    if not sound or ("companion", "0001_initial") not in applied:
        raise not_ours
    database.refuse_newer(str(source), applied, MigrationLoader(None))


def _set_aside(live: Path) -> Path:
    """Byte for byte, with its log: it may be too damaged to copy in any other way, and still hold something."""
    aside = backups.new_name("before-restore")
    for part in PARTS[:2]:
        if Path(f"{live}{part}").exists():
            shutil.copy2(f"{live}{part}", f"{aside}{part}")
    return aside

import sqlite3
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from companion import backups, database, storage_trouble
from companion.management.base import PlainCommand
from companion.storage_trouble import Trouble

SQLITE = b"SQLite format 3\0"


class Command(PlainCommand):
    help = "Copy the whole installation to one file. The server may be running."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="where to write it; an older backup is replaced")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        live = backups.database_file()
        if storage_trouble.loss():  # an empty copy must not replace a real one
            raise CommandError(f"The database is missing, so nothing was backed up. {storage_trouble.way_back()}")
        if not live.exists():
            database.prepare()
        if file.is_dir():
            raise CommandError(f"{file} is a folder. Name a file in it, such as {file / 'village.sqlite3'}.")
        if file.exists() and (file.samefile(live) or not _may_replace(file)):
            raise CommandError(f"{file} exists and is not a backup, so it was left alone. Choose another name.")
        copy = backups.copy if _opens(live) else backups.copy_unopened
        copy(live, file)
        self.stdout.write(f"Backed up to {file}. It holds everyone's links and the GM's secrets, so keep it private.")


def _opens(live: Path) -> bool:
    """On a full disk or in a read-only folder it does not, unless a server has it open already."""
    try:
        with backups.read_only(live) as opened:
            opened.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        if storage_trouble.behind(error) in (Trouble.FULL, Trouble.READ_ONLY):
            return False
        raise
    return True


def _may_replace(file: Path) -> bool:
    if not file.is_file():
        return False
    with file.open("rb") as opened:
        return opened.read(len(SQLITE)) in (b"", SQLITE)

"""Why the database failed, and what to do about it. Only damage calls for a restore, which would undo recent play."""

import errno
import os
import shutil
from enum import Enum

from django.conf import settings
from django.db import connection

from companion import backups
from companion.command_line import command_line

NO_ROOM = 2**16  # bytes: less than SQLite needs for the files that it keeps beside the database


class Trouble(Enum):
    FULL = "The server's disk is full. Everything saved before is safe. Free some space, then retry."
    READ_ONLY = "The server may not write to its data folder. Everything saved before is safe. Make it writable."
    DAMAGED = "The database is damaged."


_BY_CODE = {
    "SQLITE_FULL": Trouble.FULL,
    "SQLITE_IOERR_SHMSIZE": Trouble.FULL,
    "SQLITE_READONLY": Trouble.READ_ONLY,
    "SQLITE_CORRUPT": Trouble.DAMAGED,
    "SQLITE_NOTADB": Trouble.DAMAGED,
    "53100": Trouble.FULL,  # PostgreSQL's disk_full
}


def behind(error: BaseException) -> Trouble | None:
    cause = error.__cause__ or error
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    if code.startswith(("SQLITE_CANTOPEN", "SQLITE_IOERR")) and (found := _of_the_folder()):
        return found  # SQLite does not say why it could not open or write a file
    return next((trouble for known, trouble in _BY_CODE.items() if code.startswith(known)), None)


def advice(error: BaseException) -> str:
    """Empty if the cause is not one that we know."""
    trouble = behind(error)
    if trouble is Trouble.DAMAGED:
        return f"{trouble.value} {way_back()}"
    return trouble.value if trouble else ""


def way_back() -> str:
    if latest := backups.latest():
        return f"To go back to the latest backup, stop the server and run: {command_line('restore', latest)}"
    return f"If you have a backup, stop the server and run: {command_line('restore', 'FILE')}"


def loss() -> str:
    """A warning if the database has gone. Ask before opening it, which starts an empty one."""
    if connection.vendor != "sqlite":
        return ""
    file = backups.database_file()
    gone = file.stat().st_size == 0 if file.exists() else backups.latest() is not None
    return f"The database was missing, so this one is empty. {way_back()}" if gone else ""


def of_a_file(error: OSError) -> str:
    """A full disk names no file, so the message says where our files are."""
    if error.filename:
        return f"{error.filename}: {error.strerror}."
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return f"The disk is full. Free some space, then retry. The data folder is {settings.DATA_DIR}."
    return f"{error.strerror or error}."


def _of_the_folder() -> Trouble | None:
    folder = backups.database_file().parent
    if not folder.is_dir():
        return None
    if not os.access(folder, os.W_OK):
        return Trouble.READ_ONLY
    return Trouble.FULL if shutil.disk_usage(folder).free < NO_ROOM else None

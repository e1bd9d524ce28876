"""Preparing the database, writing to it, and reading it at one moment."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext, suppress
from weakref import WeakValueDictionary

from django import db
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from companion import backups
from companion.refusals import Refusal

_writers = threading.RLock()
_doing: "WeakValueDictionary[str, threading.RLock]" = WeakValueDictionary()
_doing_guard = threading.Lock()


@contextmanager
def writing() -> Iterator[None]:
    """One transaction. SQLite's writers queue on a lock here, which is far quicker than its own sleep-and-retry."""
    with _writers if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def reading() -> Iterator[None]:
    """Every query sees the database as it stood at one moment, and no writer has to wait."""
    if connection.in_atomic_block:
        yield
        return
    # Not `atomic`, which on SQLite takes the writers' lock as it begins.
    begin = "BEGIN DEFERRED" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    with connection.cursor() as cursor:
        cursor.execute(begin)
    try:
        yield
    finally:
        connection.rollback()


@contextmanager
def alone(name: str) -> Iterator[None]:
    """Wait for whoever is doing the thing of this name: in SQLite's one process, or with PostgreSQL on any machine."""
    if connection.vendor == "sqlite":
        with _doing_guard:
            lock = _doing.setdefault(name, threading.RLock())
        with lock:
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(hashtextextended(%s, 0))", [name])
    try:
        yield
    finally:
        with suppress(db.Error), connection.cursor() as cursor:  # a lost connection has let go already
            cursor.execute("SELECT pg_advisory_unlock(hashtextextended(%s, 0))", [name])


def prepare() -> None:
    with alone("migrate"):
        executor = MigrationExecutor(connection)
        applied = executor.loader.applied_migrations
        refuse_newer("This database", applied, executor.loader)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if applied and connection.vendor == "sqlite":
                backups.keep("before-upgrade")
            call_command("migrate", verbosity=0)


def leave_whole() -> None:
    """As the process ends, move SQLite's log into the database, so that a copy of that one file lacks nothing."""
    if connection.vendor == "sqlite":
        _writers.acquire()  # for good, or a bot could still move
        with suppress(db.Error), connection.cursor() as cursor:  # if it fails the log stays, and nothing is lost
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        connection.close()


def refuse_newer(subject: str, applied: Collection[tuple[str, str]], loader: MigrationLoader) -> None:
    if set(applied) - set(loader.disk_migrations):
        raise Refusal(f"{subject} was last used by a newer release of Village Council. Install that release to use it.")

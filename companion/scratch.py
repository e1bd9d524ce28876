"""A database that is thrown away, for work that must leave the user's own alone."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.utils import ConnectionHandler


@contextmanager
def scratch_database() -> Iterator[None]:
    """It is SQLite in memory whatever the usual database is, and only this thread sees it."""
    usual = connections[DEFAULT_DB_ALIAS]
    in_memory = ConnectionHandler({DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})
    connections[DEFAULT_DB_ALIAS] = in_memory[DEFAULT_DB_ALIAS]
    try:
        call_command("migrate", verbosity=0)
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = usual

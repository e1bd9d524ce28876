"""What all our commands share: a failure is one plain message and a non-zero exit."""

import io
import sqlite3
import sys
from typing import Any

from django import db
from django.core.management.base import BaseCommand, CommandError

from companion import database, storage_trouble
from companion.refusals import Refusal


class PlainCommand(BaseCommand):
    needs_database = True
    in_terminal = False
    requires_system_checks = []
    suppressed_base_arguments = {
        "--version",
        "--verbosity",
        "--settings",
        "--pythonpath",
        "--traceback",
        "--no-color",
        "--force-color",
    }

    def run_from_argv(self, argv: list[str]) -> None:
        self.in_terminal = True
        super().run_from_argv(argv)

    def prepare_database(self) -> None:
        warning = storage_trouble.loss()
        database.prepare()
        if warning:
            self.stderr.write(warning)

    def execute(self, *args: Any, **options: Any) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # names and folders may not fit the console's encoding
        try:
            if self.needs_database:
                self.prepare_database()
            return super().execute(*args, **options)
        except BrokenPipeError:
            raise
        except (CommandError, Refusal, OSError, db.Error, sqlite3.Error) as error:
            message = _in_plain_words(error)
            if self.in_terminal:  # where Django would put the exception's name before the message
                sys.exit(message)
            raise CommandError(message) from error


def _in_plain_words(error: Exception) -> str:
    if isinstance(error, OSError):
        return storage_trouble.of_a_file(error)
    if isinstance(error, db.Error | sqlite3.Error):
        said = f"The database cannot be used: {' '.join(str(error).split()).rstrip('.')}."
        return f"{said} {storage_trouble.advice(error)}".strip()
    damaged = storage_trouble.behind(error) is storage_trouble.Trouble.DAMAGED  # found while it was being copied
    return f"{error} {storage_trouble.advice(error)}" if damaged else str(error)

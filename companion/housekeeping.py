"""The daily backup, and sweeping up."""

import logging
import threading

from django.db import connection

from companion import backups, rates, storage_trouble
from companion.models import Person
from companion.refusals import Refusal

log = logging.getLogger(__name__)

ROUND_SECONDS = 600


def run(stopping: threading.Event) -> None:
    while not stopping.is_set():
        for chore, failure in (back_up, "The daily backup failed."), (rates.prune, "Old counts could not be removed."):
            try:
                chore()
            except Refusal as refusal:
                log.error("%s %s %s", failure, refusal, storage_trouble.advice(refusal))
            except Exception:
                log.exception(failure)
        connection.close()
        stopping.wait(ROUND_SECONDS)


def back_up() -> None:
    # An empty database may be standing in for a lost one, whose backups it must not push out.
    if connection.vendor == "sqlite" and backups.daily_is_due() and Person.objects.exists():
        backups.keep("daily")

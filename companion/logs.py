"""What the server prints when something fails. People paste it into bug reports, so it holds no secret link."""

import errno
import logging
import re
import time

from django import db

from companion import storage_trouble

_KEY = re.compile(r"[0-9a-f]{24,}")
QUIET_SECONDS = 60


def is_outage(error: BaseException | None) -> bool:
    """The database is out of reach, full or damaged, as against a query that was wrong."""
    return isinstance(error, db.OperationalError | db.InterfaceError) or type(error) is db.DatabaseError


class WithoutResets(logging.Filter):
    """On Windows, asyncio prints a traceback for each phone that hangs up while it is being accepted."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        return not (isinstance(error, OSError) and error.errno in (errno.ECONNRESET, errno.ENOTCONN))


class WithoutSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        request = getattr(record, "request", None)
        if request is not None and request.path != "/":
            route = f"/{request.resolver_match.route}" if request.resolver_match else "a page"
            for path in request.path, request.path.encode("unicode_escape").decode():  # Django escapes it
                text = re.sub(rf"(?<![\w/.-]){re.escape(path)}(?![\w/])", lambda _: route, text)
        return _KEY.sub("[key]", text)


class OutagesInBrief(logging.Filter):
    """Every page and bot meets an outage, every second. One line a minute says as much, and spares a full disk."""

    quiet_until = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if error is None or not is_outage(error):
            return True
        if time.monotonic() < self.quiet_until:
            return False
        self.quiet_until = time.monotonic() + QUIET_SECONDS
        said = filter(None, [" ".join(str(error).split()), storage_trouble.advice(error)])
        record.msg, record.args = "The database cannot be used: %s", (". ".join(said),)
        record.exc_info = record.exc_text = None
        return True

"""Rate limits, counted in the database so that every worker shares them."""

import time
from ipaddress import IPv6Address, IPv6Network

from django.db import connection
from django.http import HttpRequest

from companion.database import writing
from companion.models import Tally
from companion.refusals import Refusal

PER_MINUTE = {"join": 60, "wrong code": 20, "create": 60, "roll": 600}

_COUNT = """
    INSERT INTO companion_tally ("key", "minute", hits) VALUES (%s, %s, %s)
    ON CONFLICT ("key") DO UPDATE SET
        hits = excluded.hits
            + CASE WHEN companion_tally."minute" = excluded."minute" THEN companion_tally.hits ELSE 0 END,
        "minute" = excluded."minute"
"""
_HITS = 'SELECT hits FROM companion_tally WHERE "key" = %s'  # RETURNING needs a newer SQLite than Django does


class TooMany(Refusal):
    status = 429


def limit(request: HttpRequest, kind: str, *, counts: bool = True) -> None:
    """Count one attempt. Call it outside the action's transaction, so that refused attempts count too.

    An attempt that does not count is still refused once the limit has been passed.
    """
    key = f"{kind} {_household(request.META.get('REMOTE_ADDR', ''))}"
    with writing(), connection.cursor() as cursor:
        cursor.execute(_COUNT, [key, _minute(), int(counts)])
        cursor.execute(_HITS, [key])
        (hits,) = cursor.fetchone()
    if hits > PER_MINUTE[kind]:
        raise TooMany(f"That is more than the limit of {PER_MINUTE[kind]} tries a minute. Wait a moment and try again.")


def prune() -> None:
    with writing():
        Tally.objects.filter(minute__lt=_minute()).delete()


def _minute() -> int:
    return int(time.time() // 60)


def _household(address: str) -> str:
    """With IPv6 one line has a whole network of addresses to choose from."""
    try:
        long = IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(long.ipv4_mapped or IPv6Network((int(long), 64), strict=False))

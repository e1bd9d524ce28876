"""Reading the settings that a user may change. A mistake gets a message that names the variable."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ  # type: ignore[import-untyped]
from django.core.exceptions import ImproperlyConfigured

# Without the second, macOS leaves a commit in the drive's cache, where a power cut loses it.
SQLITE_DURABLY = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
SQLITE_OPTIONS = {
    "init_command": f"PRAGMA journal_mode=WAL; {SQLITE_DURABLY}",
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
}
# A database that vanishes without a word must not hold the few request threads for long.
POSTGRES_OPTIONS = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
}


def public_url(typed: str) -> str:
    """As browsers write it in the Origin header."""
    url = typed.strip().rstrip("/").lower()
    scheme, _, host = url.partition("://")
    if url and (scheme not in ("http", "https") or not host or set(host) & set("/?#@ ")):
        raise ImproperlyConfigured(
            f"COMPANION_PUBLIC_URL is “{typed}”. Write it like https://council.example.org, with no path."
        )
    return url.removesuffix(":443" if scheme == "https" else ":80")


def bot_pace(typed: str) -> float:
    try:
        pace = float(typed.replace(",", ".") or 1)
    except ValueError:
        pace = -1
    if not 0 <= pace <= 100:
        raise ImproperlyConfigured(
            f"COMPANION_BOT_PACE is “{typed}”. Give a number from 0 to 100; 1 is the usual pace."
        )
    return pace


def database(url: str, default_file: Path) -> dict[str, Any]:
    lasting = {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
    scheme = url.partition("://")[0]
    if not url or (scheme == "sqlite" and urlsplit(url).path.strip("/") not in ("", ":memory:")):
        file = environ.Env.db_url_config(url)["NAME"] if url else default_file
        return {"ENGINE": "companion.sqlite", "NAME": file, "OPTIONS": SQLITE_OPTIONS, **lasting}
    wrong = ImproperlyConfigured("Write DATABASE_URL like postgres://USER:PASSWORD@HOST:5432/NAME, or leave it unset.")
    if scheme not in ("postgres", "postgresql"):
        raise wrong
    if not find_spec("psycopg"):
        raise ImproperlyConfigured('PostgreSQL needs its driver. In a checkout, run: pip install ".[postgres]"')
    try:
        config = environ.Env.db_url_config(url)
    except ValueError as error:
        raise wrong from error
    if not config.get("NAME"):
        raise wrong
    return {**config, "OPTIONS": POSTGRES_OPTIONS | config.get("OPTIONS", {}), **lasting}

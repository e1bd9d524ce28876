"""Serves the sample village to this machine, and starts again whenever a Python file changes."""

import argparse
import json
import os
from io import StringIO
from pathlib import Path
from typing import Any

import django
import uvicorn
from django.core.management import call_command

from companion.cli import OUR_PACKAGES

CHECKOUT = Path(__file__).resolve().parents[2]
HOST = "127.0.0.1"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--data", default=str(CHECKOUT / ".venv" / "dev-data"), help="never the real data folder")
    options = parser.parse_args()
    os.environ.update(
        DJANGO_SETTINGS_MODULE="companion.development.settings",
        COMPANION_DATA_DIR=options.data,
        COMPANION_PUBLIC_URL="",
        DATABASE_URL="",
    )
    django.setup()
    village = (_villages("links") or _villages("demo"))[0]
    print(f"The GM of {village['name']}: http://{HOST}:{options.port}{village['gm']}")
    for link in village["players"]:
        print(f"A player: http://{HOST}:{options.port}{link}")
    print(f"To start afresh, delete {options.data}", flush=True)
    uvicorn.run(
        "companion.asgi:application",
        host=HOST,
        port=options.port,
        reload=True,
        reload_dirs=[str(CHECKOUT / package) for package in OUR_PACKAGES],
        access_log=False,
        timeout_graceful_shutdown=1,
    )


def _villages(command: str) -> Any:
    printed = StringIO()
    call_command(command, "--json", stdout=printed)
    return json.loads(printed.getvalue())


if __name__ == "__main__":
    main()

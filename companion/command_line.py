"""Commands for pages and messages to show, written so that they work when pasted into a new terminal.

A bare `village-council` would not: `make run` installs no such command, and an installed one may be off the PATH.
"""

import os
import shlex
import subprocess
import sys
from pathlib import Path

from django.conf import settings

from companion.templating import tag

MANAGE = Path(__file__).resolve().parents[1] / "manage.py"


@tag
def command_line(*arguments: str | Path) -> str:
    """One of our commands, such as `command_line("links")`, for this installation and its data."""
    in_checkout = MANAGE.parent == settings.ASSETS_DIR
    words = [Path(sys.executable), *([MANAGE] if in_checkout else ["-m", "companion"]), *arguments]
    if sys.platform == "win32":
        return subprocess.list2cmdline(words)
    return " ".join([*_chosen_settings(), *map(_quoted, words)])


def _chosen_settings() -> list[str]:
    """A new terminal lacks them. PostgreSQL's address is left out, because it holds a password."""
    chosen = []
    if os.environ.get("COMPANION_DATA_DIR"):
        chosen.append(f"COMPANION_DATA_DIR={_quoted(settings.DATA_DIR)}")
    if os.environ.get("DATABASE_URL", "").startswith("sqlite:"):
        file = Path(settings.DATABASES["default"]["NAME"]).resolve()
        chosen.append(f"DATABASE_URL=sqlite:///{_quoted(file)}")
    return chosen


def _quoted(word: str | Path) -> str:
    """The home folder is not spelled out, since some pages are open to strangers and it names its owner."""
    home = Path(os.environ.get("HOME") or "/")
    if isinstance(word, Path) and home != home.parent and word.is_relative_to(home):
        return f'"$HOME"/{shlex.quote(str(word.relative_to(home)))}'
    return shlex.quote(str(word))

"""Release 0.1.0, taken from git, with tables and a village that both it and this checkout can serve."""

import pickle
import subprocess
import sys
from pathlib import Path

from benchmarks.clients import Match, Page
from tests.server import ROOT, environment

COMMIT = "d873906"

# It runs in the release, whose data every later one opens. So both servers get the very same cards and village.
_SET_SCENES = """
import django, pickle, sys, types
django.setup()
from benchmarks import scenes
from companion import database
database.prepare()
server = types.SimpleNamespace(port=0)
quick, village = [scenes.quick_game(server, 1)], [scenes.village_hand(server, seed) for seed in range(4)]
pickle.dump((quick, village, *scenes.sample_pages(server)), sys.stdout.buffer)
"""


def unpack(folder: Path) -> Path:
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder


def set_scenes(release: Path, data: Path) -> tuple[list[Match], list[Match], Page, Page]:
    """Games of quick play, hands in villages, a guild sheet and a GM's screen."""
    settings = environment(data, DJANGO_SETTINGS_MODULE="companion.settings")
    return pickle.loads(subprocess.check_output([sys.executable, "-c", _SET_SCENES], cwd=release, env=settings))

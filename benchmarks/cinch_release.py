"""Two `strong` bots against two of release 0.1.0's, which it takes from git: python -m benchmarks.cinch_release

Exits with 1 when a target is missed.
"""

import importlib
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import release
from benchmarks.cinch_matches import CINCH, decisions, match
from benchmarks.matches import parser_for, report_speed, report_wins, series
from games.engine import Bot

TARGET = 0.52


def released_bot(folder: Path) -> Bot:
    """Its package gets another name, so that both bots can sit at one table."""
    package = (release.unpack(folder / "release") / "games/cinch/strong").rename(folder / "released_strong")
    for module in package.glob("*.py"):
        module.write_text(module.read_text().replace("games.cinch.strong", package.name))
    sys.path.append(str(folder))
    bot: Bot = importlib.import_module(package.name).strong_bot
    return bot


if __name__ == "__main__":
    asked = parser_for(__doc__, games=200, seed="release").parse_args()
    with TemporaryDirectory() as temporary:
        released = released_bot(Path(temporary))
    played = series(asked, lambda seed, team: match(seed, team, CINCH.bots["strong"], released)[1])
    sys.exit(not all([report_wins(played, TARGET), report_speed(decisions(played, "ours"))]))

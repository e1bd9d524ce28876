"""Kills the server at random moments in a busy game night: python -m benchmarks.crashes [--kills N] [--seed S]

After each restart it checks that nothing acknowledged is missing, nothing is half done, and the bots carry on.
"""

import argparse
import os
import tempfile
from random import Random

import django
from rich.progress import track

from tests.server import Server


def survive(server: Server, kills: int, rng: Random) -> str:
    from campaigns.models import Season
    from tests.hosting.crashes import Night

    night = Night(server, rng)
    for _ in track(range(kills), "Killing", transient=True):
        night.crash_after(rng.uniform(0.1, 1.5))
        night.check()
        night.check_the_bots_carry_on()
    return (
        f"{kills} kills, and nothing lost or half done: {len(night.moves):,} moves, {len(night.rolls):,} rolls, "
        f"{len(night.notes):,} texts and {len(night.gifts):,} gifts acknowledged, in {Season.objects.count()} seasons."
        f"\nIn the full game, by route: {dict(night.full_game.pressed.most_common())}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, COMPANION_GHOST="normal")
        os.environ.update(server.env, DATABASE_URL="", DJANGO_SETTINGS_MODULE="companion.settings")
        django.setup()
        server.start()
        try:
            print(survive(server, options.kills, Random(options.seed)))
        finally:
            server.stop()


if __name__ == "__main__":
    main()

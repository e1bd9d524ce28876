"""How this folder was made: by copying this file into a checkout of release 0.1.0, and running it there.

The database has the release's own test village in mid-story, and a second one in mid-hand, which is also the archive.
`requests.json` has every route of the release, as each viewer who might use it asked, and the status that they got.
"""

import json
import lzma
import os
import tempfile
from pathlib import Path
from random import Random

import django


def village_in_mid_hand():
    from campaigns.actions import hands
    from tests.hosting.keep_release import play_on
    from tests.pages.group import Group

    village = Group(["North", "East"])  # and two ghosts
    village.play_a_season()
    table = village.do("GM", hands.deal, rng=Random(2)).table
    assert play_on(table, 16).stage == "playing"
    return village


def requests_in(world):
    from tests.pages.group import taken_back
    from tests.pages.test_access import ROUTES, TOO_SLOW_TO_SEND, address, form_for

    for name, route in ROUTES.items():
        path = address(world, name)
        sent = form_for(world, route, path)
        for method in ["GET"] if name in TOO_SLOW_TO_SEND else route.methods:
            statuses = {}
            for viewer in sorted(route.who):
                visitor = world.viewers[viewer]
                with taken_back():
                    statuses[viewer] = (visitor.post(path, sent) if method == "POST" else visitor.get(path)).status
            yield {"method": method, "path": path, "sent": sent if method == "POST" else None, "statuses": statuses}


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(COMPANION_DATA_DIR=folder, DATABASE_URL="", DJANGO_SETTINGS_MODULE="companion.settings")
        django.setup()
        from django.core.management import call_command

        from companion import backups, database
        from tests.pages.world import World

        database.prepare()
        call_command("collectstatic", "--no-input", verbosity=0)
        world, village = World(), village_in_mid_hand()
        call_command("export", village.gm.campaign.key, format="json", output=Path(folder, "archive"))
        Path("mid-hand.json.xz").write_bytes(lzma.compress(Path(folder, "archive").read_bytes()))
        Path("database.sqlite3.xz").write_bytes(lzma.compress(backups.keep("daily").read_bytes()))
        cookies = json.dumps({name: visitor.browser.cookie for name, visitor in world.viewers.items()})
        requests = ",\n".join(map(json.dumps, requests_in(world)))
        Path("requests.json").write_text(f'{{"cookies": {cookies}, "requests": [\n{requests}\n]}}\n', encoding="utf-8")


if __name__ == "__main__":
    main()

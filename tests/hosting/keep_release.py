"""Keeps a database of this release for every later one to open: python -m tests.hosting.keep_release

It holds a finished era, and a game of each kind and a season in progress. Run it once for each release, and never for
a past one.
"""

import lzma
import os
import tempfile
import tomllib
from pathlib import Path
from random import Random
from unittest.mock import patch

import django

from tests.server import ROOT

RELEASES = Path(__file__).parent / "releases"
COOKIE = "the-browser-of-whoever-made-this"
MOVES = 4


def play_on(table, moves):
    from games.tables import actions

    game, holders = table.game, [seat.holder for seat in table.seats.all()]
    for _ in range(moves):
        state = table.state()
        if game.result(state) is None:
            seat = game.actors(state)[0]
            move = game.bots["normal"](game.view(state, seat), game.legal_moves(state, seat), Random(table.counter))
            table = actions.play(table, seat, [move], seen=table.counter, person=holders[seat])
    return table


def fill():
    from campaigns.sample.playing import play_sample
    from companion.browsers import Browser
    from games.catalogue import GAMES
    from games.tavern import actions as tavern
    from games.tray import actions as tray
    from games.tray.keys import key_from

    browser = Browser(COOKIE)
    host = browser.introduce("Ada")
    for game in GAMES.values():
        table = tavern.open_table(game, host, game.seat_counts[0], {})
        with patch("games.tables.actions.new_seed", return_value=f"{1:064x}"):
            tavern.start(table, browser.people)
        table.refresh_from_db()
        assert play_on(table, MOVES).stage == "playing"
    tray.roll(key_from(browser.key), browser, "4d6kh3 # strength")
    browser.admit(play_sample(1, 1).person)


def main():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(COMPANION_DATA_DIR=folder, DATABASE_URL="", DJANGO_SETTINGS_MODULE="companion.settings")
        django.setup()
        from companion import backups, database

        database.prepare()
        fill()
        kept = RELEASES / f"{version}.sqlite3.xz"
        kept.write_bytes(lzma.compress(backups.keep("daily").read_bytes()))
    print(f"{kept.relative_to(ROOT)}: {kept.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()

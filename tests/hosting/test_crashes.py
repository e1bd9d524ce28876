import resource
import sys
from random import Random

import pytest

from games.tables.models import Table
from tests.hosting.crashes import Night
from tests.hosting.phones import cinch_table, next_move, page_of, wait_for
from tests.sweeps import sweep
from tests.tables.scenes import bot_moves


def test_a_killed_server_loses_nothing_and_its_bots_carry_on(server):
    night = Night(server, Random(1))
    for seconds in sweep(short=[0.5], full=[0.2, 0.5]):
        night.crash_after(seconds)
        night.check()
        night.check_the_bots_carry_on()
    assert night.moves and night.rolls and night.notes and night.full_game.acknowledged


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit the files of a running process.")
def test_a_disk_that_takes_no_more_does_no_damage_and_the_server_recovers(server):
    table, phones = cinch_table(server)
    seat, move = next_move(table)
    with phones[0].follow(page_of(table)) as socket:
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
        try:
            refused = phones[seat].move(table, seat, move)
            assert phones[seat].get(page_of(table)).status == 200, "what is stored can still be read"
        finally:
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        assert refused.status == 503 and "may not have been saved" in refused.text
        assert server.take_errors().endswith("The database cannot be used: disk I/O error\n")
        assert table.moves.count() == 1
        assert phones[seat].move(table, seat, move).status == 204
        wait_for(socket, 'data-counter="1"')


def test_a_bot_that_crashes_does_not_freeze_its_table(db, monkeypatch, caplog):
    table, _ = cinch_table(None, bots=range(4), hands="1")
    monkeypatch.setitem(table.game.bots, "normal", lambda *seen: 1 / 0)
    while table.stage == Table.Stage.PLAYING:
        table = bot_moves(table)
    assert "ZeroDivisionError" in caplog.text

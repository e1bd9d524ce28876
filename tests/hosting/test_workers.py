"""Several processes on one PostgreSQL database. Collected only when TEST_DATABASE_URL is set."""

import os
import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from socket import create_server

import pytest
from django.core.management import CommandError, call_command
from django.db import connection, connections
from django.urls import reverse

from campaigns.actions import guilds, hands
from campaigns.journal import acting
from campaigns.models import Season
from companion import rates
from companion.models import Tally
from games.engine import snapshots
from games.tables import actions as tables
from games.tables.models import Table
from tests.campaigns.village import Village
from tests.hosting.phones import WAIT, Phone, cinch_table, next_move, page_of, wait_for, within_one_minute

pytestmark = pytest.mark.postgres

HERE, AWAY = "● here", "○ away"


def play_out(table, phones, sockets, seats):
    """People in `seats` play the hand to its end, and each socket must be sent each of their moves."""
    while table.stage == Table.Stage.PLAYING:
        if not (turn := next_move(table, seats)):
            time.sleep(0.01)
            continue
        assert phones[turn[0]].move(table, *turn).status == 204
        for socket in sockets:
            while int(re.search(r'data-counter="(\d+)"', wait_for(socket, "data-counter"))[1]) <= table.counter:
                pass


def test_a_game_is_played_across_two_processes_and_each_bot_moves_once(server, another_server):
    other = another_server()
    table, phones = cinch_table(server, other, bots=(2, 3), hands="1")
    with phones[0].follow(page_of(table)) as here, phones[1].follow(page_of(table)) as there:
        play_out(table, phones, [here, there], seats=(0, 1))
    game, moves = table.game, list(table.moves.order_by("number"))
    state = snapshots.load(game, moves[0].snapshot)
    for move in moves[1:]:
        game.play(state, move.seat, move.text)
    assert snapshots.dump(game, state) == table.snapshot and game.result(state)
    assert other.take_errors() == ""


def test_workers_share_one_port(another_server):
    workers = another_server("--workers", 2)
    table, phones = cinch_table(workers, hands="1")
    with ExitStack() as stack:
        sockets = [stack.enter_context(phone.follow(page_of(table))) for phone in phones]
        for made in range(1, 7):
            seat, move = next_move(table)
            assert phones[seat].move(table, seat, move).status == 204
            for socket in sockets:
                wait_for(socket, f'data-counter="{made}"')
    assert workers.take_errors() == ""


def test_presence_and_rate_limits_are_shared(server, another_server):
    other, village = another_server(), Village(["North"])
    page = reverse("group", args=[village.gm.campaign.key])
    with Phone(server, village.gm.person).follow(page) as gm:
        wait_for(gm, AWAY)
        with Phone(other, village.people["North"].person).follow(page):
            wait_for(gm, HERE)
            latecomer = another_server()
            with Phone(latecomer, village.gm.person).follow(page) as gms_laptop:
                wait_for(gms_laptop, HERE)
            other.kill()
        wait_for(gm, AWAY)

    def the_last_try_and_one_more(minute):
        Tally.objects.create(key="create 127.0.0.1", minute=minute, hits=rates.PER_MINUTE["create"] - 1)
        return [Phone(one).post(reverse("found-village")).status for one in (server, latecomer)]

    assert within_one_minute(the_last_try_and_one_more) == [422, 429]


def test_workers_end_when_their_parent_is_killed(another_server):
    workers = another_server("--workers", 2)
    family = Path(f"/proc/{workers.process.pid}/task/{workers.process.pid}/children").read_text().split()
    workers.kill()
    for _ in range(10 * WAIT):
        with suppress(OSError), create_server(("127.0.0.1", int(workers.port))):
            return
        time.sleep(0.1)
    for child in family:
        os.kill(int(child), signal.SIGKILL)
    pytest.fail("The workers kept the port.")


def as_administrator(statement, *values):
    with connection._nodb_cursor() as cursor:
        cursor.execute(statement, values)


def test_a_lost_database_gets_an_honest_page_and_the_listener_catches_up(server):
    table, phones = cinch_table(server)
    name, (seat, move) = connection.settings_dict["NAME"], next_move(table)
    others = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s AND pid <> %s"
    with phones[0].follow(page_of(table)) as socket:
        wait_for(socket, 'data-counter="0"')
        as_administrator(f'ALTER DATABASE "{name}" ALLOW_CONNECTIONS false')
        try:
            as_administrator(others, name, connection.connection.info.backend_pid)
            refused = phones[seat].move(table, seat, move)
            assert refused.status == 503 and "cannot use its database" in refused.text
            assert phones[0].get("/healthz").status == 503
            tables.play(table, seat, [move], seen=0, person=phones[seat].person.pk)  # while nobody listens
        finally:
            as_administrator(f'ALTER DATABASE "{name}" ALLOW_CONNECTIONS true')
        wait_for(socket, 'data-counter="1"')
    assert phones[0].get("/healthz").status == 200
    (reported,) = server.take_errors().splitlines()
    assert "The database cannot be used" in reported


def test_a_last_move_and_a_reseating_do_not_deadlock(transactional_db):
    village = Village()
    table = village.do("GM", hands.deal, rng=Random(1)).table
    holders = [seat.holder for seat in table.seats.all()]
    while True:
        (seat, move), state = next_move(table), table.state()
        table.game.play(state, seat, move)
        if table.game.result(state):
            break
        tables.play(table, seat, [move], seen=table.counter, person=holders[seat])

    def last_move():
        try:
            tables.play(table, seat, [move], seen=table.counter, person=holders[seat])
        finally:
            connections.close_all()

    with ThreadPoolExecutor(1) as thread:
        with acting(village.gm) as act:
            moving = thread.submit(last_move)
            wait_until_someone_waits_for_a_lock()
            guilds.seat_bot(act, act.scene.guilds_numbered(act.scene.seats)[(seat + 1) % 4])
        moving.result(WAIT)
    assert village.scene().season.stage != Season.Stage.HAND


def wait_until_someone_waits_for_a_lock():
    with connection.cursor() as cursor:
        waiting = "SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
        for _ in range(100 * WAIT):
            cursor.execute(waiting)
            if cursor.fetchone():
                return
            time.sleep(0.01)
    raise AssertionError("The last move never waited.")


@pytest.mark.parametrize("name", ["backup", "restore"])
def test_backups_are_left_to_postgresqls_own_tools(name, tmp_path):
    with pytest.raises(CommandError, match="pg_dump and pg_restore"):
        call_command(name, tmp_path / "copy")

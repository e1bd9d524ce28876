"""The real commands, on a data folder that something has happened to."""

import os
import resource
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from companion import backups
from tests.hosting.phones import Phone
from tests.server import Server, command, environment

SERVE = ("serve", "--host", "127.0.0.1", "--port", 0)
# Root may write anywhere, unless it gives that up.
AS_A_USER = ["setpriv", "--bounding-set", "-dac_override"] if os.geteuid() == 0 else []


@pytest.fixture
def database(running_server, transactional_db, tmp_path):
    """One person's, with a daily backup beside it."""
    folder = tmp_path / "data"
    (folder / "backups").mkdir(parents=True)
    shutil.copytree(running_server.log.parent / "static", folder / "static")
    (folder / "secret-key").write_text("k" * 50)
    file = folder / "village-council.sqlite3"
    backups.copy(backups.database_file(), file)
    ask(file, "INSERT INTO companion_person (name) VALUES ('Ada')")
    shutil.copy(file, folder / "backups" / "daily-2020-01-01-200000-000000.sqlite3")
    ask(file, "PRAGMA journal_mode=WAL")
    return file


@pytest.fixture
def serve(database):
    server = Server(database.parent)
    yield server.start
    if server.port:  # or the test failed before it started one
        server.kill()


def ask(file, query):
    with closing(sqlite3.connect(file)) as opened, opened:
        return [row[0] for row in opened.execute(query)]


def run(database, *arguments, **options):
    words, settings = [*AS_A_USER, *command(*arguments)], environment(database.parent)
    return subprocess.run(words, env=settings, capture_output=True, text=True, timeout=20, **options)


def test_a_start_on_a_full_disk_says_so_and_advises_no_restore(database):
    said = run(database, *SERVE, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))).stderr
    assert "disk is full" in said and "restore" not in said


def test_a_read_only_folder_is_named_as_the_cause_and_can_still_be_backed_up(database, tmp_path):
    database.parent.chmod(0o500)
    said, backup = run(database, *SERVE).stderr, run(database, "backup", tmp_path / "copy")
    database.parent.chmod(0o700)
    assert "may not write to its data folder" in said and "restore" not in said
    assert backup.returncode == 0, backup.stderr
    assert ask(tmp_path / "copy", "SELECT name FROM companion_person") == ["Ada"]


def test_a_database_cut_to_nothing_is_not_backed_up_or_replaced_in_silence(database, serve, tmp_path):
    database.write_bytes(b"")
    assert run(database, "backup", tmp_path / "copy").returncode == 1 and not (tmp_path / "copy").exists()
    said = serve().take_errors()
    assert "The database was missing" in said and "manage.py restore" in said and "daily-2020-01-01" in said


def test_a_damaged_database_says_so_and_how_to_restore(database, serve, tmp_path):
    (page,) = ask(database, "SELECT rootpage FROM sqlite_master WHERE name = 'campaigns_campaign'")
    (size,) = ask(database, "PRAGMA page_size")
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    answer = Phone(serve()).post("/new/", name="Wrenmarsh", gm="Ada")
    assert answer.status == 503
    for said in answer.text, run(database, "backup", tmp_path / "copy").stderr:
        assert "is damaged" in said and "manage.py restore" in said


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_after_a_clean_stop_the_one_file_is_whole(database, serve, tmp_path, stop):
    server = serve()
    with closing(sqlite3.connect(database)) as bystander:  # SQLite tidies up only when the last connection closes
        bystander.execute("PRAGMA schema_version").fetchall()
        assert Phone(server).post("/new/", name="Wrenmarsh", gm="Ada").status == 204
        server.process.send_signal(stop)
        server.process.wait(20)
        shutil.copy(database, tmp_path / "copy")
    assert ask(tmp_path / "copy", "SELECT name FROM campaigns_campaign") == ["Wrenmarsh"]


def test_a_second_server_names_the_first_and_may_start_once_that_has_crashed(database, serve, tmp_path):
    first = serve()
    second = run(database, *SERVE)
    assert second.returncode == 1 and f"already running at {first.url}/" in second.stderr
    assert run(database, "backup", tmp_path / "copy").returncode == 0
    first.kill()
    assert Phone(serve()).get("/").status == 200

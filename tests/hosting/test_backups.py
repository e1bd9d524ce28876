import sqlite3
from contextlib import closing
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, close_old_connections, connection
from django.db.migrations.executor import MigrationExecutor

from companion import backups, database, folder_lock, housekeeping, restoring
from companion.models import Person
from companion.refusals import Refusal
from tests.hosting.phones import cinch_table, next_move


def run(*arguments):
    said = StringIO()
    call_command(*map(str, arguments), stdout=said)
    return said.getvalue()


def ask(file, query):
    with closing(sqlite3.connect(file)) as opened, opened:
        return [row[0] for row in opened.execute(query)]


def names_in(file):
    return ask(file, "SELECT name FROM companion_person ORDER BY id")


def come_from_the_future(file):
    ask(file, "INSERT INTO django_migrations (app, name, applied) VALUES ('campaigns', '9999_later', '2040-01-01')")


@pytest.fixture
def live(installation):
    Person.objects.create(name="Ada")
    return installation


@pytest.fixture
def backup(live, tmp_path):
    run("backup", tmp_path / "night 1 #?.sqlite3")
    Person.objects.create(name="Bram")
    return tmp_path / "night 1 #?.sqlite3"


def test_a_backup_is_made_while_a_game_is_served_but_not_restored(server, transactional_db, tmp_path):
    table, phones = cinch_table(server)
    seat, move = next_move(table)
    assert phones[seat].move(table, seat, move).status == 204
    run("backup", tmp_path / "copy")
    assert ask(tmp_path / "copy", "SELECT text FROM tables_move WHERE number = 1") == [move]
    assert [(file.name, file.stat().st_mode & 0o777) for file in tmp_path.iterdir()] == [("copy", 0o600)]
    with pytest.raises(CommandError, match=r"Village Council is running\. Stop it first"):
        run("restore", tmp_path / "copy")


def test_a_restore_keeps_what_it_replaces_and_can_itself_be_undone(live, backup):
    said = run("restore", backup)
    (replaced,) = backups.kept("before-restore")
    assert names_in(live) == ["Ada"] and str(replaced) in said
    run("restore", replaced)
    assert names_in(live) == ["Ada", "Bram"]


@pytest.mark.parametrize("mishap", [lambda file: file.write_bytes(b"noise" * 999), lambda file: file.unlink()])
def test_a_damaged_or_lost_database_can_be_restored(live, backup, mishap):
    connection.close()
    mishap(live)
    run("restore", backup)
    assert names_in(live) == ["Ada"]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda file: file.unlink(), "There is no file"),
        (lambda file: file.write_text(""), "is not a backup"),
        (lambda file: file.write_text('{"format": "an archive"}'), "is not a backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "or is damaged"),
        (lambda file: ask(file, "DELETE FROM django_migrations"), "is not a backup"),
        (come_from_the_future, "newer release"),
    ],
)
def test_a_file_that_cannot_be_restored_changes_nothing(live, backup, spoil, reason):
    spoil(backup)
    with pytest.raises(CommandError, match=reason):
        run("restore", backup)
    assert names_in(live) == ["Ada", "Bram"] and not backups.kept("before-restore")


def test_a_server_does_not_start_in_the_middle_of_a_restore(live, backup, monkeypatch):
    def start_serving():
        with folder_lock.serving():
            pass

    monkeypatch.setattr(database, "prepare", start_serving)
    with pytest.raises(Refusal, match="A backup is being restored"):
        restoring.restore(backup)


def test_a_backup_replaces_an_older_backup_and_nothing_else(live, backup, tmp_path):
    run("backup", backup)
    assert names_in(backup) == ["Ada", "Bram"]
    (tmp_path / "notes.txt").write_text("mine")
    wrong = {tmp_path / "notes.txt": "left alone", live: "left alone", tmp_path: "folder", tmp_path / "a/b": "No such"}
    for target, reason in wrong.items():
        with pytest.raises(CommandError, match=reason):
            run("backup", target)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_backup_is_made_once_a_day_and_the_last_seven_are_kept(live):
    backups.folder().mkdir()
    older = [backups.folder() / f"daily-2020-01-0{day}-200000-000000.sqlite3" for day in range(1, 8)]
    for file in [*older, backups.folder() / "daily-mine.sqlite3"]:
        file.touch()
    housekeeping.back_up()
    housekeeping.back_up()
    *kept, newest = backups.kept("daily")
    assert kept == older[1:] and names_in(newest) == ["Ada"]
    assert (backups.folder() / "daily-mine.sqlite3").exists()


def test_an_empty_database_does_not_push_out_real_backups(installation):
    housekeeping.back_up()
    assert not backups.kept("daily")


def test_a_backup_is_made_before_a_migration_and_only_then(live):
    database.prepare()
    assert not backups.kept("before-upgrade")
    MigrationExecutor(connection).migrate([("tray", None)])
    database.prepare()
    (before,) = backups.kept("before-upgrade")
    assert names_in(before) == ["Ada"]
    assert "tray" not in ask(before, "SELECT app FROM django_migrations")
    assert "tray" in ask(live, "SELECT app FROM django_migrations")


def test_a_database_from_a_newer_release_is_refused(live):
    come_from_the_future(live)
    with pytest.raises(CommandError, match="This database was last used by a newer release"):
        run("links")


def test_a_database_that_goes_missing_is_not_written_to_or_started_afresh(live):
    away = live.parent.rename(live.parent.with_name("away"))
    live.parent.mkdir()
    close_old_connections()
    with pytest.raises(OperationalError, match="is missing"):
        Person.objects.create(name="Bram")
    live.parent.rmdir()
    away.rename(live.parent)
    Person.objects.create(name="Cleo")
    assert names_in(live) == ["Ada", "Cleo"]

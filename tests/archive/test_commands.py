import json
from importlib import import_module
from io import StringIO
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from campaigns.archive import reading
from campaigns.archive.importing import import_archive
from campaigns.models import Campaign
from companion.refusals import Refusal
from tests.archive.conftest import without_stamps
from tests.archive.played import SECRETS


def run(*arguments):
    out, err = StringIO(), StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def test_export_import_and_export_again(gm, whole, tmp_path):
    first, second = tmp_path / "first.json", tmp_path / "second.json"
    run("export", gm.campaign.key, "--format", "json", "--output", first)
    (links,) = json.loads(run("import", first, "--json")[0])
    assert (links["name"], len(links["players"])) == ("Wrenmarsh", 3)
    run("export", links["id"], "--format", "json", "--audience", "gm", "--output", second)
    assert without_stamps(second.read_bytes()) == without_stamps(first.read_bytes()) == without_stamps(whole)
    assert sorted(tmp_path.iterdir()) == [first, second]


@pytest.mark.parametrize("form", ["json", "markdown", "html"])
def test_only_the_gms_audience_gets_the_secrets(gm, tmp_path, form):
    def exported(audience):
        file = tmp_path / audience
        run("export", gm.campaign.key, "--format", form, "--audience", audience, "--output", file)
        if form != "markdown":
            return file.read_text("utf-8")
        with ZipFile(file) as vault:
            return "".join(vault.read(name).decode(errors="replace") for name in vault.namelist())

    assert SECRETS["note"] in exported("gm")
    assert SECRETS["note"] not in exported("players")


def test_importing_the_players_archive_says_what_was_missing(gm, tmp_path):
    run("export", gm.campaign.key, "--format", "json", "--audience", "players", "--output", tmp_path / "a.json")
    out, err = run("import", tmp_path / "a.json")
    assert "Mara (GM)" in out
    assert "They are picked again" in err


def test_each_failure_is_one_plain_message(gm, tmp_path):
    (tmp_path / "notes.txt").write_text("Milk, eggs")
    for arguments, told in [
        (["export", "nope", "--format", "json", "--output", tmp_path / "a"], "No campaign has the id “nope”"),
        (["export", gm.campaign.key, "--format", "json", "--output", tmp_path / "no" / "a"], "cannot be written"),
        (["export", gm.campaign.key, "--format", "json", "--output", tmp_path], "cannot be written"),
        (["import", tmp_path / "absent.json"], "cannot be read"),
        (["import", tmp_path / "notes.txt"], "not a Village Council archive"),
    ]:
        with pytest.raises(CommandError, match=told):
            run(*arguments)


def test_links_says_what_was_put_away(gm):
    Campaign.objects.update(shelved=True)
    assert "On the shelf" in run("links")[0]
    Campaign.objects.update(deleted_at=timezone.now())
    assert "can restore it until" in run("links")[0]
    assert json.loads(run("links", "--json")[0]) == []


def test_the_command_imports_a_history_that_is_too_long_for_a_page(db, whole, tmp_path, monkeypatch):
    (tmp_path / "long.json").write_bytes(whole)
    monkeypatch.setattr(import_module("campaigns.management.commands.import"), "MAX_BYTES", 1000)
    for limit in ("MAX_VALUES", "MAX_BYTES"):
        with monkeypatch.context() as patch:
            patch.setattr(reading, limit, 1000)
            with pytest.raises(Refusal, match="of any size, with `village-council import FILE`"):
                import_archive(whole)
            assert "Mara (GM)" in run("import", tmp_path / "long.json")[0]
    (tmp_path / "film").write_bytes(b"x" * 2000)
    with pytest.raises(CommandError, match="not a Village Council archive"):
        run("import", tmp_path / "film")

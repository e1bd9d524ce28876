"""The command that the Archive page shows works when it is pasted into a new terminal."""

import json
import os
import subprocess

from django.urls import reverse

from campaigns.archive.importing import import_archive
from companion.command_line import command_line
from tests.archive.played import FIXTURE
from tests.hosting.phones import Phone
from tests.pages.visitor import Parser


def paste(line, folder, **settings):
    """With nothing of ours on the PATH, and away from the checkout."""
    terminal = {"PATH": os.defpath, "HOME": os.environ.get("HOME", "/"), **settings}
    return subprocess.run(line, shell=True, cwd=folder, env=terminal, capture_output=True, text=True, check=True)


def test_the_export_command_works_as_the_page_shows_it(server, tmp_path):
    gm = import_archive(FIXTURE.read_bytes())
    page = Phone(server, gm.person).get(reverse("archive", args=[gm.campaign.key])).text
    (line,) = [code.text for code in Parser(page).root.all("code")]
    address = server.env["DATABASE_URL"]
    if address.startswith("sqlite"):
        paste(line, tmp_path)
    else:
        assert address not in page, "It holds a password."
        paste(line, tmp_path, DATABASE_URL=address)
    assert json.loads((tmp_path / "village.json").read_bytes())["id"] == gm.campaign.key


def test_an_installed_package_is_run_through_its_own_python(settings, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", "/home/ada")
    monkeypatch.delenv("DATABASE_URL")
    monkeypatch.delenv("COMPANION_DATA_DIR")
    monkeypatch.setattr("sys.executable", "/home/ada/my tools/bin/python")
    settings.ASSETS_DIR = tmp_path
    assert command_line("links") == "\"$HOME\"/'my tools/bin/python' -m companion links"

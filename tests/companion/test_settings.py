import re
import subprocess
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import get_commands, load_command_class

from companion import cli, rates
from companion import environment as read
from companion.management.base import PlainCommand
from tests.server import ROOT, command, environment

MANUAL = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
OURS = sorted(name for name, app in get_commands().items() if app.startswith(cli.OUR_PACKAGES))


def test_the_manual_lists_every_setting_and_no_other():
    source = (ROOT / "companion/settings.py").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `([A-Z_]+)` \|", MANUAL, re.M)) == set(re.findall(r'env\.\w+\("(\w+)"', source))


def test_the_manual_lists_every_command_and_no_other():
    assert sorted(re.findall(r"^### `([\w-]+)", MANUAL, re.M)) == OURS


@pytest.mark.parametrize("name", OURS)
def test_the_manual_lists_a_commands_flags_and_no_others(name):
    parser = load_command_class(get_commands()[name], name).create_parser(cli.PROGRAM, name)
    offered = set(re.findall(r"--[\w-]+", parser.format_usage())) - PlainCommand.suppressed_base_arguments
    assert set(re.findall(r"--[\w-]+", re.search(rf"^### `{name}[ `].*", MANUAL, re.M)[0])) == offered


def test_the_manual_gives_every_rate_limit():
    for kind, count in rates.PER_MINUTE.items():
        assert re.search(rf"(?im)^\| {kind.rstrip('e')}.*\| {count:,} a minute", MANUAL), kind


@pytest.mark.parametrize("typed", ["https://Council.example.org/", " https://council.example.org:443"])
def test_the_public_address_is_read_as_a_browser_would_write_it(typed):
    assert read.public_url(typed) == "https://council.example.org"


@pytest.mark.parametrize(
    ("reader", "typed", "name"),
    [
        *((read.public_url, url, "COMPANION_PUBLIC_URL") for url in ("example.org", "https://example.org/council")),
        *((read.bot_pace, pace, "COMPANION_BOT_PACE") for pace in ("fast", "-1", "nan")),
        *(
            (lambda url: read.database(url, Path()), url, "DATABASE_URL")
            for url in ("mysql://u:hunter2@h/d", "postgres://u:hunter2@h", "postgres://u:hunter2@h:x/d", "sqlite://")
        ),
    ],
)
def test_a_wrong_setting_is_named_without_its_password(reader, typed, name):
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        reader(typed)
    assert "hunter2" not in str(refusal.value)


def test_behind_https_djangos_deployment_check_is_clean(tmp_path):
    settings = environment(tmp_path, COMPANION_PUBLIC_URL="https://council.example.org")
    check = subprocess.run(command("check", "--deploy", "--fail-level", "WARNING"), env=settings, capture_output=True)
    assert check.returncode == 0, check.stderr
    assert len((tmp_path / "secret-key").read_text()) >= 50


@pytest.mark.parametrize("path", ["/", "/rules/cinch/", "/no/such/page/"])
def test_a_page_may_load_nothing_from_elsewhere_and_run_nothing_inline(client, db, path):
    policy = dict(rule.split(" ", 1) for rule in client.get(path)["Content-Security-Policy"].split("; "))
    assert policy.pop("img-src") == "'self' data:"
    assert set(policy.values()) == {"'self'", "'none'"}
    assert {"default-src", "base-uri", "form-action", "frame-ancestors"} <= set(policy)

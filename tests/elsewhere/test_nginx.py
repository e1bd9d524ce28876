"""The manual's nginx example, as it is printed, but for its address and its certificate."""

import re
import socket
import subprocess
import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from companion.browsers import COOKIE
from companion.faults import UPLOAD_LIMIT_MB
from companion.models import Tally
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.evening import send_dialog, tap
from tests.server import ROOT, Server, shared_database

EXAMPLE = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)[1]
CERTIFY = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem"
AROUND = """
    daemon off; master_process off; pid nginx.pid; events {}
    http { client_body_temp_path body; proxy_temp_path proxy; access_log off; %s }
"""


@pytest.fixture
def site(server, installation, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"https://127.0.0.1:{port}"
    with ExitStack() as running:
        behind = Server(tmp_path, DATABASE_URL=shared_database(), COMPANION_PUBLIC_URL=url).start()
        running.callback(behind.stop)
        subprocess.run(CERTIFY.split(), cwd=tmp_path, check=True, capture_output=True)
        example = (
            EXAMPLE.replace("listen 443", f"listen 127.0.0.1:{port}")
            .replace("/etc/letsencrypt/live/council.example.org", str(tmp_path))
            .replace("http://127.0.0.1:8000", behind.url)
        )
        (tmp_path / "nginx.conf").write_text(AROUND % example)
        nginx = running.enter_context(subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]))
        running.callback(nginx.terminate)
        while not (tmp_path / "nginx.pid").exists():
            assert nginx.poll() is None
            time.sleep(0.05)
        yield url
        assert behind.take_errors() == ""


def test_a_village_is_founded_joined_and_kept_live_through_it(device, site):
    gm, phone = (device(kind, base_url=site, ignore_https_errors=True) for kind in (LAPTOP, PHONE))
    assert "max-age" in gm.goto("/").headers["strict-transport-security"]
    tap(gm, "Found a village")
    send_dialog(gm, name="Wrenmarsh", gm="Gail")
    expect(gm.locator("html")).to_have_attribute("data-live", "yes")

    phone.set_extra_http_headers({"X-Forwarded-For": "127.0.0.9"})
    phone.goto(gm.get_by_label("The link", exact=True).input_value())
    phone.get_by_label("Your name").fill("Ann")
    tap(phone, "Join the village")
    expect(gm.locator("#seating")).to_contain_text("Ann's Guild")
    assert phone.url.startswith(site)
    assert {cookie["name"]: cookie["secure"] for cookie in phone.context.cookies()} == {COOKIE: True, "csrftoken": True}
    assert Tally.objects.get(key__startswith="join").key == "join 127.0.0.1", "a visitor cannot choose their address"


def test_it_lets_through_the_largest_upload_that_the_app_takes():
    assert int(re.search(r"client_max_body_size (\d+)m;", EXAMPLE)[1]) > UPLOAD_LIMIT_MB

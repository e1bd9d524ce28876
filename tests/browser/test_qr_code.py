"""The GM's screen, as a phone's camera sees it."""

from contextlib import closing, contextmanager
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE
from tests.browser.evening import tap
from tests.browser.network import Network
from tests.browser.sights import Sight
from tests.browser.test_every_player import NARROWEST, Inspector
from tests.campaigns.village import Village
from tests.server import Server, shared_database

HELP = "keeps devices apart"


@pytest.fixture
def laptop(server, installation, tmp_path):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.browser.roaming_settings", "DATABASE_URL": shared_database()}
    laptop = Server(tmp_path, **settings).start()
    yield laptop
    laptop.stop()
    assert laptop.take_errors() == ""


@contextmanager
def on_wifi(laptop, address, vpn="127.0.0.9"):
    laptop.log.with_name("address").write_text(f"{address} {vpn}")
    with closing(Network(laptop, address, int(laptop.port))) as wifi:
        yield wifi


def scan(screen, phone):
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(screen.screenshot())))
    phone.goto(code.text)


def test_a_phone_joins_by_the_code_on_the_screen_and_again_when_the_laptop_has_a_new_address(device, laptop):
    village = Village([])
    gm, phone = device(LAPTOP, village.gm.person, color_scheme="dark"), device(PHONE)
    gm.clock.install()
    with on_wifi(laptop, "127.0.0.2") as wifi:
        gm.goto(laptop.url + village.path())
        scan(gm, phone)
        phone.get_by_label("Your name").fill("Ann")
        phone.get_by_label("Its name").fill("Ash Hall")
        tap(phone, "Join the village")
        expect(gm.locator("#seating")).to_contain_text("Ash Hall")
        assert phone.url.startswith(wifi.url)

    with on_wifi(laptop, "127.0.0.3") as hotspot:
        gm.clock.fast_forward(60_000)
        expect(gm.get_by_label("The link", exact=True)).to_have_value(
            f"{hotspot.url}/join/{village.gm.campaign.join_code}/"
        )
        expect(gm.get_by_text(HELP)).to_be_hidden()
        scan(gm, phone)
        tap(phone, "Ash Hall")
        tap(gm, "Let in")
        expect(phone.locator("main")).to_contain_text("Ash Hall needs three heroes")
        assert phone.url.startswith(hotspot.url)


def test_help_that_suits_every_player_unfolds_when_no_phone_has_come(device, laptop):
    village, page = Village([]), device(NARROWEST)
    page.clock.install()
    with on_wifi(laptop, "127.0.0.2"):
        gathering = Sight("the gathering", village.gm.person, laptop.url + village.path())
        Inspector(page).visit([gathering])
        page.reload()
        expect(page.get_by_text(HELP)).to_be_hidden()
        page.clock.fast_forward(60_000)
        expect(page.get_by_text(HELP)).to_be_visible()
        page.get_by_text(f"127.0.0.9:{laptop.port}", exact=True).tap()
        (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(page.locator(".no-phones .qr").screenshot())))
        assert code.text == f"http://127.0.0.9:{laptop.port}/join/{village.gm.campaign.join_code}/"

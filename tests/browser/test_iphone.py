"""What an iPhone does differently, acted out in Chromium."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.evening import sit_down
from tests.campaigns.village import Village

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 Version/16.4 Mobile Safari/604.1"
HOME_BAR, NOTCH = 34, 47


def test_a_tap_that_brings_no_click_closes_a_menu(device):
    page = sit_down(device, Village(["North"]), "North", PHONE)
    page.locator(".bar .menu > summary").tap()
    expect(page.locator(".menu[open]")).to_have_count(1)
    for event in "pointerdown", "pointerup":
        page.locator("main").dispatch_event(event)
    expect(page.locator(".menu[open]")).to_have_count(0)


def test_the_tabs_and_the_page_keep_clear_of_the_home_bar_and_the_notch(device):
    page = sit_down(device, Village(["North"]), "North", PHONE)
    insets = {"bottom": HOME_BAR, "left": NOTCH}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    tab, main = (page.locator(part).first.bounding_box() for part in (".tabs a", "main"))
    assert tab["y"] + tab["height"] == PHONE["viewport"]["height"] - HOME_BAR and tab["height"] >= 44
    assert tab["x"] == main["x"] == NOTCH


def test_a_chime_that_was_asked_for_is_played_as_media_which_the_silent_switch_leaves_alone(device):
    page = device(PHONE)
    page.add_init_script("navigator.audioSession = { type: 'auto' }")
    page.goto("/device/")
    page.get_by_label("Four-colour deck").tap()
    assert page.evaluate("navigator.audioSession.type") == "auto"
    page.get_by_label("Chime").tap()
    assert page.evaluate("navigator.audioSession.type") == "playback"


def test_only_an_iphone_is_warned_of_control_centres_scanner(client, db):
    join = f"/join/{Village([]).gm.campaign.join_code}/"
    assert "open it in Safari" in client.get(join, headers={"User-Agent": IPHONE}).text
    assert "Safari" not in client.get(join).text

"""How few taps the common things take, and that the keyboard alone does as well."""

import pytest
from playwright.sync_api import expect

from companion.browsers import COOKIE, Browser
from games.tables.models import Move, Table
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.evening import sit_down, until
from tests.browser.sights import decisions, table_at
from tests.campaigns.village import Village
from tests.sweeps import one_in

FOCUS_IS_KEPT = "document.activeElement !== document.body && document.activeElement.checkVisibility()"


def tap_each(page, *controls):
    for control in controls:
        page.locator(control).first.tap()


def test_two_taps_lead_from_the_front_page_to_a_first_bid(device):
    page = device(PHONE)
    page.goto("/")
    with page.expect_response("**/move/") as bid:
        tap_each(page, "#play-cinch", "#cinch-bids button:enabled")
    assert bid.value.status == 204
    until(Table.objects.filter(bot_due=None).exists, [page], lambda page: False)  # or bots would outlast the test


def test_four_taps_lead_from_the_join_page_to_three_heroes_and_one_more_to_a_roll_that_is_announced(device):
    village, page = Village([]), device(PHONE)
    page.goto(f"/join/{village.gm.campaign.join_code}/")
    for label, typed in [("Your name", "Ann"), ("Its name", "Ash Hall")]:
        page.get_by_label(label).tap()
        page.keyboard.type(typed)
    tap_each(page, "text=Join the village", "text=Suggest all three")
    expect(page.locator(".hero")).to_have_count(3)
    tap_each(page, ".attributes button")
    expect(page.locator("#spoken")).to_contain_text(page.locator(".hero h2").first.inner_text() + ": Body")


def key(page, control, press="Enter"):
    """Tab onwards to a control, and press it."""
    expect(page.locator(control).first).to_be_attached()
    for _ in range(80):
        page.keyboard.press("Tab")
        if page.evaluate("control => document.activeElement.matches(control)", control):
            return page.keyboard.press(press)
    pytest.fail(f"Tab never reaches {control}.")


OFFERED = "[data-local-state=offered]"
CHOOSE = [(f".dock {OFFERED}",), ("#confirm",)]
KEEP = [(".cinch-choice input:enabled:not(:checked)", "Space"), (".cinch-six",)]
KEYS = {
    "cinch": {
        "bid": [("[value='bid 7']",)],
        "trump": [("[value='trump H']",)],
        "keep": KEEP,
        "play": [("[data-raise]",)],
        "summary": [("[value=next]",)],
    },
    "crosshair": {
        "antes": [("#stand",)],
        "captain": CHOOSE,
        "turn": [("#play-recruit",), ("#confirm",)],
        "answer": [("#cancel",)],
    },
    "archers": {
        "wagers": [("#tile-1",), ("#stake-5",), ("#confirm-bet",)],
        "shoot": [(f".felt {OFFERED}", "Space"), *CHOOSE],
        "loot": CHOOSE,
    },
    "wyatt-earp": {
        "draw": [("#we-supply",)],
        "play": [("[name=card]", "Space"), (".we-discard",)],
        "answer": [("#we-shoot-back",)],
        "payout": [("[value=ready]",)],
    },
}
"""The phases that are left out have the same controls as one that is here."""
UNTOLD = {"keep", "summary", "payout"}
"""These moves may tell the table nothing."""


@pytest.mark.parametrize("slug", one_in(2, KEYS))
def test_every_kind_of_decision_is_made_by_keyboard_alone_and_is_announced(device, server, slug):
    page = device(LAPTOP)
    for phase, state in decisions(slug):
        if phase not in KEYS[slug]:
            continue
        (table, person), browser = table_at(slug, state), Browser(None)
        browser.admit(person)
        page.context.add_cookies([{"name": COOKIE, "value": browser.cookie, "url": server.url}])
        page.goto(f"/tables/{table.key}/")
        *choices, last = KEYS[slug][phase]
        for step in choices * (6 - page.locator(".cinch-choice :checked").count() if last == KEEP[-1] else 1):
            key(page, *step)
        key(page, *last)
        page.wait_for_selector(f".table:not([data-counter='{table.counter}'])")
        assert Move.objects.filter(table=table, number__gt=table.counter).exists(), phase
        if phase not in UNTOLD:
            expect(page.locator("#spoken")).not_to_be_empty()
        page.wait_for_function(f"() => {FOCUS_IS_KEPT}")


def test_a_season_is_told_by_keyboard_alone_and_the_focus_is_never_lost(device):
    village = Village()
    village.season("S", North="7D")
    page = sit_down(device, village, "North", LAPTOP)
    key(page, "#story-tools summary")
    key(page, "#story-tools [href*=ideas]")
    expect(page.locator("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#story-tools summary")).to_be_focused()

    key(page, "#tick-7D", "Space")
    key(page, ".picking footer button")
    key(page, "dialog footer button")
    expect(page.locator("#tick-7D")).to_have_count(0)
    page.wait_for_function(f"() => {FOCUS_IS_KEPT}")
    key(page, "[href*=settle]")
    key(page, "dialog footer button")
    expect(page.locator("#between")).to_be_visible()
    page.wait_for_function(f"() => {FOCUS_IS_KEPT}")


def test_menus_open_whole_and_on_screen_and_a_notice_shows_over_a_dialog(device):
    village = Village()
    village.season("S", North="7D")
    page = sit_down(device, village, "GM", LAPTOP, "screen/")
    for size in (LAPTOP["viewport"], {"width": 320, "height": 640}):
        page.set_viewport_size(size)
        for menu in page.locator("details.menu").all():
            menu.locator("summary").click()
            expect(menu.locator("> div")).to_be_in_viewport(ratio=0.99)
            page.keyboard.press("Escape")
    page.locator("#more summary").click()
    page.get_by_text("Invite players").click()
    page.locator("dialog [data-copy]").click()
    expect(page.locator("dialog .notices p")).to_be_in_viewport(ratio=1)

"""Omens, the almanac and pictures, where they need a real browser."""

from random import Random

from playwright.sync_api import expect

from campaigns.actions import hands, keeping, survival
from campaigns.actions.village import add_lore
from campaigns.sample.playing import play_hand
from tests.almanac.files import image_file
from tests.browser.devices import PHONE
from tests.browser.evening import sit_down, tap
from tests.campaigns.village import Village


def test_the_winner_of_a_hand_has_told_the_opening_within_three_taps(device):
    village = Village()
    village.do("GM", survival.switch_game, "full")
    play_hand(village.do("GM", hands.deal, rng=Random(1)).table, Random(1))
    teller = village.scene().season.storyteller
    page = sit_down(device, village, teller.name, PHONE)
    tap(page, "Choose for me")
    expect(page.locator("form[data-pick]")).to_have_count(0)
    while choosing := village.scene().choosing:
        village.do("GM", keeping.keep_for, choosing[0].guild)
    page.reload()  # the server is another process, and hears nothing of what the test changes
    title = page.locator("#omen h2").inner_text()
    tap(page, "Tell it this way")
    expect(page.locator("#season h1")).to_have_text(title)
    expect(page.locator("#twist")).to_be_attached()


def test_a_name_is_completed_and_a_photo_is_shown_to_everyone(device):
    village = Village()
    lore = village.do("East", add_lore, "place", "The weir")
    page, other = (
        sit_down(device, village, "East", PHONE, f"almanac/{lore.number}/"),
        sit_down(device, village, "West", PHONE),
    )
    tap(page, "Edit")
    page.get_by_label("What is known").press_sequentially("Ask [[wes")
    page.get_by_role("option", name="West guild").click()
    expect(page.get_by_label("What is known")).to_have_value("Ask [[West]]")
    tap(page, "Save")
    tap(page, "Add a picture")
    page.locator("dialog [type=file]").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": image_file()}
    )
    tap(page, "Use this picture")
    expect(page.locator(".frontispiece img")).to_be_visible()
    tap(page, "Show everyone")
    tap(page, "Only the picture")
    expect(other.locator(".handout img")).to_have_js_property("naturalWidth", 12)
    tap(other, "Close", within=".handout")
    expect(other.locator(".handout")).to_be_hidden()

"""Typing, saving, undo and secrets, while other people act."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from campaigns.models import Entry
from tests.browser import evening
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.evening import send_dialog, tap
from tests.campaigns.village import Village


@pytest.fixture
def village(server):
    village = Village()
    village.season("S", North="9S", East="2S 5D 6D 7C 8H", South="4D")
    return village


def test_text_ticks_focus_panels_and_scroll_stay_while_others_act(device, village):
    east, south = (evening.sit_down(device, village, name, PHONE) for name in ("East", "South"))
    east.locator("#tick-5D").check()
    east.locator("#tick-8H").check()
    scrolled = east.evaluate("scrollY")
    evening.spend(south, ["4D"], "gold")
    expect(east.locator("#happenings")).to_contain_text("South gains 4 gold")
    expect(east.locator(".holding :checked")).to_have_count(2)
    expect(east.locator("#tick-8H")).to_be_focused()
    expect(east.locator("#tick-8H")).to_be_in_viewport()
    assert scrolled > 0 and abs(east.evaluate("scrollY") - scrolled) < 30

    tap(east, "Write the story")
    story = east.locator("dialog [name=story]")
    story.fill("Half a sentence")
    story.evaluate("box => box.setSelectionRange(2, 6)")
    tap(south, "Note a goal")
    send_dialog(south, name="Find the well")
    expect(east.locator("#dangers")).to_contain_text("Find the well")
    expect(story).to_have_value("Half a sentence")
    expect(story).to_be_focused()
    assert story.evaluate("box => [box.selectionStart, box.selectionEnd]") == [2, 6]


def test_the_second_to_save_a_text_sees_both_versions(device, village):
    east, south = (evening.sit_down(device, village, name, PHONE) for name in ("East", "South"))
    for page in (east, south):
        tap(page, "Write the story")
    south.locator("dialog [name=story]").fill("The roof fell in.")
    send_dialog(east, story="The roof held.", title="The Roof")
    evening.tap_in_haste(south)  # with typing between them, two taps on one spot are no slip
    tap(south, "Save")
    expect(south.locator("dialog .mistake")).to_contain_text("The roof held.")
    expect(south.locator("dialog [name=story]")).to_have_value("The roof fell in.")
    send_dialog(south, story="The roof held, and then fell in.")
    expect(east.locator("#season")).to_contain_text("The roof held, and then fell in.")
    expect(east.locator("h1")).to_have_text("The Roof")


def test_a_text_that_cannot_be_saved_is_still_there_after_a_reload(device, village, server):
    east = evening.sit_down(device, village, "East", PHONE)
    tap(east, "Write the story")
    east.locator("dialog [name=story]").fill("Worth keeping")
    server.kill()
    try:
        tap(east, "Save")
        expect(east.locator("dialog .refusal")).to_contain_text("cannot be reached")
    finally:
        server.start()
    east.reload()
    tap(east, "Write the story")
    expect(east.locator("dialog [name=story]")).to_have_value("Worth keeping")
    send_dialog(east)
    expect(east.locator("#season")).to_contain_text("Worth keeping")


def test_a_spend_is_undone_and_a_roll_is_not(device, village):
    east = evening.sit_down(device, village, "East", PHONE)
    evening.spend(east, ["5D", "6D"], "gold")
    tap(east, "Change this play")
    tap(east, "Undo")
    expect(east.locator("#happenings")).to_contain_text("undid: East spent 6♦ and 5♦")
    expect(east.locator("#tick-6D")).to_be_visible()
    assert village.guild("East").gold == 20

    tap(east, "Dice", within=".tabs")
    east.get_by_label("Dice to roll").fill("d20")
    tap(east, "Roll", within="#dice-form")
    expect(east.locator("#latest .die")).to_have_count(1)
    east.goto(village.path("journal/"))
    expect(east.locator(".feed > li").first).to_contain_text("d20")
    expect(east.locator(".feed > li").first.get_by_role("button")).to_have_count(0)


def test_secrets_reach_nobody_else_until_they_are_revealed(device, village):
    gm = evening.sit_down(device, village, "GM", LAPTOP, "screen/")
    received = []
    north = device(PHONE, village.people["North"].person)
    north.on("websocket", lambda socket: socket.on("framereceived", received.append))
    north.goto(village.path("screen/"))
    expect(gm.locator("#dangers")).to_contain_text("North's player")

    tap(gm, "More story tools")
    tap(gm, "Prepare a hidden threat")
    send_dialog(gm, name="Xyzzy the dragon")
    tap(gm, "More story tools")
    tap(gm, "Write a secret note")
    send_dialog(gm, text="Xyzzy is the mayor")
    gm.get_by_label("Dice to roll").fill("d6 xyzzy wakes")
    gm.get_by_label("Who sees it").select_option("secret")
    tap(gm, "Roll", within="#dice-form")
    expect(gm.locator("#happenings")).to_contain_text("xyzzy wakes")
    tap(gm, "Last call")
    expect(north.locator("#happenings")).to_contain_text("Last call")
    assert received and "xyzzy" not in "".join(received).lower()
    assert gm.evaluate("document.documentElement.scrollHeight") == LAPTOP["viewport"]["height"]

    tap(gm, "Reveal", within="#dangers .dangers")
    send_dialog(gm)
    expect(north.locator("#dangers")).to_contain_text("Xyzzy the dragon")


def test_an_entry_is_dated_in_the_readers_zone(device, village):
    Entry.objects.update(at=datetime(2030, 3, 2, 1, 0, tzinfo=UTC))
    page = device(PHONE, village.gm.person, timezone_id="America/Sao_Paulo", locale="en-GB")
    page.goto(village.path("journal/"))
    expect(page.locator(".feed time").first).to_have_text("1 March 2030 at 22:00")


def test_the_invitation_is_copied_without_the_clipboard_api(device, village):
    gm = evening.sit_down(device, village, "GM", LAPTOP, "group/")
    tap(gm, "Copy invitation")
    expect(gm.locator("#notices")).to_have_text("Copied.")
    assert gm.evaluate("getSelection().toString()").endswith(f"/join/{village.gm.campaign.join_code}/")

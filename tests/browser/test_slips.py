"""Double taps, reloads, and things that come up while a dialog is open."""

import pytest
from playwright.sync_api import expect

from campaigns.actions import rolls, story
from campaigns.models import Entry, Goal, Roll
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.evening import pick, send_dialog, sit_down, tap, tap_in_haste, unfold
from tests.campaigns.village import Village


@pytest.fixture
def village(server):
    village = Village()
    village.season("S", East="5D")
    return village


def test_a_double_click_on_undo_undoes_one_step(device, village):
    village.do("GM", story.set_goal, "Hold the gate", 10, 5)
    goal = village.entry
    village.do("GM", story.write_story, village.scene().season, {"story": "The mill burned."})
    gm = sit_down(device, village, "GM", LAPTOP, "journal/")
    tap_in_haste(gm)
    box = gm.locator(f"#entry-{goal.number}").get_by_role("button", name="Undo").bounding_box()
    gm.mouse.click(box["x"] + 20, box["y"] + 20)
    expect(gm.locator(".feed")).to_contain_text("GM undid")
    gm.mouse.click(box["x"] + 20, box["y"] + 20)
    gm.reload()
    assert list(Entry.objects.filter(undone=True)) == [goal]
    tap(gm, "Redo")
    expect(gm.locator(".feed")).to_contain_text("GM redid")
    assert Goal.objects.get().name == "Hold the gate"


def test_a_draft_holds_the_whole_form_until_its_hero_is_made(device, village):
    east = sit_down(device, village, "East", PHONE, f"guilds/{village.guild('East').number}/")

    def open_form():
        tap(east, "More for the guild")
        tap(east, "Add a hero")

    open_form()
    for name, typed in {"name": "Bram", "body": "1", "luck": "4", "skill-0-name": "Dice"}.items():
        east.locator(f"dialog [name={name}]").fill(typed)
    pick(east, "skill-0-attribute", "luck")
    pick(east, "price", "hire")
    east.reload()
    open_form()
    expect(east.locator("dialog [name=body]")).to_have_value("1")
    expect(east.locator("dialog [name=luck]")).to_have_value("4")
    expect(east.locator("dialog [name=skill-0-attribute][value=luck]")).to_be_checked()

    tap(east, "Suggest a hero")
    expect(east.locator("dialog [name=name]")).not_to_have_value("Bram")
    expect(east.locator("dialog [name=price][value=hire]")).to_be_checked()
    send_dialog(east)
    assert village.guild("East").gold == 10
    open_form()
    expect(east.locator("dialog [name=name]")).to_have_value("")


def test_the_editor_shows_which_parts_are_private_and_settling_up_follows_its_form(device, village):
    north = sit_down(device, village, "North", PHONE)
    tap(north, "Write the story")
    north.locator("dialog textarea").fill("Marl sells eels. %%She drowned the reeve.%% She is kind.")
    expect(north.locator("dialog .aside")).to_have_text("She drowned the reeve.")
    send_dialog(north)
    village.do("GM", story.call_last_cards)
    north.reload()
    tap(north, "Settle up")
    summary = north.locator("dialog summary")
    expect(summary).to_have_text("Nobody falls sick")
    unfold(north.locator("dialog details"))
    hero = village.heroes("East")[0]
    pick(north, "sick", hero.number)
    expect(summary).to_have_text(f"Falling sick: {hero.name}")


def test_a_knock_is_answered_inside_the_invitation(device, village):
    gm = sit_down(device, village, "GM", LAPTOP, "dice/")
    tap(gm, "More", within=".bar")
    tap(gm, "Invite players")
    phone = device(PHONE)
    phone.goto(f"/join/{village.scene().campaign.join_code}/")
    tap(phone, "East")
    tap(gm, "Let in", within="dialog")
    expect(phone.locator(".tabs")).to_be_visible()
    expect(gm.locator("dialog .alert")).to_have_count(0)
    expect(gm.locator("dialog .qr")).to_be_visible()


def test_a_saved_roll_obeys_an_audience_that_was_chosen_before_the_page_changed(device, village):
    village.do("East", rolls.save_roll, "Weather", "2d6")
    east = sit_down(device, village, "East", PHONE, "dice/")
    east.get_by_label("Who sees it").select_option("private")
    village.do("GM", story.hand_over_season, village.guild("West"))
    east.evaluate("dispatchEvent(new Event('online'))")
    expect(east.get_by_label("Who sees it")).to_contain_text("West's player")
    tap(east, "Weather 2d6")
    expect(east.locator("#latest")).to_contain_text("Private")
    assert Roll.objects.get().confidant == village.people["West"]


def test_a_fresh_roll_covers_neither_bar_and_leaves_at_a_touch(device, village):
    east = sit_down(device, village, "East", PHONE, f"guilds/{village.guild('East').number}/")
    east.locator("button[name=using]").first.click()
    roll, bar, tabs = (east.locator(part).bounding_box() for part in (".fresh-roll", ".bar", ".tabs"))
    assert bar["y"] + bar["height"] <= roll["y"] < roll["y"] + roll["height"] < tabs["y"]
    east.touchscreen.tap(5, 300)
    expect(east.locator(".fresh-roll")).to_be_hidden()


def test_a_sheet_prints_black_on_white_from_dark_mode(device, village):
    east = device(PHONE, village.people["East"].person, color_scheme="dark")
    east.emulate_media(media="print")
    colours = "nodes => [...new Set(nodes.map((node) => getComputedStyle(node).color))]"
    east.goto(village.path(f"guilds/{village.guild('East').number}/"))
    assert east.locator("main :is(h1, h2, b, small, p)").evaluate_all(colours) == ["rgb(0, 0, 0)"]


def test_the_tv_keeps_heroes_and_threats_in_view_with_six_guilds_and_a_long_story(device, village):
    for name in ("Fifth", "Sixth"):
        village.add_guild(name)
    village.threat(12)
    village.do("GM", story.write_story, village.scene().season, {"story": "It rained all night long.\n\n" * 80})
    tv = device(LAPTOP)
    tv.goto(f"/tv/{village.scene().campaign.tv_key}/")
    for hero in village.scene().heroes:
        expect(tv.locator(".mustered", has_text=hero.name).first).to_be_in_viewport(ratio=0.9)
    expect(tv.locator(".dangers li")).to_be_in_viewport(ratio=0.9)
    expect(tv.locator("#map img")).to_be_in_viewport(ratio=0.9)

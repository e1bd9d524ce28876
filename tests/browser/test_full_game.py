"""The full game on phones: a deed in four taps, a request in one, and a season played alone."""

from playwright.sync_api import expect

from campaigns.actions import survival
from tests.browser import evening
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.evening import sit_down, tap
from tests.full_game.village import WAYS, FullVillage


def test_the_table_watches_a_deed_that_takes_four_taps_and_one_for_the_helper(device):
    village = FullVillage()
    village.do("GM", survival.switch_game, "full")
    raiders = village.set(village.opened("C"), name="Raiders", strength=1, ways=WAYS)
    east, north = (sit_down(device, village, who, PHONE) for who in ("East", "North"))
    tv = device(LAPTOP)
    tv.goto(f"/tv/{village.scene().campaign.tv_key}/")
    for page in (east, north, tv):
        expect(page.locator("#stakes")).to_contain_text("15 hearths. If the season ends now, 1 goes out.")

    tap(east, "Send", within=f"#threat-{raiders.number}")
    expect(tv.locator(".deed")).to_contain_text("100%")
    tap(east, "Get a helper", within=".deed")
    tap(east, village.heroes("North")[0].name, within="dialog")
    tap(north, "Help", within="#alerts")
    expect(east.locator(".deed h2")).to_contain_text(village.heroes("North")[0].name)
    tap(east, "Roll", within=".deed")

    for page in (east, north, tv):
        expect(page.locator(".deed .verdict")).to_contain_text("success")
        expect(page.locator("#stakes")).to_contain_text("1 more is lit")
    expect(east.locator(".deed [name=line]")).to_have_count(3)


def test_one_person_plays_a_season_with_ghosts_and_chooses_no_card_of_theirs(device):
    village = FullVillage(["North"])
    village.do("GM", survival.switch_game, "full")
    village.record_hand("C")
    ghosts = [guild for guild in village.scene().guilds if guild.acts_alone]
    village.lay_out(
        stage="opening", **{ghost.name: card for ghost, card in zip(ghosts, ["5S", "9D", "4C"], strict=True)}
    )
    phone = sit_down(device, village, "North", PHONE)
    tap(phone, "Tell it this way")
    expect(phone.locator(".deed .verdict").first).to_be_visible()
    expect(phone.locator("#advice")).to_contain_text("end the season")
    expect(phone.locator(".holding")).to_have_count(0)
    evening.settle(phone)
    expect(phone.locator("#aftermath")).to_contain_text(f"{village.hearths()} hearths")

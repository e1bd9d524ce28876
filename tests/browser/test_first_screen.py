"""On a phone, the next step is on the screen without scrolling."""

import pytest
from playwright.sync_api import expect

from campaigns.actions import survival
from tests.browser.devices import PHONE
from tests.browser.evening import sit_down, tap
from tests.full_game.village import FullVillage

A_LONG_STORY = "It had rained since the spring fair, and the river was in the kitchens. " * 8


@pytest.fixture
def village(server):
    village = FullVillage()
    village.do("GM", survival.switch_game, "full")
    return village


def test_under_a_long_story_the_advice_is_in_view_and_leads_to_its_button(village, device):
    village.opened("C")
    village.set(village.scene().season, story=A_LONG_STORY)
    east = sit_down(device, village, "East", PHONE)
    expect(east.get_by_text("It had rained")).to_be_visible()
    expect(east.locator("#advice")).to_be_in_viewport(ratio=1)
    east.locator("#advice").tap()
    expect(east.get_by_role("button", name="Send").first).to_be_in_viewport(ratio=1)


def test_a_motion_folds_the_story_away_and_brings_the_ballot_into_view(village, device):
    village.council()
    village.set(village.scene().season, story=A_LONG_STORY)
    north, east = (sit_down(device, village, who, PHONE) for who in ("North", "East"))
    tap(north, "Put this motion")
    for page in (north, east):
        expect(page.get_by_role("button", name="Aye")).to_be_in_viewport(ratio=1)
        expect(page.get_by_text("It had rained")).to_be_hidden()


def test_the_story_of_a_season_that_is_over_can_be_written_from_the_play_page(village, device):
    village.second_season()
    east = sit_down(device, village, "East", PHONE)
    tap(east, "Write the story")
    expect(east.locator("dialog [name=story]")).to_be_visible()

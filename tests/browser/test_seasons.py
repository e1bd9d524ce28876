"""One season of each suit, played on two phones. North tells it; every guild starts with 20 gold."""

import pytest
from playwright.sync_api import expect

from campaigns.models import Season
from tests.browser import evening
from tests.browser.devices import PHONE
from tests.browser.evening import pick, send_dialog, tap, unfold
from tests.campaigns.village import Village


@pytest.fixture
def season(device):
    def begin(trump, **cards):
        village = Village()
        village.season(trump, stage=Season.Stage.OPENING, **cards)
        north, east = (evening.sit_down(device, village, name, PHONE) for name in ("North", "East"))
        return village, north, east

    return begin


def test_spades_raise_a_hall_that_a_rival_damages(season):
    village, north, east = season("S", North="7S 8S 4S JS", East="3S")
    unfold(north.locator("#own-way"))
    north.locator("#open-4S").uncheck()
    tap(north, "Lay the opening")
    send_dialog(north, **{"name-build": "The granary"})
    evening.spend(east, ["3S"], "damage", line="By night")
    expect(north.locator("#happenings")).to_contain_text("The granary loses 3 strength")

    tap(north, "Change this play")
    tap(north, "Add one of my cards")
    pick(north, "card", "4S")
    send_dialog(north)
    evening.spend(north, ["JS"], "knight", **{"name-knight": "Sir Odo"})
    tap(east, "Village", within=".tabs")
    expect(east.locator("#landmarks")).to_contain_text("The granary Strength 8")

    evening.settle(north)
    expect(north.locator("#happenings")).to_contain_text("Gone with the season: Sir Odo")
    assert village.guild("North").gold == 21


def test_clubs_bring_incursions_that_a_hero_faces(season):
    village, north, east = season("C", North="5C 10C", East="6C")
    unfold(north.locator("#own-way"))
    tap(north, "Lay the opening")
    send_dialog(north, **{"name-incursions": "Goblins"})
    evening.spend(east, ["6C"], "bolster")
    expect(east.locator("#dangers .threat")).to_have_text(["10", "5"])

    hero = village.heroes("East")[0]
    tap(east, "Face Goblins")
    east.locator("dialog a", has_text=hero.name).click()
    pick(east, "using", "body")
    expect(east.locator("dialog output")).to_contain_text("to succeed")
    east.locator("dialog [name=typed]").fill("1")
    tap(east, "Roll", within="dialog footer")
    expect(east.locator("dialog .mistake")).to_contain_text("so not to 1")
    send_dialog(east, typed=14)
    expect(north.locator("#happenings")).to_contain_text("Real dice")
    tap(north, "Apply")
    expect(east.locator("#dangers .threat")).to_have_text(["0", "5"])

    evening.settle(north)
    expect(east.locator("#happenings")).to_contain_text("Still at the gate: Goblins")
    assert village.guild("East").gold == 30


def test_diamonds_send_a_tax_collector_whom_a_church_thwarts(season):
    village, north, east = season("D", North="6D JD", East="3H")
    evening.open_season(north)
    evening.spend(north, ["JD"], "taxman")
    evening.spend(east, ["3H"], "church")

    tap(north, "Settle up")
    expect(north.get_by_role("spinbutton", name="North Has 26")).to_have_value("12")
    expect(north.get_by_label("The chapel grows by")).to_have_value("3")
    north.get_by_role("spinbutton", name="West Has 20").fill("-1")
    send_dialog(north)
    assert [village.guild(name).gold for name in ("North", "East", "South", "West")] == [38, 15, 15, 19]


def test_hearts_spread_a_sickness_that_medicine_lessens(season):
    village, north, east = season("H", North="9H 8H", East="6D LOW")
    evening.open_season(north)
    evening.spend(east, ["6D"], "medicine")
    expect(north.locator("#dangers .threat")).to_have_text("11")
    east.locator("#tick-LOW").check()
    tap(east, "Spend these cards")
    pick(east, "effect", "strike")
    east.locator("[name=aim-strike]").select_option(index=2)
    send_dialog(east)
    expect(north.locator("#dangers .threat")).to_have_text("3")

    evening.settle(north)
    (sick,) = [hero for hero in village.scene().heroes if hero.sick]
    east.goto(village.path(f"guilds/{sick.guild.number}/"))
    expect(east.locator(f"#hero-{sick.number}")).to_contain_text("Sick")

"""The map under a finger and a mouse."""

import re

from playwright.sync_api import expect

from campaigns.actions import map as actions
from campaigns.actions import village as village_actions
from campaigns.map.spots import free_spots
from campaigns.models import Building, Pin
from campaigns.pictures.preparing import prepared
from campaigns.state.map import map_today
from tests.almanac.files import image_file
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.evening import send_dialog, sit_down, tap
from tests.campaigns.village import Village


def width_of_the_map(page):
    return page.locator("#map .map-sheet").bounding_box()["width"]


def spread_two_fingers(page):
    box, touch = page.locator("#map-window").bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for kind, apart in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
        fingers = [{"x": x - apart, "y": y}, {"x": x + apart, "y": y}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_phone_zooms_and_builds_and_the_map_is_fetched_only_when_it_changes(device):
    village = Village()
    village.season("S")
    mill, threat = village.building("East", 5), village.threat(9)
    phone, fetched = sit_down(device, village, "North", PHONE, "village/"), []
    at_first = width_of_the_map(phone)
    spread_two_fingers(phone)
    phone.wait_for_function("wide => document.querySelector('.map-sheet').offsetWidth > wide", arg=1.9 * at_first)
    zoomed = width_of_the_map(phone)
    phone.on("request", lambda sent: ".svg?" in sent.url and fetched.append(sent.url))

    tap(phone, re.compile("^Edit|Answer"), "#questions")
    phone.locator("dialog textarea").first.fill("Weavers, all of them.")
    send_dialog(phone)
    expect(phone.locator("#questions")).to_contain_text("Weavers")
    assert (fetched, width_of_the_map(phone)) == ([], zoomed)

    phone.locator(f"#map-{mill.number}").tap()
    with phone.expect_response(re.compile(r"drawing\.svg")):
        send_dialog(phone, strength=3)
    assert village.now(mill).strength == 8

    for _ in range(5):
        tap(phone, "Zoom out")
    phone.locator(f"#map-{threat.number}").tap()
    expect(phone.locator("dialog")).to_contain_text(threat.name)
    phone.keyboard.press("Escape")

    spot = free_spots(map_today(village.scene()))[2].number
    tap(phone, "Building", "#map")
    phone.locator("#choose-the-spot summary").tap()
    phone.locator(f"[data-spot='{spot}']").tap()
    send_dialog(phone, name="The inn", strength=5)
    assert Building.objects.get(name="The inn").spot == spot


def test_the_map_plays_through_time_and_a_tap_sets_a_pin(device):
    village = Village()
    village.season("S")
    mill = village.do("GM", village_actions.add_building, name="The mill", strength=5)
    gm = sit_down(device, village, "GM", LAPTOP, "map/through-time/")
    gm.get_by_role("slider").press("Home")
    expect(gm.locator("#map-line")).to_contain_text("The founding")
    expect(gm.locator("#map img")).to_have_attribute("src", re.compile("at=0$"))
    tap(gm, "Play", "#map")
    expect(gm.locator("#map-line")).to_contain_text("Built: The mill.")
    expect(gm.locator("#map-play")).to_have_text("Play")

    village.do("GM", actions.use_own_map, prepared(image_file(size=(300, 200))))
    gm.goto(village.path("village/"))
    tap(gm, "Change The mill")
    tap(gm, "Place it", f"#on-map-{mill.number}")
    sheet = gm.locator("dialog .map-sheet")
    box = sheet.bounding_box()
    sheet.click(position={"x": box["width"] / 4, "y": box["height"] / 2})
    send_dialog(gm)
    pin = Pin.objects.get()
    assert (round(pin.x, -1), round(pin.y, -1)) == (250, 500)

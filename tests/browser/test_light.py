"""What a page weighs on the wire, and on paper. `pytest -s` prints the weights."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from campaigns.actions import hands, survival
from games.catalogue import GAMES
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.sights import seated
from tests.full_game.village import FullVillage
from tests.pages.group import Group
from tests.sweeps import one_in
from tests.tables.scenes import play_on

FIRST_VISIT, LATER_VISIT = 150_000, 20_000
ARRIVAL = 200_000
A_YEAR = 365 * 24 * 3600
INKS = """() => {
    const styles = [...document.querySelectorAll("body, main :not(svg, svg *)")]
        .filter((part) => part.checkVisibility()).map((part) => getComputedStyle(part));
    const shows = (ink) => ink !== "rgba(0, 0, 0, 0)";
    const used = (name) => [...new Set(styles.map((style) => style[name]))].filter(shows);
    return [used("color"), used("backgroundColor")];
}"""


class Scales:
    """Counts what Chromium receives, headers included, until the live socket has sent its first message."""

    def __init__(self, page):
        self.page, self.sizes, self.pushes, self.files = page, {}, [], {}
        wire = page.context.new_cdp_session(page)
        wire.on("Network.loadingFinished", lambda got: self.sizes.update({got["requestId"]: got["encodedDataLength"]}))
        wire.on("Network.webSocketFrameReceived", lambda got: self.pushes.append(got["response"]["payloadData"]))
        wire.on("Network.responseReceived", lambda got: self.files.update({got["requestId"]: got["response"]}))
        wire.send("Network.enable")

    def weigh(self, path):
        """The bytes over HTTP, and those of the first push."""
        self.page.goto("about:blank")
        self.sizes.clear()
        self.pushes.clear()
        self.page.goto(path)
        expect(self.page.locator("html")).to_have_attribute("data-live", "yes")
        return sum(self.sizes.values()), len(self.pushes[0].encode())


def is_light(page, path, name):
    scales = Scales(page)
    first, (later, push) = sum(scales.weigh(path)), scales.weigh(path)
    print(f"{name}: {first / 1000:.0f} KB, then {later / 1000:.1f} KB and a push of {push / 1000:.1f} KB")
    assert first < FIRST_VISIT and later + push < LATER_VISIT
    for file in (file for file in scales.files.values() if "/static/" in file["url"]):
        headers = {name.lower(): value for name, value in file["headers"].items()}
        assert re.search(r"\.[0-9a-f]{12}\.\w+$", file["url"].partition("#")[0])
        assert int(re.search(r"max-age=(\d+)", headers["cache-control"])[1]) >= A_YEAR
        assert "content-encoding" in headers or file["mimeType"] == "image/png" or int(headers["content-length"]) < 500


def test_the_sheet_and_the_villages_table_are_light(device):
    group = Group()
    person = group.people["East"].person
    is_light(device(PHONE, person), group.url("guild", group.guild("East")), "the sheet")
    play_on(group.do("GM", hands.deal).table, until=lambda state: len(state.hand.tricks) == 1)
    is_light(device(PHONE, person), group.url("play"), "a village's hand")


def test_joining_and_opening_every_tab_of_the_full_game_is_light_without_its_pictures(device):
    village, page = FullVillage(), device(PHONE)
    village.do("GM", survival.switch_game, "full")
    village.council("curfew")
    scales = Scales(page)
    page.goto(f"/join/{village.gm.campaign.join_code}/")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="Join the village").tap()
    for tab in "Play", "Village", "Dice", "Chronicle":
        expect(page.locator("html")).to_have_attribute("data-live", "yes")
        with page.expect_navigation():
            page.locator(".tabs").get_by_role("link", name=tab).tap()
    expect(page.locator("html")).to_have_attribute("data-live", "yes")
    sizes = (size for request, size in scales.sizes.items() if "image" not in scales.files[request]["mimeType"])
    weight = sum(sizes) + sum(len(push.encode()) for push in scales.pushes)
    print(f"joining, and every tab: {weight / 1000:.0f} KB")
    assert weight < ARRIVAL


@pytest.mark.parametrize("slug", one_in(3, GAMES))
def test_a_table_in_mid_game_is_light(device, slug):
    table, people = seated(slug)
    moves = count()
    play_on(table, until=lambda state: next(moves) == 12)
    is_light(device(PHONE, people[0]), f"/tables/{table.key}/", slug)


def test_each_print_is_one_page_of_black_on_white_from_dark_mode(device):
    group = Group(["North"])
    page = device(LAPTOP, group.people["North"].person, color_scheme="dark")
    page.emulate_media(media="print")
    for path in (group.url("paper-sheet", group.guild("North")), "/print/blank-sheet/", "/print/seasons/"):
        page.goto(path)
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, (path, paper)
        assert page.evaluate(INKS) == [["rgb(0, 0, 0)"], ["rgb(255, 255, 255)"]], path

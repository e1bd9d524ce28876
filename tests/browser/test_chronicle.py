import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from campaigns.actions import guilds, heroes, plays, village
from tests.browser.devices import LAPTOP, PHONE
from tests.chronicle.history import History

LONG = "W" * 120


@pytest.fixture
def history(server):
    return History()


def test_the_gm_reopens_an_era_and_a_reader_sees_it_mended_then_published(history, device):
    history.tell("The well ran dry.")
    history.do("North", village.write_note, "The mayor drank it.")
    era = history.close("The Dry Years")
    gm, north = device(LAPTOP, history.gm.person), device(PHONE, history.people["North"].person)
    for page in (gm, north):
        page.goto(history.url("chronicle"))

    gm.get_by_text("This era", exact=True).click()
    gm.get_by_role("button", name="Reopen it").click()
    north.get_by_role("button", name="Reveal the ticked secrets").click()
    expect(gm.get_by_text("The mayor drank it.")).to_be_visible()
    north.get_by_role("link", name="Edit", exact=True).click()
    north.locator("dialog textarea[name=story]").fill("[[Old Meg]] found water.")
    north.locator("dialog footer button").click()
    gm.get_by_role("button", name="Close it again").click()
    expect(north.get_by_role("link", name="Edit", exact=True)).to_have_count(0)

    north.get_by_role("link", name="Old Meg").click()
    north.get_by_role("button", name="It is a person").click()
    expect(north.locator(".hits")).to_contain_text("Old Meg found water.")

    gm.goto(history.url("era-book", era))
    gm.get_by_role("button", name="Publish this era").click()
    north.context.clear_cookies()
    north.goto(gm.locator("#publishing input.link").input_value())
    expect(north.get_by_text("found water.")).to_be_visible()
    with north.expect_download() as download:
        north.get_by_role("link", name="Download").click()
    assert download.value.suggested_filename == "The Dry Years.html"


def test_long_names_fit_a_narrow_dark_phone_and_the_book_prints_black_on_white(history, device):
    guild, hero = history.guild("North"), history.heroes("North")[0]
    history.do("North", guilds.edit_guild, guild, {"name": LONG})
    history.do("North", heroes.edit_hero, hero, {"name": LONG})
    history.tell(f"[[{LONG}]]", LONG, East="5D")
    history.do("East", plays.spend, history.guild("East"), ["5D"], "gold", line=LONG)
    history.do("North", heroes.immortalise, hero, {"memorial_kind": "poem", "memorial": LONG})
    era = history.close(LONG)
    page = device({**PHONE, "viewport": {"width": 320, "height": 640}}, history.gm.person, color_scheme="dark")
    pages = [("life", guild), ("life", hero), ("era-book", era), ("timeline",), ("hall",), ("search",), ("era", era)]
    for shown in pages:
        page.goto(history.url(*shown) + "?q=www")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, shown
    assert Axe().run(page).generate_report().startswith("Found 0")

    book = device(LAPTOP, color_scheme="dark", offline=True)
    book.set_content(history.book())
    book.emulate_media(media="print")
    expect(book.get_by_role("heading", name="Contents")).to_be_visible()
    expect(book.locator(".story")).to_have_css("color", "rgb(0, 0, 0)")
    white_or_bare = re.compile(r"rgb\(255, 255, 255\)|rgba\(0, 0, 0, 0\)")
    for layer in ("html", "body", ".era"):
        expect(book.locator(layer).first).to_have_css("background-color", white_or_bare)
    assert book.locator(".hand-told p").evaluate("told => told.checkVisibility()")


def test_an_undone_text_is_copied_from_versions_on_a_phone(history, device):
    marl = history.do("East", village.add_lore, "person", "Marl", "She sells **eels** at [[The ford]].")
    history.do("GM", village.edit_lore, marl, {"text": "A mistake,\nin two lines."})
    history.undo()
    history.do("East", village.edit_lore, marl, {"text": "She sells eels. %%She drowned the reeve.%% Ask her."})
    page = device({**PHONE, "viewport": {"width": 360, "height": 740}}, history.people["East"].person)
    page.goto(history.url("all-versions"))
    page.get_by_role("link", name="Marl").click()
    undone = page.locator(".version", has_text="Undone")
    undone.get_by_text("As typed").click()
    undone.get_by_role("button", name="Copy").click()
    selected = undone.locator("textarea").evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert selected == "A mistake,\nin two lines."
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert Axe().run(page).generate_report().startswith("Found 0")

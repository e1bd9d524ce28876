import re
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from companion.models import Person
from games.tables.actions import Sitter
from games.tables.models import Table
from tests.browser.devices import LAPTOP, PHONE
from tests.tables.scenes import play_on, started

ONE_HAND = {"dealer": "3", "hands": "1"}


def button(page, name):
    return page.get_by_role("button", name=name)


def from_menu(page, name):
    page.locator("#table-menu summary").click()
    page.locator("#table-menu").get_by_text(name).click()


def is_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()


def four_at_cinch():
    """All people, so that no bot moves behind the test's back. Ann is the first to bid."""
    people = [Person.objects.create(name=name) for name in ("Ann", "Ben", "Cat", "Dan")]
    return started("cinch", [Sitter(person.name, person.pk) for person in people], ONE_HAND), people


def test_two_friends_sit_down_as_partners_and_a_bot_stands_in(device):
    ann, ben = device(PHONE), device(PHONE)
    ann.goto("/tavern/")
    ann.get_by_role("link", name="Cinch With friends").tap()
    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Open the table").tap()
    ben.goto(urlsplit(ann.get_by_label("The link", exact=True).input_value()).path)
    ben.get_by_label("Your name").fill("Ben " + "B" * 116)
    ben.get_by_label("Your name").press("Enter")
    button(ben, re.compile("Move here.*seat 3")).tap()
    expect(ann.locator("#chair-2")).to_contain_text("Ben")

    Table.objects.update(options={"dealer": "3"})  # so that Ann bids first, and may pass
    button(ann, "Start with 2 bots").tap()
    for page in (ann, ben):
        expect(page.locator("#cinch")).to_be_visible()
        page.wait_for_function("() => scrollY === 0")
    assert [seat.bot != "" for seat in Table.objects.get().seats.all()] == [False, True, False, True]
    from_menu(ann, "Let a bot play for Ben")
    expect(ben.get_by_text("A bot is playing for you.")).to_be_visible()
    button(ann, "Pass").tap()
    expect(ben.locator("#table-log")).to_contain_text(re.compile(r"Ben B+ (bids|passes)"))
    button(ben, "Take my seat back").tap()
    expect(ben.locator("#cinch-mine [data-card]").first).to_be_attached()
    assert Table.objects.get().seats.get(number=2).bot == ""


def test_one_tap_starts_a_game_and_the_tavern_says_when_it_is_my_turn(device):
    page = device(PHONE)
    page.goto("/tavern/")
    button(page, "Play Wyatt Earp now").tap()
    expect(page).to_have_title("Your turn · Wyatt Earp")
    from_menu(page, "Back to the tavern")
    expect(page.get_by_role("link", name="Wyatt Earp with").first).to_contain_text("Your turn")
    is_usable(page)


def test_everyone_is_asked_to_a_rematch(device):
    table, people = four_at_cinch()
    play_on(table)
    pages = [device(PHONE, people[0]), device(LAPTOP)]
    for page in pages:
        page.goto(f"/tables/{table.key}/")
        page.wait_for_selector("html[data-live]")
    button(pages[0], "Rematch").tap()
    expect(pages[0]).to_have_title("Your turn · Cinch")
    expect(pages[1]).to_have_title("Game over · Cinch")
    pages[1].get_by_role("link", name="Watch the rematch").click()
    expect(pages[1]).to_have_title("Waiting for Ann · Cinch")
    assert pages[0].url == pages[1].url
    play_on(Table.objects.latest("pk"))
    pages[0].reload()
    expect(pages[0].locator("#after-game")).to_contain_text("Wins in 2 games")


def test_a_replay_is_stepped_through_and_its_hand_downloaded(device):
    table, people = four_at_cinch()
    bens = table.state().hand.held[1]
    play_on(table)
    page = device(LAPTOP, people[0])
    page.goto(f"/tables/{table.key}/")
    page.get_by_role("link", name="Replay").click()
    count, face_up = page.locator("#replay-count"), page.locator(".replay-place [data-card]")
    expect(face_up).to_have_count(28)
    page.get_by_role("link", name="Ben", exact=True).click()
    for card in bens:
        expect(page.locator(f'.replay-board [data-card="{card}"]')).to_be_visible()
    page.get_by_role("link", name="Next").click()
    expect(page.locator("#replay-told")).to_contain_text("Ann")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(count).to_contain_text("Step 3 of")
    page.get_by_role("slider").fill("20")
    expect(page).to_have_url(re.compile(r"step=20&seat=1"))
    is_usable(page)
    page.get_by_role("link", name="Last", exact=True).click()
    expect(face_up).to_have_count(0)
    page.keyboard.press("Home")
    expect(count).to_have_text("The start")
    page.get_by_text("Download a hand").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Hand 1").click()
    assert '"dealer": 3' in download.value.path().read_text()


def test_the_rules_lead_back_to_the_table_that_opened_them_or_else_to_the_front_page(device):
    page = device(PHONE)
    page.goto("/rules/cinch/")
    page.get_by_role("link", name="Back", exact=True).tap()
    button(page, "Play Cinch now").tap()
    page.get_by_role("link", name="Rules", exact=True).tap()
    page.locator(".rulebook nav a").last.dispatch_event("click")
    page.wait_for_url("**/rules/cinch/#part-*")
    page.get_by_role("link", name="Back", exact=True).tap()
    expect(page.locator("#cinch-felt")).to_be_visible()

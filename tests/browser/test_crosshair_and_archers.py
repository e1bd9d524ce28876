"""Two people and some bots play each game to its end on phones. A short sweep taps only the first moves."""

import time
from math import inf

from playwright.sync_api import expect

from companion.models import Person
from games.tables import actions
from tests.browser.devices import PHONE
from tests.games.walk import seed_of
from tests.hosting.phones import Phone, next_move
from tests.sweeps import sweep

OFFERED = "[data-local-state=offered]"


def sit_down(device, slug, bots):
    people = [Person.objects.create(name=name) for name in ("Ada", "<b>Bram</b> {0}")]
    sitters = [*(actions.Sitter(one.name, one.pk) for one in people), *[actions.Sitter("Bot", bot="normal")] * bots]
    table = actions.start(actions.open_table(slug, sitters, {}), seed_of(1))
    return table, [visit(device, table, person) for person in people]


def visit(device, table, person=None):
    page = device(PHONE, person)
    page.goto(f"/tables/{table.key}/")
    page.wait_for_selector("html[data-live]")
    return page


def play_out(table, pages, server, decide):
    """The table's record says whose phone to pick up; what to tap is read from the page."""
    deadline, taps = time.monotonic() + 120, 0
    while table.stage == table.Stage.PLAYING:
        assert time.monotonic() < deadline
        if taps >= sweep(short=8, full=inf):
            finish_without_tapping(table, pages, server, deadline)
            break
        for seat in table.seats.filter(number__lt=len(pages), asked_at__isnull=False):
            page = pages[seat.number]
            page.wait_for_function("n => document.querySelector('.table').dataset.counter >= n", arg=seat.asked_at)
            with page.expect_response("**/move/") as answer:
                decide(page)
            assert answer.value.status == 204
            taps += 1
        time.sleep(0.01)
        table.refresh_from_db()


def finish_without_tapping(table, pages, server, deadline):
    """The phones are put down, and picked up again at the end."""
    phones = [Phone(server, seat.person) for seat in table.seats.filter(number__lt=len(pages)).order_by("number")]
    for page in pages:
        page.goto("about:blank")
    while table.stage == table.Stage.PLAYING:
        assert time.monotonic() < deadline
        if turn := next_move(table, range(len(phones))):
            phones[turn[0]].move(table, *turn)
        time.sleep(0.01)
    for page in pages:
        page.goto(f"/tables/{table.key}/")


def tap_and_confirm(page):
    """The first card in the dock, and then cards or players on the felt until the move is whole."""
    page.locator(f".dock {OFFERED}").first.tap()
    while page.locator("#confirm").is_disabled():
        page.locator(f".felt {OFFERED}").first.tap()
    page.locator("#confirm").tap()


def either(button):
    return lambda page: page.locator(button).tap() if page.locator(button).count() else tap_and_confirm(page)


def test_crosshair(device, server):
    table, (ada, bram) = sit_down(device, "crosshair", bots=1)
    ada.get_by_role("button", name="+5").tap()
    expect(bram.locator("#ante-0")).to_contain_text("6")
    play_out(table, [ada, bram], server, either("#stand, #allow"))

    result = table.state().result
    for page in (ada, bram):
        expect(page.locator("#dock")).to_contain_text(f"pot of {result.pot} coppers" if result.winners else "go back")
    net = result.winnings[1]
    expect(ada.get_by_role("row", name="<b>Bram</b> {0}")).to_contain_text(f"{net:+d}" if net else "returned")


def test_archers(device, server):
    table, (ada, bram) = sit_down(device, "archers", bots=2)
    onlooker = visit(device, table)
    ada.locator("#tile-1").tap()
    ada.locator("#stake-10").tap()

    onlooker.get_by_label("Name").fill("Zed")
    onlooker.locator("#tile-0").tap()
    onlooker.locator("#stake-25").tap()
    onlooker.get_by_role("button", name="Bet 25 coppers on Ada to come first").tap()
    expect(onlooker.locator("#dock")).to_contain_text("You have 25 coppers")
    expect(ada.locator("#wagers")).to_contain_text("Zed on Ada")
    onlooker.close()

    # Ada's taps have made no bet yet, and have outlasted the onlooker's move.
    expect(ada.locator("#wagers")).not_to_contain_text("Ada on")
    ada.get_by_role("button", name="Bet 10 coppers on <b>Bram</b> {0} to come first").tap()
    expect(ada.locator("#dock")).to_contain_text("You have 40 coppers")
    play_out(table, [ada, bram], server, either("#ready"))

    for page in (ada, bram):
        expect(page.locator(".standings li").first.get_by_role("img")).to_have_count(5)
        expect(page.locator("#payout")).to_contain_text("a pool of 45")


def test_ready_places_the_bet_that_was_chosen_and_asks_about_half_of_one(device, server):
    table, (ada, _) = sit_down(device, "archers", bots=2)
    ada.locator("#tile-1").tap()
    ada.locator("#ready").tap()
    expect(ada.locator("#notices")).to_contain_text("needs a player and a stake")
    ada.locator("#stake-10").tap()
    ada.locator("#ready").tap()
    expect(ada.locator("#tile-0")).to_contain_text("Ready")
    assert [move.text for move in table.moves.filter(seat=0).order_by("number")] == ["bet 1st 1 10c", "ready"]


def test_a_double_tap_raises_once_and_its_coin_flies_unless_motion_is_reduced(device, server):
    table, (ada, bram) = sit_down(device, "crosshair", bots=0)
    bram.emulate_media(reduced_motion="no-preference")
    for page in (ada, bram):
        page.evaluate("""() => {
            window.flown = [];
            const note = (changes) => changes.forEach(({ addedNodes }) => flown.push(addedNodes[0]?.className));
            new MutationObserver(note).observe(document.body, { childList: true });
        }""")
    ada.get_by_role("button", name="+10").dblclick(delay=40)
    for page, coins in ((ada, 0), (bram, 1)):
        expect(page.locator("#ante-0 .copper")).to_have_text("11")
        page.wait_for_function("n => flown.filter((name) => name === 'flying flying-coin').length === n", arg=coins)
    assert table.moves.filter(seat=0).count() == 1
    expect(ada.locator("#notices")).to_be_empty()

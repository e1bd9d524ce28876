"""What people do on the campaign's pages, by tapping."""

import re
import time

from playwright.sync_api import expect

from tests.browser.cinch_hands import take_turn


def sit_down(device, village, who, kind, path=""):
    page = device(kind, village.people[who].person)
    page.goto(village.path(path))
    expect(page.locator("html")).to_have_attribute("data-live", "yes")
    return page


def tap(page, name, within=None):
    """A button, a link or a menu, by its name."""
    scope = page.locator(within) if within else page
    menu = scope.locator("summary").and_(scope.get_by_label(name))
    scope.get_by_role("button", name=name).or_(scope.get_by_role("link", name=name)).or_(menu).first.click()


def tap_in_haste(page):
    """From now on its taps carry the times of a double tap, however slow this machine is."""
    page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 })")


def send_dialog(page, **fields):
    for name, value in fields.items():
        page.locator(f"dialog [name={name}]").fill(str(value))
    page.locator("dialog footer button").click()
    expect(page.locator("dialog")).to_be_hidden()


def pick(page, name, value):
    page.locator(f"dialog [name='{name}'][value='{value}']").check()


def unfold(fold):
    fold.evaluate("fold => fold.open || fold.querySelector('summary').click()")


def until(finished, pages, step, seconds=90):
    """Let each page take its step in turn until the table has moved on."""
    deadline = time.monotonic() + seconds
    while not finished():
        assert time.monotonic() < deadline, "The table is stuck."
        if not any([step(page) for page in pages]):  # noqa: C419 - every page gets its turn
            pages[0].wait_for_timeout(30)


def play_hand(pages):
    expect(pages[0].locator("#cinch")).to_be_attached()
    until(pages[0].locator("#season").count, pages, take_turn)


def keep_cards(pages):
    for page in pages:
        expect(page.locator("#season")).to_be_visible()
    until(lambda: not pages[0].locator("#shares").count(), pages, _keep)


def _keep(page):
    found = page.evaluate("""() => {
        const form = document.querySelector("form[data-pick]");
        return form && [form.closest("details").id, Number(form.dataset.pick)];
    }""")
    if not found:
        return False
    fold, count = page.locator(f"#{found[0]}"), found[1]
    unfold(fold)
    for place in range(count):
        fold.locator("[name=card]").nth(place).check()
    fold.get_by_role("button", name="Keep these").click()
    expect(fold).to_have_count(0)
    return True


def storyteller_among(pages):
    for page in pages:
        expect(page.locator("[data-moment=opening]")).to_be_attached()
    (teller,) = [page for page in pages if page.locator("#guide").count()]
    unfold(teller.locator("#own-way"))
    return teller


def open_season(teller):
    unfold(teller.locator("#own-way"))
    if teller.get_by_role("button", name="Lay the opening").count():
        tap(teller, "Lay the opening")
        send_dialog(teller)
    else:
        tap(teller, "Begin with no opening")
    expect(teller.locator("#telling")).to_be_visible()


def spend(page, codes, effect=None, **fields):
    unfold(page.locator(f"details:has(#tick-{codes[0]})"))
    for code in codes:
        page.locator(f"#tick-{code}").check()
    page.locator(f"details:has(#tick-{codes[0]}) footer button").click()
    if effect:
        pick(page, "effect", effect)
    send_dialog(page, **fields)
    expect(page.locator(f"#tick-{codes[0]}")).to_have_count(0)


def held(page):
    return page.locator(".holding [name=card]").evaluate_all("inputs => inputs.map((input) => input.value)")


def settle(teller):
    expect(teller.locator("#telling")).to_contain_text(re.compile("Last call|Settle up"))
    if teller.get_by_role("button", name="Last call").count():
        tap(teller, "Last call")
    tap(teller, "Settle up")
    send_dialog(teller)
    expect(teller.locator("#between, #winners")).to_be_visible()

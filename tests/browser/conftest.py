import pytest
from playwright.sync_api import expect, sync_playwright

from companion.browsers import COOKIE, Browser
from tests.browser.devices import CHROMIUM, PHONE, launch

expect.set_options(timeout=15_000)

# A test taps faster than any finger, so a page would take two taps on one spot for a slip. It is told slower times.
UNHURRIED = """{
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(Event.prototype, "timeStamp", { get() { return 1000 * get.call(this); } });
}"""


@pytest.fixture(scope="session")
def chromium():
    if CHROMIUM is None:
        pytest.skip("Chromium is not on PATH, so the browser tests were skipped.")
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def device(chromium, server):
    """Opens a page in a browser of its own: `device(PHONE)`, or `device(LAPTOP, person)` to be that person already.

    A script error, a breach of the Content-Security-Policy or a request to another host fails the test.
    """
    contexts, faults = [], []

    def open_page(kind=PHONE, person=None, **options):
        context = chromium.new_context(**{"base_url": server.url, "reduced_motion": "reduce", **kind, **options})
        context.set_default_timeout(15_000)
        context.add_init_script(UNHURRIED)
        contexts.append(context)
        if person:
            browser = Browser(None)
            browser.admit(person)
            context.add_cookies([{"name": COOKIE, "value": browser.cookie, "url": server.url}])
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        context.on("request", lambda sent: "//127.0.0." in sent.url or faults.append(f"Asked for {sent.url}"))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []

"""A season in Firefox and in WebKit, by WebDriver, since Playwright drives only its own builds of them."""

import shutil
import time
from contextlib import suppress

import pytest
from selenium import webdriver
from selenium.common import ElementClickInterceptedException, ElementNotInteractableException
from selenium.common import StaleElementReferenceException as Replaced

from campaigns.models import Deed, Season

PATIENCE_SECONDS = 120
NOTE_FAULTS = """
    const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`);
    window.onerror = note;
    window.onunhandledrejection = (event) => note(event.reason);
    document.onsecuritypolicyviolation = (event) => note(event.violatedDirective);
"""
# What a player taps next, the most pressing first.
STEPS = [
    "dialog[open] footer button.primary",
    ".cinch[data-step=keep] button.primary:enabled",
    ".cinch[data-step=keep] input:enabled:not(:checked) + label",
    ".cinch[data-step=play] [data-raise]",
    ".cinch:not([data-step='']) button[name=move]:enabled",
    ".hand-end[open] > summary",
    "//button[contains(., 'Choose for me')]",
    ".omen button.primary",
    "#alerts [data-urgent] button",
    ".deed button:is(.primary, .way)",
    "//button[contains(., 'Send')]",
    "#telling [href*=settle], #telling [action*=last-call] button",
]


def program(name):
    """Selenium would download a driver that it was not given."""
    return shutil.which(name) or pytest.fail(f"{name} is not on PATH.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.set_preference("network.dns.disabled", True)  # it has nobody else to call
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver")))


class Player:
    def __init__(self, browser):
        self.browser = browser

    def find(self, selector):
        return self.browser.find_elements("xpath" if selector.startswith("//") else "css selector", selector)

    def tried(self, selector):
        """Whether it was there to tap. A push may replace it or cover it at any moment."""
        with suppress(Replaced, ElementClickInterceptedException, ElementNotInteractableException):
            for control in (control for control in self.find(selector) if control.is_displayed()):
                self.browser.execute_script(f"{NOTE_FAULTS} arguments[0].scrollIntoView({{block: 'center'}})", control)
                control.click()
                return True
        return False

    def until(self, done):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not done():
            assert time.monotonic() < deadline, self.find("body")[0].text
            time.sleep(0.3)

    def tap(self, words):
        self.until(lambda: self.find("html[data-live], #page:not([data-version])"))
        self.until(lambda: self.tried(f"//*[self::a or self::button][contains(., '{words}')]"))

    def send_dialog(self, **fields):
        self.until(lambda: self.find("dialog[open] form"))
        for name, text in fields.items():
            self.find(f"dialog [name={name}]")[0].send_keys(text)
        self.until(lambda: self.tried("dialog footer button"))
        self.until(lambda: not self.find("dialog[open]"))

    def play_until(self, selector):
        self.until(lambda: self.find(selector) or not [any(map(self.tried, STEPS))])


@pytest.fixture(params=[firefox, webkit])
def player(request, server):
    with request.param() as browser:
        browser.set_window_size(500, 900)
        browser.get(server.url)
        yield Player(browser)


def test_one_person_founds_a_village_and_plays_a_season_with_three_ghosts(player):
    player.tap("Found a village")
    player.send_dialog(name="Wrenmarsh", gm="Gail")
    player.tap("Run a guild myself")
    player.send_dialog(name="Ash Hall")
    player.tap("Suggest")
    player.until(lambda: len(player.find(".hero")) == 3)
    player.tap("Play")
    player.tap("Deal the first hand")
    player.play_until("#season")
    player.play_until("#between, #winners")  # a lucky hand can end the era
    season = Season.objects.get()
    assert season.stage == Season.Stage.OVER and Deed.objects.exists()
    assert player.find("html[data-live]")
    player.tap("Village")
    player.until(lambda: player.find("#map-window"))
    assert player.browser.execute_script("return sessionStorage.faults") is None

"""Every page, dialog and game phase suits every player: WCAG 2.2 AA in both themes, 320 px, and 44 px targets."""

from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import get_args

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from companion.browsers import COOKIE, Browser
from games.catalogue import GAMES
from tests.browser import sights
from tests.browser.devices import PHONE
from tests.sweeps import sweep

INSPECT = (Path(__file__).parent / "inspect.js").read_text()
NARROWEST = {**PHONE, "viewport": {"width": 320, "height": 640}}
OPEN_DIALOG = """async (path) => {
    const link = Object.assign(document.createElement("a"), { href: path });
    link.dataset.dialog = "";
    document.querySelector("dialog").close();
    document.body.append(link);
    link.click();
    link.remove();
    return new Promise((done) => {
        document.addEventListener("notice", (event) => done(event.detail), { once: true });
        document.addEventListener("updated", () => document.querySelector("dialog").open && done(""));
    });
}"""


class Inspector:
    """One page, which is each person in turn."""

    def __init__(self, page):
        self.page, self.scheme = page, "light"

    def show(self, sight):
        """Returns what went wrong, if anything."""
        browser = Browser(None)
        if sight.person:
            browser.admit(sight.person)
        self.page.context.add_cookies([{"name": COOKIE, "value": browser.cookie, "domain": "127.0.0.1", "path": "/"}])
        if sight.dialog:
            return self.page.evaluate(OPEN_DIALOG, sight.path)
        status = self.page.goto(sight.path).status
        return "" if status == sight.status else f"status {status}"

    def faults_in(self, sight, with_axe):
        if trouble := self.show(sight):
            return [f"{sight.name} does not open: {trouble}"]
        faults = self.page.evaluate(f"() => {{ {INSPECT}\nreturn inspect.layout(); }}")
        return [f"{sight.name}: {fault}" for fault in faults + (self.ask_axe() if with_axe else [])]

    def ask_axe(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"() => {{ {AXE_SCRIPT} }}")
        faults = self.page.evaluate("inspect.wcag()")
        self.scheme = "dark" if self.scheme == "light" else "light"
        self.page.emulate_media(color_scheme=self.scheme)
        return faults + self.page.evaluate("inspect.contrast()")

    def visit(self, *tours):
        """Every sight is opened and measured. Axe costs several times as much, so a short sweep asks it of a few."""
        faults = []
        for number, sight in enumerate(chain(*tours)):
            faults += self.faults_in(sight, with_axe=number % sweep(short=5, full=1) == 0)
        assert not faults, "\n".join(faults)


@pytest.fixture
def inspector(device):
    page = device(NARROWEST)
    # A page stands still while it is inspected, whoever's cookie the browser is given next.
    page.add_init_script("window.WebSocket = class { close() {} }; window.setInterval = () => {};")
    return Inspector(page)


@pytest.fixture
def world(server):
    world = sights.WordyWorld()
    world.lengthen_the_rest()
    return world


def test_every_page(inspector, world):
    inspector.visit(sights.pages(world))


def test_every_dialog_and_each_step_of_an_evening(inspector, world):
    inspector.visit(sights.dialogs(world), sights.evening(world))


def test_each_phase_of_each_game(inspector):
    inspector.visit(*map(sights.phases, sights.PHASES), sights.guided_hand())


@pytest.mark.parametrize("slug", GAMES)
def test_no_phase_is_left_out(slug):
    rules = import_module(f"games.{slug.replace('-', '_')}.state")
    assert sights.PHASES[slug] == set(get_args(rules.Phase))


def test_the_page_for_a_fault_in_the_server(inspector, server):
    table, people = sights.seated("cinch")
    table.snapshot = "not a game"
    table.save()
    inspector.visit([sights.Sight("a fault", people[0], f"/tables/{table.key}/", status=500)])
    assert "Traceback" in server.take_errors()

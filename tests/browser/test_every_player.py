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

    def faults_in(self, sight):
        if trouble := self.show(sight):
            return [f"{sight.name} does not open: {trouble}"]
        if not sight.dialog:
            self.page.evaluate(f"() => {{ {AXE_SCRIPT}\n{INSPECT} }}")
        faults = self.page.evaluate("inspect.everything()")
        self.scheme = "dark" if self.scheme == "light" else "light"
        self.page.emulate_media(color_scheme=self.scheme)
        return [f"{sight.name}: {fault}" for fault in faults + self.page.evaluate("inspect.contrast()")]

    def visit(self, *tours):
        """A tour changes the village as it goes, so a short sweep takes every step and stops to look at a few."""
        faults, passed_by = [], None
        for number, sight in enumerate(chain(*tours)):
            if number % sweep(short=5, full=1):
                passed_by = passed_by if sight.dialog else sight
                continue
            if sight.dialog and passed_by:
                faults += self.faults_in(passed_by)  # the dialog opens over it
            faults += self.faults_in(sight)
            passed_by = None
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


def test_the_council_and_the_ceremony(inspector, server):
    inspector.visit(sights.politics())


def test_every_page(inspector, world):
    inspector.visit(sights.pages(world))


def test_every_dialog(inspector, world):
    inspector.visit(sights.dialogs(world))


def test_each_step_of_an_evening(inspector, world):
    inspector.visit(sights.evening(world))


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

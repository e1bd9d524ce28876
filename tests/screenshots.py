"""Remakes the README's picture from real pages of the sample village: `make screenshots`."""

import json
import subprocess
import tempfile
from base64 import b64encode

from playwright.sync_api import expect, sync_playwright

from tests.browser.cinch_hands import take_turn
from tests.browser.devices import LAPTOP, PHONE, launch
from tests.server import ROOT, Server, command, environment

PICTURE = ROOT / "docs" / "screenshots" / "overview.png"
FRAME = """<body style="margin:0;background:#3a2416;display:flex;gap:20px;padding:20px;align-items:center">
<style>img { height: 560px; border-radius: 12px; box-shadow: 0 0 0 3px #b9882f }</style>"""


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        demo = subprocess.check_output(command("demo", "--json", "--seed", 4), env=environment(folder))
        server = Server(folder).start()
        try:
            browser = launch(playwright)
            shots = take_shots(browser, server.url, json.loads(demo)[0])
            page = browser.new_page(viewport={"width": 1706, "height": 600})
            page.set_content(
                FRAME + "".join(f'<img src="data:image/png;base64,{b64encode(s).decode()}">' for s in shots)
            )
            PICTURE.parent.mkdir(exist_ok=True)
            page.screenshot(path=PICTURE)
        finally:
            server.stop()


def take_shots(browser, address, village):
    def enter(link, tab, **device):
        page = browser.new_page(base_url=address, reduced_motion="reduce", device_scale_factor=2, **device)
        page.goto(link)
        page.get_by_role("button", name="Enter as").click()
        page.locator(".tabs").get_by_role("link", name=tab).click()
        expect(page.locator("html")).to_have_attribute("data-live", "yes")
        return page

    phones = [enter(link, "Play", **PHONE) for link in village["players"]]
    gm = enter(village["gm"], "GM's screen", **LAPTOP)
    expect(gm.get_by_text("○ away")).to_have_count(0)
    phones[0].reload()  # without the latest roll over it
    gm.wait_for_timeout(1000)

    table = browser.new_page(
        base_url=address, reduced_motion="reduce", device_scale_factor=2, color_scheme="dark", **PHONE
    )
    table.goto("/")
    table.locator("button", has_text="Play").first.click()
    expect(table.locator(".cinch")).to_be_visible()
    while not table.locator(".cinch[data-step=play]").count():
        take_turn(table)
        table.wait_for_timeout(300)
    return [page.screenshot() for page in (gm, table, phones[0])]


if __name__ == "__main__":
    main()

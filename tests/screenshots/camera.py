"""Opens a village's pages as its members, and keeps shots of them by name."""

from django.urls import reverse
from playwright.sync_api import expect

from companion.browsers import COOKIE, Browser
from tests.browser import devices

PHONE = {**devices.PHONE, "viewport": {"width": 360, "height": 720}, "device_scale_factor": 2}
LAPTOP = devices.LAPTOP
TV = {"viewport": {"width": 1920, "height": 1080}}


class Camera:
    def __init__(self, browser, address):
        self.browser, self.address = browser, address
        self.shots = {}
        self._pages = {}

    def open(self, member, device, route="play", *records, dark=False):
        """Actions done from this process push nothing, so the page is loaded afresh."""
        key = member.id, device["viewport"]["width"]
        if key not in self._pages:
            self._pages[key] = self._device_of(member, device)
        page = self._pages[key]
        page.emulate_media(color_scheme="dark" if dark else "light")
        page.goto(reverse(route, args=[member.campaign.key, *(record.number for record in records)]))
        expect(page.locator("html")).to_have_attribute("data-live", "yes")
        return page

    def watch(self, campaign):
        page = self.browser.new_page(base_url=self.address, reduced_motion="reduce", **TV)
        page.goto(reverse("tv", args=[campaign.tv_key]))
        return page

    def _device_of(self, member, device):
        visitor = Browser(None)
        visitor.admit(member.person)
        context = self.browser.new_context(base_url=self.address, reduced_motion="reduce", **device)
        context.add_cookies([{"name": COOKIE, "value": visitor.cookie, "url": self.address}])
        return context.new_page()

    def keep(self, name, page):
        page.wait_for_load_state("networkidle")
        self.shots[name] = page.screenshot(animations="disabled")

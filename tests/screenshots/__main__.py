"""Starts a server on a throwaway data folder, takes the shots, and lays them out as the manual's pictures."""

import os
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from playwright.sync_api import sync_playwright

from tests.browser.devices import launch
from tests.server import Server

# It is only printed, in the invitation. Its network is reserved for documentation, so the QR code leads nowhere.
LAPTOP_ADDRESS = "http://192.0.2.20:8000"


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ["TEST_DATABASE_URL"] = ""
    os.environ["FONTCONFIG_FILE"] = str(Path(__file__).with_name("fonts.conf"))
    django.setup()
    call_command("migrate", verbosity=0)

    from tests.screenshots import book, evening, layouts, maps
    from tests.screenshots.camera import Camera

    server = Server(settings.DATA_DIR, COMPANION_PUBLIC_URL=LAPTOP_ADDRESS).start()
    try:
        with sync_playwright() as playwright:
            camera = Camera(launch(playwright), server.url)
            campaign = evening.shoot(camera)
            layouts.save_all(camera.browser, camera.shots | book.pages(campaign) | maps.four_villages())
    finally:
        server.stop()


if __name__ == "__main__":
    main()

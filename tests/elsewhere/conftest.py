from tests.browser.conftest import chromium, device  # noqa: F401

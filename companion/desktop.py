"""Opening the browser for someone who has just started the server at their own desktop."""

import os
import sys
import threading
import webbrowser


def is_attended() -> bool:
    """A service, a script and a test have no terminal. Without a display, Linux would put a text browser in it."""
    has_display = sys.platform in ("win32", "darwin") or any(map(os.environ.get, ["DISPLAY", "WAYLAND_DISPLAY"]))
    return sys.stdout.isatty() and has_display and "SSH_CONNECTION" not in os.environ


def open_browser(url: str) -> None:
    """On a thread, since some browsers return only when they are closed."""
    threading.Thread(target=webbrowser.open, args=[url], name="browser", daemon=True).start()

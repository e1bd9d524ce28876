"""Live updates: a change names its topic, and every open page that watches it is rendered again for its viewer."""

from companion.live.hub import present, publish
from companion.live.pages import live, live_page

__all__ = ["live", "live_page", "present", "publish"]

"""Changing a campaign. Each action is written down as one entry, which undo, the feed and the chronicle all read."""

from campaigns.journal.act import Act, acting, acting_in, action, action_with, locked_scene
from campaigns.journal.traits import Told, Undoers

__all__ = ["Act", "Told", "Undoers", "acting", "acting_in", "action", "action_with", "locked_scene"]

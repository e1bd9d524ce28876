"""The almanac as one viewer knows it, and what they may do with an entry."""

from typing import Any

from django.db.models import QuerySet

from campaigns.models import Lore, Season
from campaigns.state.scene import Scene
from campaigns.state.visibility import can_see, lists_any


def known_entries(scene: Scene, *kinds: str) -> QuerySet[Lore]:
    """Those that the viewer may know, oldest first, of these kinds or of all.

    Pass `scene.seen_by(member)` to ask for someone else, and `scene.seen_by(None)` for what everyone knows.
    """
    entries = scene.visible(Lore).filter(gone=False)
    return entries.filter(kind__in=kinds) if kinds else entries


def brought_into(scene: Scene, season: Season) -> QuerySet[Lore]:
    return known_entries(scene.seen_by(None)).filter(lists_any("seasons", [season.number]))


def is_keeper(scene: Scene, lore: Lore) -> bool:
    """Its author decides who sees and edits it. The GM stands in for one who is unknown or has left."""
    has_author = any(member.id == lore.author_id for member in scene.members)
    if has_author or lore.secret:
        return scene.me is not None and scene.me.id == lore.author_id
    return scene.is_gm


def may_edit(scene: Scene, lore: Lore) -> bool:
    return is_keeper(scene, lore) or (scene.me is not None and not lore.locked and can_see(scene.me, lore))


def may_delete(scene: Scene, lore: Lore) -> bool:
    return is_keeper(scene, lore) or (scene.is_gm and not lore.secret)


def may_show(scene: Scene, lore: Lore) -> bool:
    """To everyone. A secret is for its author to show, whoever tells the story."""
    return is_keeper(scene, lore) or (scene.may_tell and not lore.secret)


def handout_of(scene: Scene) -> dict[str, Any] | None:
    """What everyone is being shown. The next deal clears it away, and so does the end of the night."""
    handout: dict[str, Any] | None = scene.campaign.handout
    return handout if handout and handout["after"] >= scene.moment and not scene.campaign.resting else None


def may_put_away(scene: Scene) -> bool:
    handout = handout_of(scene)
    return scene.may_tell or (handout is not None and scene.me is not None and scene.me.number == handout["by"])

"""The season's story at the head of the Play page."""

from campaigns.models import Motion, Season
from campaigns.state import council
from campaigns.state.scene import Scene


def opening_is_news(scene: Scene) -> bool:
    """It is until a motion has been put, or the viewer has acted. Without a guild, it is until anyone has."""
    assert scene.season is not None
    if scene.season.stage == Season.Stage.COUNCIL:
        return council.council_at(scene, Motion.Stage.CHOOSING) is not None
    acted = {deed.guild_id for deed in scene.deeds} | {play.guild_id for play in scene.plays if not play.opening}
    return council.council_of(scene) is None and acted.isdisjoint(g.id for g in scene.own_guilds or scene.guilds)

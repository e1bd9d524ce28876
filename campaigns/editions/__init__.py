"""A village plays the plain game or the full one. All that differs between the two is asked of its edition."""

from campaigns.editions.full import FullGame
from campaigns.editions.plain import PlainGame
from campaigns.state.scene import Scene

EDITIONS = {edition.key: edition for edition in (FullGame(), PlainGame())}


def edition_of(scene: Scene) -> PlainGame:
    return EDITIONS[scene.campaign.game]

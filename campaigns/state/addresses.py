"""The addresses of a campaign's pages."""

from typing import Any

from campaigns.state.scene import Scene
from companion import tags


def url(scene: Scene, name: str, *records: Any) -> str:
    return tags.url(name, scene.campaign.key, *[getattr(record, "number", record) for record in records])

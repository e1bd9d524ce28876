"""The addresses of a campaign's pages."""

from typing import Any

from campaigns.state.scene import Scene
from companion import tags


def url(scene: Scene, name: str, *records: Any) -> str:
    return url_by_key(scene.campaign.key, name, *records)


def url_by_key(key: str, name: str, *records: Any) -> str:
    return tags.url(name, key, *[getattr(record, "number", record) for record in records])

"""A picture is as secret as whatever shows it."""

from django.db.models import Q

from campaigns.models import Aside, Entry, Guild, Hero, Item, Lore
from campaigns.state.scene import Scene


def may_see(scene: Scene, digest: str) -> bool:
    """The journal comes last, since it is slow to search. It answers for handouts, closed eras and earlier versions."""
    places = (
        *(scene.rows(model).filter(Q(picture=digest)) for model in (Hero, Guild, Item)),
        scene.visible(Lore).filter(Q(picture=digest) | Q(text__contains=digest)),
        scene.visible(Aside).filter(text__contains=digest),
        scene.visible(Entry).filter(changes__icontains=digest),
    )
    own_map = scene.campaign.own_map
    return bool(own_map and own_map["picture"] == digest) or any(place.exists() for place in places)

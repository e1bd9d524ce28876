"""Legends on the cards of a page."""

from functools import partial

from django.http import HttpRequest

from campaigns.chronicle.legends import bearing_of, told_legends
from campaigns.editions import edition_of
from campaigns.state.addresses import url
from campaigns.state.scene import Scene
from companion.sharing import shared
from games.tables.tags import dress_cards


def show_legends(request: HttpRequest, scene: Scene) -> None:
    """On every card of the page that bears one. A TV cannot be tapped."""
    if edition_of(scene).legends(scene):
        told = shared(("legends", scene.campaign.id), lambda: told_legends(scene, id__lt=scene.era.id))
        faces = {one.legend.card: (one.deed.hero, url(scene, "legend", one.legend) if scene.me else "") for one in told}
        dress_cards(request, {card: partial(bearing_of, *face) for card, face in faces.items()})

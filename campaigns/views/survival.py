"""Choosing the game, naming the season's trouble, and taking in a stranger."""

from random import SystemRandom
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse

from campaigns.actions import survival
from campaigns.editions import EDITIONS
from campaigns.forms.base import form_of
from campaigns.forms.deeds import take_ways, way_fields
from campaigns.journal import Act
from campaigns.models import Guild
from campaigns.rules.troubles import Suggestion
from campaigns.state.scene import Scene
from campaigns.views.access import ask_then, member_post, member_view, perform, require_gm, require_teller
from companion.forms import NameField, PickField
from companion.posts import done, posted
from companion.refusals import require


def game_field(initial: str) -> PickField:
    choices = {key: f"{edition.title}. {edition.blurb}" for key, edition in EDITIONS.items()}
    return PickField("Which game", choices, required=False, initial=initial)


@member_view
def switch_game(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_gm(scene)
    require(survival.may_switch(scene), "The game is changed between seasons.")
    return ask_then(
        request,
        scene,
        form_of(posted(request), game=game_field(scene.campaign.game)),
        lambda act, data: survival.switch_game(act, data["game"]),
        title="The game that you play",
        intro="You can change back between any two seasons. The village keeps its hearths meanwhile.",
    )


@member_view
def name_troubles(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_teller(scene)
    season = scene.season
    coming: list[Suggestion] = season.coming.get("troubles", []) if season and not season.is_opened else []
    require(coming, "No trouble is waiting to be named.")
    fields: dict[str, forms.Field] = {}
    for place, trouble in enumerate(coming):
        fields[f"name-{place}"] = NameField("Another trouble" if place else "The trouble", initial=trouble["name"])
        fields |= way_fields(scene, trouble["ways"], f"way{place}")

    def do(act: Act, data: dict[str, Any]) -> None:
        named = [
            Suggestion(name=data[f"name-{place}"], ways=take_ways(data, trouble["ways"], f"way{place}"))
            for place, trouble in enumerate(coming)
        ]
        survival.name_troubles(act, named)

    return ask_then(request, scene, form_of(posted(request), **fields), do, title="What is coming?")


@member_post
def take_in_stranger(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild, card = scene.find(Guild, number), request.POST.get("card", "")
    perform(request, scene, survival.take_in_stranger, guild, card, SystemRandom())
    return done(request)

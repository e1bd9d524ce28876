"""The map: its drawing, its past, its poster, and the dialogs that change it."""

import secrets
from contextlib import suppress
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.cache import get_conditional_response, patch_cache_control
from django.views.decorators.http import require_safe

from campaigns.actions import map as actions
from campaigns.chronicle import maps
from campaigns.forms.base import Tick, form_of
from campaigns.forms.map import land_field, pin_fields, spot_field
from campaigns.journal import Act
from campaigns.map.framing import frame_written
from campaigns.map.palette import Theme
from campaigns.models import Building, Campaign, Era, Guild, Hero, Lore, Threat
from campaigns.page_context.map import drawing_today, fingerprint, leaves, spots_on_offer, still_to_place
from campaigns.pictures.addresses import SVG
from campaigns.pictures.preparing import Prepared
from campaigns.state.map import Sited, land_of, name_on_map
from campaigns.state.scene import Scene
from campaigns.views.access import (
    ask_then,
    member_page,
    member_post,
    member_read,
    member_view,
    page,
    perform,
    require_gm,
)
from campaigns.views.pictures import brought_picture, picture_form
from companion.forms import PickField
from companion.posts import done, posted
from companion.refusals import Refusal, permit, require
from companion.serving.lengthy import lengthy

A_DAY = 24 * 3600


@member_read
def drawing(request: HttpRequest, scene: Scene) -> HttpResponse:
    """`?at=` is a season's number, or 0 for the founding. With `?audience=players`, it leaves out one's own secrets."""
    at = request.GET.get("at", "")
    viewer = scene.seen_by(None) if request.GET.get("audience") == "players" else scene
    return _drawing(request, viewer, int(at) if at.isdecimal() and len(at) < 10 else None)


@require_safe
def tv_drawing(request: HttpRequest, tv_key: str) -> HttpResponse:
    return _drawing(request, Scene(get_object_or_404(Campaign, tv_key=tv_key, deleted_at=None)), None)


def _drawing(request: HttpRequest, scene: Scene, season: int | None) -> HttpResponse:
    village = maps.map_at(scene, season)
    theme: Theme = "dark" if request.GET.get("theme") == "dark" else "light"
    frame, version = frame_written(request.GET.get("view", "")), fingerprint(village)
    if unchanged := get_conditional_response(request, etag=f'"{version}"'):
        response = HttpResponse(status=unchanged.status_code)
    elif village.sheet and "pins" in request.GET:
        response = HttpResponse(maps.drawn(village, "light", None), SVG)
    else:
        response = HttpResponse(maps.svg_of(scene, village, theme, frame), SVG)
    response["ETag"] = f'"{version}"'
    patch_cache_control(response, private=True, max_age=A_DAY if request.GET.get("v") == version else 0)
    return response


@member_page
def through_time(request: HttpRequest, scene: Scene) -> HttpResponse:
    return page(request, scene, "map/through_time.html", {"leaves": leaves(scene)})


@member_read
def poster(request: HttpRequest, scene: Scene) -> HttpResponse:
    return render(request, "map/poster.html", {"scene": scene})


@member_view
def land(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_gm(scene)
    present = land_of(scene.campaign)
    form = form_of(
        posted(request),
        land=land_field("With none of these, it is open farmland.", present.features),
        afresh=Tick("Draw it another way"),
    )

    def do(act: Act, data: dict[str, Any]) -> None:
        actions.lay_the_land(act, secrets.randbits(31) if data["afresh"] else present.seed, data["land"])

    intro = "The whole village is laid out again, in every season's map. Undo brings the old one back."
    return ask_then(request, scene, form, do, title="The land", intro=intro, submit="Draw it")


@lengthy("POST")
def bring_own(request: HttpRequest, key: str) -> HttpResponse:
    return _ask_for_own(request, key, brought=brought_picture(request, key))


@member_view
def _ask_for_own(request: HttpRequest, scene: Scene, brought: Prepared | Refusal | None) -> HttpResponse:
    require_gm(scene)

    def do(act: Act, data: dict[str, Any]) -> None:
        if not isinstance(brought, Prepared):
            raise brought or Refusal("Choose a file first.")
        actions.use_own_map(act, brought)

    intro = "Everyone sees it in place of the drawn map. You can then pin buildings, threats and almanac entries on it."
    shown = {"title": "A map of your own", "body": "map/own_map.html", "intro": intro, "submit": "Use this map"}
    return ask_then(request, scene, picture_form(request), do, **shown)


@member_view
def place(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    subject = _sited(scene, number)
    permit(actions.may_place(scene, subject), f"{name_on_map(subject)} is not yours to move.")
    return _ask_where(request, scene, subject)


@member_view
def place_another(request: HttpRequest, scene: Scene) -> HttpResponse:
    """For what is not on the map yet."""
    waiting = [(one, name_on_map(one)) for one in still_to_place(drawing_today(scene))]
    require(waiting, "All that you can place is on the map already. To add more, write it into the almanac first.")
    return _ask_where(request, scene, None, subject=PickField("What", waiting, menu=True))


def _ask_where(request: HttpRequest, scene: Scene, known: Sited | None, **fields: forms.Field) -> HttpResponse:
    """It asks for a spot on the drawn map, and for a pin on a group's own."""
    choice, pin = spots_on_offer(scene), actions.pin_of(scene, known) if known else None
    if choice:
        fields["spot"] = spot_field(choice.spots, otherwise="Choose a spot")
    form = form_of(posted(request), **fields, **({} if choice else pin_fields(pin)))

    def do(act: Act, data: dict[str, Any]) -> None:
        subject = known or scene.adopt(data["subject"])
        if choice:
            act.require(data["spot"] is not None, "Choose a spot.")
            actions.move_on_map(act, subject, data["spot"])
        else:
            actions.pin_on_map(act, subject, data["x"], data["y"], secret=data.get("secret", False))

    title = name_on_map(known) if known else "Put it on the map"
    shown = {"fields": "map/place.html", "choice": choice, "drawing": drawing_today(scene), "submit": "Put it there"}
    return ask_then(request, scene, form, do, title=title, **shown)


@member_post
def unpin(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    perform(request, scene, actions.unpin_from_map, _sited(scene, number))
    return done(request)


def _sited(scene: Scene, number: int) -> Sited:
    models: tuple[type[Sited], ...] = (Guild, Hero, Building, Threat, Lore, Era)
    for model in models:
        with suppress(Http404):
            return scene.find(model, number)
    raise Http404

"""Uploading pictures, and serving them to those who may see them."""

from contextlib import suppress
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from campaigns.actions import pictures
from campaigns.forms.base import Tick, file_field
from campaigns.journal import Act
from campaigns.models import Campaign, Hero, Lore
from campaigns.pictures import preparing, secrecy, store
from campaigns.pictures.addresses import SVG
from campaigns.pictures.portraits import TRADES, drawn_portrait
from campaigns.pictures.preparing import Prepared
from campaigns.pictures.store import PICTURED, Pictured
from campaigns.state.scene import Scene
from campaigns.views.access import ask_then, member_post, member_read, member_view, memberships, perform
from companion.posts import done, posted
from companion.refusals import Refusal
from companion.serving.lengthy import lengthy
from companion.templating import part


@require_safe
def portrait(request: HttpRequest, trade: str, number: int, sitting: int) -> HttpResponse:
    """It follows from its address alone, and tells nothing about any village."""
    if trade not in TRADES:
        raise Http404
    return _kept_for_a_day(HttpResponse(drawn_portrait(trade, number, sitting), SVG))


@member_read
def picture(request: HttpRequest, scene: Scene, digest: str, size: str) -> HttpResponse:
    return _served(scene, digest, size)


@require_safe
def tv_picture(request: HttpRequest, tv_key: str, digest: str, size: str) -> HttpResponse:
    return _served(Scene(get_object_or_404(Campaign, tv_key=tv_key, deleted_at=None)), digest, size)


def _served(scene: Scene, digest: str, size: str) -> HttpResponse:
    if size not in store.SIZES or not secrecy.may_see(scene, digest):
        raise Http404
    if found := store.fetch(scene.campaign, digest, size):
        return _kept_for_a_day(HttpResponse(found.data, found.content_type))
    return HttpResponse(part("parts/no_picture.html"), SVG)


def _kept_for_a_day(response: HttpResponse) -> HttpResponse:
    patch_cache_control(response, private=True, max_age=24 * 3600)
    return response


@lengthy("POST")
def upload(request: HttpRequest, key: str, number: int) -> HttpResponse:
    return _ask_for_picture(request, key, number=number, brought=brought_picture(request, key))


def brought_picture(request: HttpRequest, key: str) -> Prepared | Refusal | None:
    """A large photo takes a second or two to read, so that is done before the village is locked."""
    file: Any = request.FILES.get("picture") if memberships(request, campaign__key=key) else None
    try:
        return preparing.prepared(file.read(preparing.MOST_BYTES + 1)) if file else None
    except Refusal as refusal:
        return refusal


def picture_form(request: HttpRequest) -> forms.Form:
    form = forms.Form(posted(request), request.FILES or None)
    form.fields["picture"] = file_field(
        "Take a photo, or choose a file",
        accept="image/*,.heic,.heif",
        most=preparing.MOST_BYTES,
        too_large=preparing.TOO_LARGE,
        help_text=f"JPEG, PNG, WebP or HEIC, of up to {preparing.MOST_MB} MB. Where and when it was taken is removed.",
    )
    return form


@member_view
def _ask_for_picture(
    request: HttpRequest, scene: Scene, number: int, brought: Prepared | Refusal | None
) -> HttpResponse:
    subject = _pictured(scene, number)
    pictures.require_painter(Act(scene), subject)
    form = picture_form(request)
    if isinstance(subject, Lore):
        form.fields["in_text"] = Tick("Put it at the end of the text, and not at the top")

    def save(act: Act, data: dict[str, Any]) -> None:
        if not isinstance(brought, Prepared):
            raise brought or Refusal("Choose a file first.")
        if isinstance(subject, Lore) and data["in_text"]:
            pictures.add_picture_to_text(act, subject, brought)
        else:
            pictures.set_picture(act, subject, brought)

    shown = {"title": subject.name, "body": "almanac/picture.html", "subject": subject, "submit": "Use this picture"}
    return ask_then(request, scene, form, save, is_hero=isinstance(subject, Hero), **shown)


@member_post
def remove(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    perform(request, scene, pictures.set_picture, _pictured(scene, number), None)
    return done(request)


def _pictured(scene: Scene, number: int) -> Pictured:
    for model in PICTURED:
        with suppress(Http404):
            return scene.find(model, number)
    raise Http404

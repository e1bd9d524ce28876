"""The front page, and starting a campaign from it."""

import secrets
from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.actions import guilds, members
from campaigns.forms.base import form_of
from campaigns.forms.map import land_field
from campaigns.journal import acting
from campaigns.models import Member
from campaigns.sample.playing import play_sample
from campaigns.views.access import memberships
from campaigns.views.survival import game_field
from companion import passphrase, rates
from companion.browsers import browser_of
from companion.database import writing
from companion.forms import NameField
from companion.posts import ask, asks, done, posted, token_of
from companion.serving.lengthy import lengthy


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    return render(request, "front.html", {"memberships": memberships(request)})


@asks
def found(request: HttpRequest) -> HttpResponse:
    form = form_of(
        posted(request),
        name=NameField("The village's name", placeholder="Wrenmarsh"),
        gm=NameField("Your name", help_text="You will be the GM, who invites and seats the others."),
        land=land_field("Tick any, or none to have the map follow what you write about the village."),
        game=game_field("full"),
    )
    form.fields["name"].widget.attrs["autofocus"] = True
    passphrase.add_to(form)
    _count(request)

    def do(data: dict[str, Any]) -> HttpResponse:
        game = data["game"] or "plain"  # a program that was written before there were two gets the one that it knows
        with writing():
            return _start(
                request, lambda token: members.found_village(data["name"], data["gm"], token, game, data["land"])
            )

    return ask(request, form, do, title="Found a village", submit="Found it")


@lengthy("POST")
@asks
def sample(request: HttpRequest) -> HttpResponse:
    form = form_of(posted(request))
    passphrase.add_to(form)
    _count(request)
    intro = (
        "Wrenmarsh has one finished era, and a season under way. You get a copy of your own as its GM, "
        "with bots in the other seats. Playing its history takes a few seconds."
    )
    return ask(
        request, form, lambda data: _start(request, _sample), title="The sample village", submit="Open it", intro=intro
    )


def _count(request: HttpRequest) -> None:
    if request.method == "POST":
        rates.limit(request, "create")


def start_once(request: HttpRequest, token: str | None, make: Callable[[str | None], Member]) -> Member:
    """The GM of a new campaign. A form that is sent again finds the one that it made, and signs nobody else in."""
    gm = Member.objects.filter(campaign__token=token, is_gm=True).first() if token else None
    if gm is None:
        gm = make(token)
        browser_of(request).admit(gm.person)
    return gm


def _start(request: HttpRequest, make: Callable[[str | None], Member]) -> HttpResponse:
    return done(request, reverse("play", args=[start_once(request, token_of(request), make).campaign.key]))


def _sample(token: str | None) -> Member:
    gm = play_sample(1, secrets.randbits(256), token=token)
    with acting(gm) as act:
        for guild in act.scene.guilds:
            if guild.runner != gm:
                guilds.seat_bot(act, guild)
    return gm

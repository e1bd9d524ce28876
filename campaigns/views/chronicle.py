"""The chronicle's pages."""

import re
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.actions import village
from campaigns.chronicle import ages, lives, search, versions
from campaigns.chronicle.moments import Moments, told_seasons
from campaigns.chronicle.names import Named, Register
from campaigns.chronicle.plain_letters import fold
from campaigns.chronicle.telling import Telling
from campaigns.forms.base import Tick, form_of
from campaigns.journal.census import census
from campaigns.models import Era, Guild, Hero, Item, Lore, Note
from campaigns.state.addresses import url
from campaigns.state.scene import Scene
from campaigns.views.access import member_page, member_post, page, perform
from campaigns.views.almanac import entry_page
from companion.forms import LineField, NameField, PickField
from companion.posts import done
from companion.refusals import Refusal, require

ERAS_A_PAGE = 5
HITS_A_PAGE = 30
VERSIONS_A_PAGE = 10
LONGEST_QUERY = 250


@member_page
def latest(request: HttpRequest, scene: Scene) -> HttpResponse:
    """An era that has had no season yet gives way to the one before."""
    season = told_seasons(scene).last()
    return _era_page(request, scene, season.era if season else scene.era)


@member_page
def era(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    return _era_page(request, scene, scene.find(Era, number))


def _era_page(request: HttpRequest, scene: Scene, era: Era) -> HttpResponse:
    eras = {one.ordinal: one for one in scene.rows(Era).only("ordinal", "name")}
    around = {"eras": eras.values(), "earlier": eras.get(era.ordinal - 1), "later": eras.get(era.ordinal + 1)}
    return page(request, scene, "chronicle/era.html", {"telling": Telling(scene, era), **around})


@member_page
def era_book(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    (age,) = ages.ages(scene, id=scene.find(Era, number).id)
    return page(request, scene, "chronicle/era_book.html", {"age": age})


@member_page
def timeline(request: HttpRequest, scene: Scene) -> HttpResponse:
    history = ages.ages(scene)
    return page(request, scene, "chronicle/timeline.html", {"ages": history, "chart": ages.fortunes(history)})


@member_page
def hall(request: HttpRequest, scene: Scene) -> HttpResponse:
    ordinals = Paginator(range(scene.era.ordinal, 0, -1), ERAS_A_PAGE).get_page(request.GET.get("page"))
    history = ages.ages(scene, with_heroes=True, ordinal__in=list(ordinals))
    return page(request, scene, "chronicle/hall.html", {"ages": history[::-1], "leaf": ordinals})


@member_page
def find(request: HttpRequest, scene: Scene) -> HttpResponse:
    query, moments = _typed(request, "q"), Moments(scene)
    leaf = Paginator(search.search(scene, query, moments), HITS_A_PAGE).get_page(request.GET.get("page"))
    hits = [search.hit(moments, passage, search.words_in(query)) for passage in leaf]
    return page(request, scene, "chronicle/search.html", {"query": query, "hits": hits, "leaf": leaf})


@member_page
def named(request: HttpRequest, scene: Scene) -> HttpResponse:
    """Where a `[[Name]]` leads."""
    name, asked, register = _typed(request, "name"), request.GET.get("at", ""), Register(scene)
    at = int(asked) if asked.isdecimal() and len(asked) < 10 else scene.campaign.last_number
    meant = register.meant(name, at)
    if len(meant) == 1:
        return redirect(url(scene, "life", meant[0]))
    choices = [(thing, register.things.get(thing.guild or 0), register.moments.of(thing.number)) for thing in meant]
    # A name that only a secret has mentioned should not be made public by a slip.
    secrets = (scene.visible(model).filter(secret=True, id=scene.id_of(at)) for model in (Lore, Note))
    context = {"name": re.sub(r"(?<=\S)#.*", "", name), "choices": choices, "in_secret": any(secrets)}
    return page(request, scene, "chronicle/named.html", context)


@member_post
def give_name(request: HttpRequest, scene: Scene) -> HttpResponse:
    """Makes the entry that a link has been waiting for."""
    form = form_of(request.POST, name=NameField(), kind=PickField("Kind", Lore.Kind.choices), secret=Tick(""))
    require(form.is_valid(), " ".join(str(error) for errors in form.errors.values() for error in errors))
    return done(request, url(scene, "life", perform(request, scene, village.add_lore, **form.cleaned_data)))


@member_page
def life(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    register = Register(scene)
    thing = register.things.get(number)
    if thing is None or thing.model is Lore:  # the register leaves out deleted entries
        return entry_page(request, scene, scene.find(Lore, number), register)
    mentions = Paginator(search.mentions(scene, register, thing), HITS_A_PAGE).get_page(request.GET.get("page"))
    words = [fold(name) for name in thing.names]
    context = {
        "thing": thing,
        "record": scene.get(thing.model, number),
        "formerly": [name for name in thing.names if name != thing.name],
        "hits": [search.hit(register.moments, passage, words) for passage in mentions],
        "leaf": mentions,
        **dict.fromkeys(("guild", "items", "owners", "guild_ages", "chart")),  # each is for one kind of thing
    }
    return page(request, scene, "chronicle/life.html", {**context, **_particulars(scene, register, thing)})


def _particulars(scene: Scene, register: Register, thing: Named) -> dict[str, Any]:
    if thing.model is Item:
        events, owners = lives.life_of_item(scene, register, thing)
        return {"events": events, "owners": owners}
    told: dict[str, Any] = {"events": lives.life_of(scene, register, thing)}
    if thing.model is Hero:
        then = scene.get(Hero, thing.number).era.closing or census(scene)
        told["guild"] = next(guild for guild in then["guilds"] if guild["number"] == thing.guild)
        told["items"] = [item for item in then["items"] if item["hero"] == thing.number and not item["lost"]]
    if thing.model is Guild:
        history = ages.ages(scene)
        heroes = scene.rows(Hero).filter(guild=scene.get(Guild, thing.number), gone=False).only("era", "name")
        told["guild_ages"] = ages.years_of_guild(history, thing.number, list(heroes))
        told["chart"] = ages.fortunes(history, thing.number)
    return told


@member_page
def all_versions(request: HttpRequest, scene: Scene) -> HttpResponse:
    leaf = Paginator(versions.rewritten(scene), HITS_A_PAGE).get_page(request.GET.get("page"))
    return page(request, scene, "chronicle/all_versions.html", {"leaf": leaf})


@member_page
def record_versions(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    written = versions.versions_of(scene, number)
    leaf = Paginator(written.by_text, VERSIONS_A_PAGE).get_page(request.GET.get("page"))
    context = {"written": written, "leaf": leaf, "home": _home_of(scene, written)}
    return page(request, scene, "chronicle/versions.html", context)


def _home_of(scene: Scene, written: versions.Written) -> str:
    """The page that shows the text as it stands."""
    if written.removed or written.values.get("gone"):
        return ""
    if written.kind in ("lore", "hero"):
        return url(scene, "life", written.number)
    moments = Moments(scene)
    return url(scene, "village") if written.kind == "campaign" else moments.address(moments.of(written.number))


def _typed(request: HttpRequest, name: str) -> str:
    text = LineField().to_python(request.GET.get(name, ""))
    if len(text) > LONGEST_QUERY:
        raise Refusal(f"That is {len(text)} characters, and the limit for a search is {LONGEST_QUERY}.")
    return text

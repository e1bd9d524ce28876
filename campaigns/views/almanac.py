"""The almanac's pages and dialogs."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import Truncator

from campaigns.actions import almanac, village
from campaigns.actions.story import TELLING
from campaigns.chronicle import appearances, links, search
from campaigns.chronicle.names import Register
from campaigns.chronicle.plain_letters import fold
from campaigns.forms.almanac import LABELS, entry_form, new_entry_form, sharing, sharing_form
from campaigns.forms.base import form_of
from campaigns.journal import Act
from campaigns.models import Lore
from campaigns.page_context.almanac import Index, completions
from campaigns.state import almanac as rights
from campaigns.state.addresses import url
from campaigns.state.passages import pieces_of
from campaigns.state.scene import Scene
from campaigns.views.access import ask_then, member_page, member_read, member_view, page, perform
from companion.forms import PickManyField
from companion.posts import ask, done, posted
from companion.refusals import require

MENTIONS_A_PAGE = 30
FIELDS = "almanac/fields.html"


@member_page
def index(request: HttpRequest, scene: Scene) -> HttpResponse:
    return page(request, scene, "almanac/index.html", {"index": Index(scene, request.GET)})


@member_page
def entry(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    return entry_page(request, scene, scene.find(Lore, number), Register(scene))


def entry_page(request: HttpRequest, scene: Scene, lore: Lore, register: Register) -> HttpResponse:
    thing, season = register.things.get(lore.number), scene.season
    mentions = [one for one in search.mentions(scene, register, thing) if one.number != lore.number] if thing else []
    leaf = Paginator(mentions, MENTIONS_A_PAGE).get_page(request.GET.get("page"))
    names = [*thing.names, *thing.aliases] if thing else []
    is_told = season is not None and season.stage in TELLING and scene.may_tell
    is_in = season is not None and season.number in lore.seasons and not lore.secret
    context = {
        "lore": lore,
        "formerly": [name for name in thing.names if name != lore.name] if thing else [],
        "readers": [guild for guild in scene.guilds if guild.number in lore.shown_to],
        "seasons": appearances.seasons_of(scene, register, lore, mentions),
        "links_to": appearances.linked_from(scene, register, lore),
        "hits": [search.hit(register.moments, passage, list(map(fold, names))) for passage in leaf],
        "leaf": leaf,
        "is_keeper": rights.is_keeper(scene, lore),
        "may_edit": rights.may_edit(scene, lore),
        "may_delete": rights.may_delete(scene, lore),
        "may_show": rights.may_show(scene, lore),
        "may_bring_in": is_told and not is_in and rights.may_show(scene, lore),
        "has_more_to_reveal": any(piece.key for piece in pieces_of(scene, lore)),
    }
    return page(request, scene, "almanac/entry.html", context)


@member_view
def new_entry(request: HttpRequest, scene: Scene) -> HttpResponse:
    """With `?open`, it leads on to the entry's page, where it can be given a picture."""

    def add(data: dict[str, Any]) -> HttpResponse:
        written = {name: data[name] for name in ("kind", "name", "text", *LABELS)}
        lore = perform(request, scene, village.add_lore, **written, **_chosen_readers(data))
        return done(request, url(scene, "entry", lore) if "open" in request.GET else "")

    form = new_entry_form(posted(request), scene, request.GET)
    return ask(request, form, add, title="A new entry", fields=FIELDS, draft=url(scene, "new-lore"), scene=scene)


@member_view
def edit_entry(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    lore = scene.find(Lore, number)
    almanac.require_editor(Act(scene), lore)
    form = entry_form(posted(request), scene, lore)
    return ask_then(
        request, scene, form, lambda act, _: village.edit_lore(act, lore, form.changes), title=lore.name, fields=FIELDS
    )


@member_view
def share(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    lore = scene.find(Lore, number)
    almanac.require_keeper(Act(scene), lore)
    return ask_then(
        request,
        scene,
        sharing_form(posted(request), scene, lore),
        lambda act, data: almanac.share_lore(act, lore, **_chosen_readers(data)),
        title=lore.name,
        intro="Its readers see its name, picture, tags and text. Private passages stay yours.",
        fields=FIELDS,
    )


def _chosen_readers(data: dict[str, Any]) -> dict[str, Any]:
    require(data["seen_by"] != "guilds" or data["guilds"], "Tick the guilds that may read it.")
    return sharing(data)


@member_view
def reveal_passages(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    lore = scene.find(Lore, number)
    almanac.require_editor(Act(scene), lore)
    pieces = (piece for piece in pieces_of(scene, lore) if piece.key)
    choices = {piece.key: Truncator(links.as_read(piece.words).strip()).chars(300) or "A picture" for piece in pieces}
    require(choices, "You have no private passage in that entry.")
    form = form_of(posted(request), passages=PickManyField("Reveal", choices))
    form.fields["passages"].required = True
    form.initial = {"passages": list(choices) if len(choices) == 1 else []}
    intro = "Whoever can read the entry will see what you tick."
    if lore.is_private:
        intro = "Everyone will see what you tick, with the entry's names, tags and picture. The rest stays yours."
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: almanac.reveal_passages(act, lore, data["passages"]),
        title=lore.name,
        intro=intro,
        submit="Reveal it",
    )


@member_read
def names(request: HttpRequest, scene: Scene) -> HttpResponse:
    """What static/js/completion.js offers after `[[`."""
    return render(request, "almanac/names.html", {"names": completions(scene, request.GET.get("q", "")[:250])})

"""Views of the whole table: the GM's screen, the TV, the journal, and the file that goes home."""

from typing import Any

from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.utils.safestring import mark_safe
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from campaigns.actions.rolls import audiences, have_acted
from campaigns.chronicle.excerpts import chapters_of
from campaigns.chronicle.maps import map_svg
from campaigns.chronicle.moments import told_seasons
from campaigns.events.wording import cards_named
from campaigns.forms.base import form_of
from campaigns.models import Campaign, Note, Season
from campaigns.models.numbering import LAST_NUMBER
from campaigns.page_context.feed import feed
from campaigns.page_context.legends import show_legends
from campaigns.page_context.panels import cinch_table, notes_in_reach, presence, proposals
from campaigns.page_context.sheets import conditions_of, hero_sheets, vault_of
from campaigns.pictures.addresses import SVG, as_data, pictures_embedded
from campaigns.rules.checks import TARGETS
from campaigns.state.almanac import known_entries
from campaigns.state.scene import Scene
from campaigns.status.recaps import latest_recap, seasons_of
from campaigns.views.access import member_page, member_read, page
from companion.forms import NumberField
from companion.live import live
from companion.serving.lengthy import lengthy

ENTRIES_A_PAGE = 40
NOTES_ON_SCREEN = 3


def _roster(scene: Scene) -> list[tuple[Any, ...]]:
    acted = have_acted(scene)
    return [(guild, [(hero, conditions_of(hero, acted)) for hero in scene.heroes_of(guild)]) for guild in scene.guilds]


@member_page
def gm_screen(request: HttpRequest, scene: Scene) -> HttpResponse:
    """It holds nothing that the viewer could not see elsewhere, so a storyteller may use it too."""
    here, topic = presence(scene)
    notes = list(notes_in_reach(scene).filter(secret=True)[: NOTES_ON_SCREEN + 1])
    context = {
        "here": here,
        "roster": _roster(scene),
        "entries": feed(scene, 12),
        "proposals": proposals(scene),
        "audiences": audiences(scene),
        "notes": notes[:NOTES_ON_SCREEN],
        "more_notes": len(notes) > NOTES_ON_SCREEN,
    }
    return page(request, scene, "campaigns/screen.html", context, also=topic, shows_the_hand=True)


@live
@require_safe
def tv(request: HttpRequest, tv_key: str) -> HttpResponse:
    scene = Scene(get_object_or_404(Campaign, tv_key=tv_key))
    show_legends(request, scene)
    on_the_table = scene.season is not None and (not scene.season.hand or scene.season.stage == Season.Stage.KEEPING)
    context = {
        "roster": _roster(scene),
        "entries": feed(scene, 8),
        **(cinch_table(scene) if on_the_table else {"board": None}),
    }
    return page(request, scene, "campaigns/tv.html", context, shows_the_hand=True)


@member_page
def journal(request: HttpRequest, scene: Scene) -> HttpResponse:
    form = form_of(request.GET, before=NumberField(high=LAST_NUMBER))
    before = form.cleaned_data["before"] if form.is_valid() else LAST_NUMBER
    entries = feed(scene, ENTRIES_A_PAGE + 1, Q(id__lt=scene.id_of(before)))
    older = entries[ENTRIES_A_PAGE - 1].number if len(entries) > ENTRIES_A_PAGE else None
    return page(request, scene, "campaigns/journal.html", {"entries": entries[:ENTRIES_A_PAGE], "older": older})


@lengthy("GET", "HEAD")
@member_read
def keepsake(request: HttpRequest, scene: Scene) -> HttpResponse:
    """The latest recap and chapter, the map, and the viewer's sheets and notes, as one file that needs no server."""
    css = "".join(
        (settings.ASSETS_DIR / "static" / "css" / name).read_text("utf-8") for name in ("site.css", "village.css")
    )
    recap, last = latest_recap(scene), told_seasons(scene).last()
    context = {
        "scene": scene,
        "recap": recap,
        "chapters": chapters_of(scene, [last]) if last and not (recap and last in seasons_of(scene, recap)) else [],
        "map": as_data(SVG, map_svg(scene).encode()),
        "notes": scene.rows(Note).filter(Q(era=scene.era) | Q(secret=True), author=scene.me),
        "entries": known_entries(scene).filter(author=scene.me, secret=True),
        "guilds": [
            (
                guild,
                hero_sheets(scene, guild, TARGETS["fair"]),
                cards_named(card.code for card in scene.hand_of(guild)),
                vault_of(scene, guild),
            )
            for guild in scene.my_guilds
        ],
        "css": mark_safe(css),
    }
    with pictures_embedded(scene.campaign):
        response = render(request, "campaigns/keepsake.html", context)
    name = slugify(scene.campaign.name, allow_unicode=True)[:50] or "village"
    response["Content-Disposition"] = content_disposition_header(True, f"{name}-so-far.html") or ""
    return response

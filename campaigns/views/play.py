"""The page that follows the game: gathering, the hand, keeping cards, the story, and the era's end."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from campaigns.actions import eras, items, keeping, plays
from campaigns.journal.traits import actions_where
from campaigns.page_context.advice import advice_at_the_end
from campaigns.page_context.feed import feed
from campaigns.page_context.legends import show_legends
from campaigns.page_context.panels import cinch_table, hands, meanings, presence, proposals
from campaigns.rules import ideas
from campaigns.rules.options import STARTING_HEROES
from campaigns.rules.worth import can_open, value_of
from campaigns.state.scene import Scene
from campaigns.status.progress import progress
from campaigns.status.recaps import latest_recap
from campaigns.views.access import member_page, page
from games.cinch.cards import in_order

Context = dict[str, Any]

FEED_LENGTH = 15
LINES_UNFOLDED = 4
JUST_NOW = timedelta(seconds=3)


@member_page
def play(request: HttpRequest, scene: Scene) -> HttpResponse:
    step = progress(scene).step
    recap = latest_recap(scene) if scene.campaign.resting else None
    context: Context = {"recap": recap, "also": None, "proposals": proposals(scene)}
    show_legends(request, scene)
    context |= STEPS[step](request, scene)
    return page(request, scene, f"campaigns/now/{step}.html", context, also=context.pop("also"), shows_the_hand=True)


def _gathering(request: HttpRequest, scene: Scene) -> Context:
    here, topic = presence(scene)
    unready = [
        guild for guild in scene.my_guilds if guild.runner == scene.me and len(scene.heroes_of(guild)) < STARTING_HEROES
    ]
    inheritances = [
        (guild, items.heirlooms_of(scene, guild), bool(items.heirlooms_on_offer(scene, guild)))
        for guild in (scene.my_guilds if scene.era.ordinal > 1 else ())
        if not guild.ghost
    ]
    return {
        "inheritances": inheritances,
        "here": here,
        "also": topic,
        "unready": unready,
        "has_guild": any(g.runner == scene.me for g in scene.guilds),
    }


def _hand(request: HttpRequest, scene: Scene) -> Context:
    return cinch_table(scene, request.GET.get("uncover", ""))


def _real_hand(request: HttpRequest, scene: Scene) -> Context:
    assert scene.season is not None
    seated = scene.guilds_numbered(scene.seats)
    dealer = scene.season.dealer
    return {
        "dealer": seated[dealer],
        "in_order": [*seated[dealer + 1 :], *seated[:dealer]],
        "ghosts": [g for g in seated if g.ghost],
    }


def _last_trick(request: HttpRequest, scene: Scene) -> Context:
    """The opening shows it too, since it follows the hand at once when only bots have cards to keep."""
    assert scene.season is not None
    table = scene.season.table
    just_ended = table is not None and timezone.now() - table.changed_at < JUST_NOW * settings.BOT_PACE
    return {**_hand(request, scene), "just_ended": just_ended}


def _keeping(request: HttpRequest, scene: Scene) -> Context:
    assert scene.season is not None
    choosing, trump = scene.choosing, "" if scene.season.real_cards else scene.season.trump
    choices = [
        (
            share,
            keeping.still_owed(scene, share),
            meanings(scene, share.guild, in_order(keeping.on_offer(scene, share), trump)),
        )
        for share in sorted(choosing, key=lambda share: share.guild.runner != scene.me)
        if scene.chooses_for(share.guild)
    ]
    return {
        **_last_trick(request, scene),
        "choices": choices,
        "hands": hands(scene, scene.my_guilds),
    }


def _opening(request: HttpRequest, scene: Scene) -> Context:
    assert scene.season is not None
    trump = scene.season.trump
    codes = [code for code in plays.storytellers_cards(scene) if can_open(code, trump)]
    return {
        **_last_trick(request, scene),
        "openers": in_order(codes),
        "hooks": ideas.hooks(trump, sum(map(value_of, codes))),
        "hands": hands(scene, scene.my_guilds),
    }


def _council(request: HttpRequest, scene: Scene) -> Context:
    return {"hands": hands(scene, scene.my_guilds)}


def _story(request: HttpRequest, scene: Scene) -> Context:
    this_season = Q(season=scene.season)
    entries = feed(scene, FEED_LENGTH, this_season, ~Q(action__in=actions_where(lambda traits: traits.housekeeping)))
    in_view = [entry.play for entry in entries]
    earlier = [play for play in scene.plays if play not in in_view]
    return {
        "hands": hands(scene, scene.my_guilds),
        "entries": entries[:LINES_UNFOLDED],
        "earlier": [*entries[LINES_UNFOLDED:], *feed(scene, len(earlier), Q(play__in=earlier))],
    }


def _between(request: HttpRequest, scene: Scene) -> Context:
    return {"entries": feed(scene, 6)}


def _ending(request: HttpRequest, scene: Scene) -> Context:
    remembered = [hero for hero in scene.heroes if not hero.temporary]
    legacies = [
        (
            guild,
            [hero for hero in remembered if hero.guild == guild],
            items.heirlooms_of(scene, guild),
        )
        for guild in sorted(scene.guilds, key=lambda guild: (guild.runner != scene.me, not scene.runs(guild)))
    ]
    lacks = eras.unfinished(scene)
    return {
        "legacies": legacies,
        "unfinished": [guild for guild in scene.guilds if any(guild in guilds for guilds in lacks.values())],
        "advice": advice_at_the_end(scene, lacks),
    }


STEPS: dict[str, Callable[[HttpRequest, Scene], Context]] = {
    "gathering": _gathering,
    "hand": _hand,
    "real_hand": _real_hand,
    "keeping": _keeping,
    "opening": _opening,
    "council": _council,
    "story": _story,
    "between": _between,
    "ending": _ending,
}

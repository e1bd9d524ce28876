"""The village's tavern."""

from collections.abc import Collection, Sequence

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.actions import tavern
from campaigns.forms.base import by_name, form_of
from campaigns.journal.locks import owner_of
from campaigns.models import Guild, Match, Member
from campaigns.state.addresses import url, url_by_key
from campaigns.state.scene import Scene
from campaigns.views.access import member_page, member_post, member_view, page, perform
from companion.forms import NameField, NumberField, PickField
from companion.posts import ask, done, posted
from companion.refusals import permit
from games.catalogue import GAMES
from games.tables.access import Guest
from games.tables.boards import board_for
from games.tables.models import Table


def may_watch(table: Table, people: Collection[int]) -> bool:
    """A campaign's tables are for its members, and close when it is deleted."""
    return _members_at(table, people).exists()


def guest_at(table: Table, people: Sequence[int]) -> Guest | None:
    """As on the village's own pages, a browser is the latest of its members to have entered."""
    member = min(_members_at(table, people), key=lambda member: people.index(member.person_id), default=None)
    if member is None:
        return None
    key, match = member.campaign.key, Match.objects.filter(table=table).first()
    return Guest(member.person_id, member.name, url_by_key(key, "match", match) if match else url_by_key(key, "play"))


def _members_at(table: Table, people: Collection[int]) -> QuerySet[Member]:
    members = Member.objects.filter(campaign__in=owner_of(table.pk), campaign__deleted_at=None, removed=False)
    return members.filter(person__in=people)


@member_page
def room(request: HttpRequest, scene: Scene) -> HttpResponse:
    matches = scene.rows(Match).order_by("-id")
    context = {
        "games": GAMES.values(),
        "open": [(match, GAMES[match.slug], tavern.seated_at(scene, match)) for match in matches.filter(outcome="")],
        "past": matches.exclude(outcome="")[:8],
    }
    return page(request, scene, "campaigns/tavern.html", context)


@member_view
def propose(request: HttpRequest, scene: Scene) -> HttpResponse:
    mine = scene.my_guilds
    permit(mine, "Guilds play here, and you run none.")
    form = form_of(
        posted(request),
        slug=PickField("Game", {slug: game.title for slug, game in GAMES.items()}, initial=request.GET.get("game")),
        guild=PickField("For", by_name(mine), menu=True),
        stake=NumberField("Each guild stakes", initial=0, help_text="The winner takes it. Bots stake nothing."),
        dispute=NameField("A dispute for the winner to judge", required=False),
    )
    return ask(
        request,
        form,
        lambda data: done(request, url(scene, "match", perform(request, scene, tavern.propose_match, **data))),
        title="Call for a game",
        submit="Open the table",
    )


@member_page
def match(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    found = scene.find(Match, number)
    table, seated = found.table, tavern.seated_at(scene, found)
    if found.outcome and (table is None or table.stage == Table.Stage.ABANDONED):
        return redirect(url(scene, "village-tavern"))
    assert scene.me is not None
    has_room = len(seated) < GAMES[found.slug].seat_counts[-1]
    context = {
        "match": found,
        "game": GAMES[found.slug],
        "seated": seated,
        "may_sit": [
            guild for guild in scene.my_guilds if guild not in seated and guild.gold >= found.stake and has_room
        ],
        "may_run": scene.is_gm or any(map(scene.runs, seated)),
        "obstacle": tavern.obstacle_to_dealing(scene, found),
        "board": board_for(table, [scene.me.person_id], request.GET.get("uncover", "")) if table else None,
    }
    return page(request, scene, "campaigns/match.html", context, also={table.topic: table.version} if table else None)


@member_post
def sit(request: HttpRequest, scene: Scene, number: int, guild: int) -> HttpResponse:
    perform(request, scene, tavern.sit_down, scene.find(Match, number), scene.find(Guild, guild))
    return done(request)

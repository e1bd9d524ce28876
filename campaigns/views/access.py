"""What every campaign view starts with: finding the campaign and who is asking. A stranger gets 404."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from django.db import transaction
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from campaigns.journal import Act, locked_scene
from campaigns.models import Campaign, Entry, Guild, Hero, Member, Record, Roll
from campaigns.state.addresses import url
from campaigns.state.scene import Scene
from campaigns.state.visibility import can_see
from campaigns.status.progress import progress
from companion import rates
from companion.background import in_background
from companion.browsers import browser_of
from companion.live import live, live_page
from companion.posts import ask, asks, done, freeze_forms, show, stamp_forms, stamp_of, token_of
from companion.refusals import require
from companion.sharing import shared

P = ParamSpec("P")
T = TypeVar("T")
View = Callable[..., HttpResponse]

FRESH_ROLL = timedelta(seconds=8)
FRESH_ROLLS = 5
OPEN_ON_THE_SHELF = ("restore-village", "delete-village", "complete-copy", "my-link", "tv-link", "make-book")
ON_THE_SHELF = "This village is on the shelf. Its GM can restore it from the front page."


def memberships(request: HttpRequest, *, put_away: bool = False, **where: Any) -> list[Member]:
    """The members that this browser may act as, the latest to enter first. `put_away` adds shelved and deleted ones."""
    people = browser_of(request).people
    if not put_away:
        where.update(campaign__shelved=False, campaign__deleted_at=None)
    found = Member.objects.filter(person__in=people, removed=False, **where).select_related("campaign").order_by()
    return sorted(found, key=lambda member: people.index(member.person_id))


def _scene_for(request: HttpRequest, key: str) -> Scene:
    """As the latest of this browser's members to have entered sees it."""
    public = shared(("scene", key), lambda: Scene(get_object_or_404(Campaign, key=key)))
    members = {member.person_id: member for member in public.members}
    for person in browser_of(request).people:
        if person in members:
            return public.seen_by(members[person])
    raise Http404


def member_view(view: View, *, rate: str = "", put_away: bool = False) -> View:
    """Calls `view(request, scene, …)`. A POST runs with the campaign locked, and a repeated one does nothing.

    Only a view marked `put_away` can change a shelved campaign, or reach a deleted one.
    """

    @asks
    @wraps(view)
    def for_members(request: HttpRequest, key: str, **parts: Any) -> HttpResponse:
        seen = _scene_for(request, key)
        assert seen.me is not None
        if seen.campaign.deleted_at and not put_away:
            require(request.method != "POST", "This village has been deleted.")
            return redirect("/")  # which says so, and lets the GM restore it
        stamp_forms(request, seen.moment)
        if seen.campaign.shelved:
            freeze_forms(request, but=[url(seen, name) for name in OPEN_ON_THE_SHELF])
        if request.method != "POST":
            return view(request, seen, **parts)
        if rate:
            rates.limit(request, rate)
        with locked_scene(seen.campaign.id, seen.me.id) as scene:
            if scene.me is None:
                raise Http404
            token = token_of(request)
            if token and Entry.objects.filter(campaign=scene.campaign, token=token).exists():
                response = done(request, notice="That was already done, so it was not done twice.")
            else:
                require(put_away or not scene.campaign.shelved, ON_THE_SHELF)
                response = view(request, scene, **parts)
        if response.get("Location") == request.get_full_path():
            # A dialog that was opened as a page of its own has no page to go back to.
            response["Location"] = url(scene, "play")
        return response

    return for_members


def member_read(view: View) -> View:
    """Something to read or download, with no form of its own."""
    return require_safe(member_view(view))


def member_page(view: View) -> View:
    """A live page, which answers with `page`."""
    return live(member_read(view))


def member_post(view: View, *, rate: str = "") -> View:
    return require_POST(member_view(view, rate=rate))


class Confirm(NamedTuple):
    """What a button asks before it does something that cannot be undone. `{}` stands for the record's name."""

    title: str
    intro: str
    submit: str
    check: Callable[..., object] = lambda act, *records: act.require_gm()
    """Takes the action's arguments, and refuses someone whom it would refuse."""


def tap(
    action: Callable[..., object], model: type[Record] | None = None, /, *, confirm: Confirm | None = None, **fixed: Any
) -> View:
    """The view behind a button: one action, on the record that the URL numbers if it has a model."""

    def tapped(request: HttpRequest, scene: Scene, number: int = 0) -> HttpResponse:
        records = [scene.find(model, number)] if model else []
        if confirm and request.method != "POST":
            return ask_first(request, scene, confirm, *records)
        perform(request, scene, action, *records, **fixed)
        return done(request)

    return member_view(tapped) if confirm else member_post(tapped)


def ask_first(request: HttpRequest, scene: Scene, confirm: Confirm, *records: Record) -> HttpResponse:
    confirm.check(Act(scene), *records)
    name = getattr(records[0], "name", "") if records else ""
    context = {"intro": confirm.intro.format(name), "submit": confirm.submit}
    return show(request, "parts/confirm.html", context, title=confirm.title.format(name))


def perform(
    request: HttpRequest, scene: Scene, action: Callable[Concatenate[Act, P], T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    with transaction.atomic():
        act = Act(scene, token_of(request), stamp_of(request))
        result = action(act, *args, **kwargs)
        act.write()
    return result


def ask_then(
    request: HttpRequest, scene: Scene, form: BaseForm, action: Callable[[Act, dict[str, Any]], object], **shown: Any
) -> HttpResponse:
    """A dialog whose valid form goes to one action."""

    def do(data: dict[str, Any]) -> None:
        perform(request, scene, action, data)

    return ask(request, form, do, scene=scene, **shown)


def require_gm(scene: Scene) -> None:
    Act(scene).require_gm()


def require_teller(scene: Scene) -> None:
    Act(scene).require_teller()


def own_guild(scene: Scene, number: int) -> Guild:
    """One that the viewer may change."""
    guild = scene.find(Guild, number)
    Act(scene).require_change(guild)
    return guild


def own_hero(scene: Scene, number: int) -> Hero:
    hero = scene.find(Hero, number)
    own_guild(scene, hero.guild.number)
    return hero


def page(
    request: HttpRequest,
    scene: Scene,
    template: str,
    context: Mapping[str, Any] | None = None,
    *,
    also: Mapping[str, int] | None = None,
    shows_the_hand: bool = False,
) -> HttpResponse:
    """Render a template that extends campaigns/page.html. `also` names more topics to watch.

    Only a page that `shows_the_hand` is pushed at every card. Any other needs to hear only of its viewer's turn.
    """
    if scene.campaign.deleted_at:
        raise Http404
    now, season = progress(scene), scene.season
    watching = {scene.campaign.topic: scene.campaign.version}
    if now.step == "hand" and season and (table := season.table):
        mine = [seat for seat, guild in enumerate(scene.guilds_numbered(season.seats)) if guild.player == scene.me]
        watching |= dict.fromkeys([table.topic] if shows_the_hand else map(table.turn_topic, mine), table.version)
    frame = {
        "scene": scene,
        "campaign": scene.campaign,
        "era": scene.era,
        "season": season,
        "progress": now,
        "my_turn": scene.me in now.waiting_for,
        "fresh_roll": _fresh_roll(scene) if in_background(request) else None,
    }
    person = scene.me.person_id if scene.me else None
    return live_page(request, template, {**frame, **(context or {})}, {**watching, **(also or {})}, person=person)


def _fresh_roll(scene: Scene) -> Roll | None:
    """For a page that is already open. On one that is just being opened, it would cover what the person came for."""
    since = timezone.now() - FRESH_ROLL
    rolls = scene.rows(Roll).order_by("-id")[:FRESH_ROLLS]
    latest = shared(("latest rolls", scene.campaign.id), lambda: list(rolls))
    return next((roll for roll in latest if roll.at > since and can_see(scene.me, roll)), None)

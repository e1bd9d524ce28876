"""The people at the table: inviting, seating and removing them, and the house rules."""

from django.http import Http404, HttpRequest, HttpResponse

from campaigns.actions import guilds, members, seating
from campaigns.forms.base import EditForm, by_name, form_of
from campaigns.forms.hands import COMPASS, SeatsForm
from campaigns.models import Guild, Knock, Member
from campaigns.page_context.panels import presence
from campaigns.rules.options import FULL_GAME_OPTIONS, OPTIONS, TABLE_OPTIONS
from campaigns.state.scene import Scene
from campaigns.views.access import (
    Confirm,
    ask_first,
    ask_then,
    member_page,
    member_post,
    member_read,
    member_view,
    memberships,
    page,
    perform,
    require_gm,
)
from companion.browsers import browser_of
from companion.forms import NameField, PickField
from companion.posts import done, posted, show
from companion.refusals import Refusal, permit, require


@member_page
def group(request: HttpRequest, scene: Scene) -> HttpResponse:
    here, topic = presence(scene)
    context = {
        "here": here,
        "departed": scene.rows(Guild).filter(gone=True, ghost=False),
        "other_selves": [member for member in memberships(request, campaign=scene.campaign) if member != scene.me],
    }
    return page(request, scene, "campaigns/group.html", context, also=topic)


@member_read
def invite(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_gm(scene)
    return show(request, "campaigns/dialogs/invite.html", {"scene": scene}, title="Invite players")


@member_read
def my_link(request: HttpRequest, scene: Scene) -> HttpResponse:
    return show(request, "campaigns/dialogs/my_link.html", {"scene": scene}, title="Your personal link")


@member_read
def tv_link(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_gm(scene)
    return show(request, "campaigns/dialogs/tv_link.html", {"scene": scene}, title="Show it on a TV")


@member_post
def answer_knock(request: HttpRequest, scene: Scene, knock_id: int) -> HttpResponse:
    require_gm(scene)
    knock = Knock.objects.filter(id=knock_id, member__campaign=scene.campaign).first()
    if knock is None:
        raise Refusal("That has already been answered.")
    perform(request, scene, members.let_in if request.POST.get("answer") == "yes" else members.turn_away, knock)
    return done(request)


@member_view
def replace_link(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    member = _member(scene, number)
    if request.method != "POST":
        intro = "Your other devices are signed out." if member == scene.me else "{} is signed out on every device."
        intro = f"The old link stops working for good. {intro}"
        confirm = Confirm("Replace the link of {}?", intro, "Replace it", members.require_own_link)
        return ask_first(request, scene, confirm, member)
    perform(request, scene, members.replace_link, member, browser_of(request).key)
    own = "Your old link no longer works, and your other devices are signed out."
    theirs = f"{member.name} is signed out everywhere. They can scan the QR code and ask to come back in."
    return done(request, notice=own if member == scene.me else theirs)


@member_view
def remove(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    member = _member(scene, number)
    require_gm(scene)
    return ask_then(
        request,
        scene,
        form_of(posted(request)),
        lambda act, data: members.remove_member(act, member),
        title=f"Remove {member.name}",
        intro="They are signed out at once. Their guild stays, for a bot to play or someone else to claim. "
        "To keep them from joining again, close joining or replace the code.",
        submit="Remove them",
    )


@member_view
def rename(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    member = _member(scene, number)
    permit(member == scene.me or scene.is_gm, "Only the GM can rename someone else.")
    form = form_of(posted(request), name=NameField("Name", initial=member.name))
    return ask_then(
        request, scene, form, lambda act, data: members.rename_member(act, member, data["name"]), title="Rename"
    )


@member_view
def seats(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_gm(scene)
    require(not scene.season, "Seats change between hands. Finish this season first.")
    dealers = [(None, "Draw for it"), *enumerate(COMPASS)]
    form = SeatsForm(
        posted(request), scene, dealer=PickField("Who deals next", dealers, menu=True, initial=scene.era.dealer)
    )
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: seating.set_seats(act, form.seats(), data["dealer"]),
        title="Seats and partners",
        fields="campaigns/dialogs/seats.html",
    )


@member_view
def runner(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = scene.find(Guild, number)
    require_gm(scene)
    people = [*by_name(scene.members), (None, "Nobody: a bot plays it")]
    form = form_of(posted(request), runner=PickField("Run by", people, initial=guild.runner))
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: guilds.set_runner(act, guild, data["runner"]),
        title=f"Who runs {guild.name}",
        intro="Its cards go with it. One device can hold several guilds, with the cards covered between turns.",
    )


@member_view
def seat_latecomer(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = scene.find(Guild, number)
    require_gm(scene)
    ghosts = [ghost for ghost in scene.guilds if ghost.ghost]
    require(ghosts, "No ghost has a seat.")
    form = form_of(posted(request), ghost=PickField("In place of", by_name(ghosts), initial=ghosts[0]))
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: seating.seat_latecomer(act, guild, data["ghost"]),
        title=f"Seat {guild.name}",
        intro="They take over the ghost's seat, its side of the score and its cards.",
        submit="Seat them",
    )


@member_view
def house_rules(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_gm(scene)
    current = {"name": scene.campaign.name, **{option.key: scene.option(option) for option in OPTIONS}}
    options = {option.key: PickField(option.label, option.choices, menu=True) for option in OPTIONS}
    form = EditForm(posted(request), current, name=NameField("The village's name"), **options)
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: members.change_settings(act, form.changes),
        title="House rules",
        intro="Changes to the rules of Cinch count from the next deal.",
        fields="campaigns/dialogs/house_rules.html",
        rule_sets={
            "In the village": [option for option in OPTIONS if option not in (*FULL_GAME_OPTIONS, *TABLE_OPTIONS)],
            "In the full game": FULL_GAME_OPTIONS,
            "At the Cinch table": TABLE_OPTIONS,
        },
    )


def _member(scene: Scene, number: int) -> Member:
    member = scene.find(Member, number)
    if member.removed:
        raise Http404
    return member

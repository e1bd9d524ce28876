"""The council: putting a motion, bargaining, voting and declaring the result."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.actions import aces, council
from campaigns.editions import agenda
from campaigns.forms.base import Tick, by_name, form_of
from campaigns.forms.council import MotionForm
from campaigns.journal import Act
from campaigns.models import Guild, Motion, Side
from campaigns.state.council import may_call_in
from campaigns.state.scene import Scene
from campaigns.views.access import ask_then, member_post, member_read, member_view, perform, require_teller
from companion.forms import NumberField, PickField
from companion.posts import done, posted, show
from companion.refusals import Refusal, permit, require


@member_post
def put(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_teller(scene)
    council.require_council(Act(scene), Motion.Stage.CHOOSING)
    proposal = agenda.proposal_keyed(scene, request.POST.get("motion", ""))
    if proposal is None or not agenda.suits(scene, proposal):
        raise Refusal("That motion no longer suits the village. Choose again.")
    perform(request, scene, council.put_motion, proposal)
    return done(request)


@member_view
def write_motion(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_teller(scene)
    if request.method != "POST":  # a form that comes too late is refused with what was typed still in it
        council.require_council(Act(scene), Motion.Stage.CHOOSING)
    form = MotionForm(posted(request), scene)
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: council.put_motion(act, form.proposal()),
        title="A motion of your own",
        submit="Put it to the council",
        fields="campaigns/dialogs/motion.html",
    )


@member_view
def offer(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = scene.find(Guild, number)
    permit(scene.runs(guild), f"{guild.name} is not your guild.")
    motion = council.require_council(Act(scene), Motion.Stage.VOTING)
    others = [other for other in scene.guilds if other != guild]
    own = [item for item in scene.items if item.guild == guild and not item.lost]
    form = form_of(
        posted(request),
        to=PickField("To", by_name(others)),
        side=PickField("If it votes", Side.choices),
        gold=NumberField(f"Gold, of your {guild.gold}", 0, required=False),
        item=PickField("An item", [(None, "None"), *by_name(own)], menu=True),
        favour=Tick("A favour, which it can call in later"),
    )

    def do(act: Act, data: dict[str, Any]) -> None:
        gifts = {"gold": data["gold"] or 0, "item": data["item"], "favour": data["favour"]}
        council.make_offer(act, guild, data["to"], data["side"], **gifts)

    intro = f"Everyone sees the offer. It changes hands only if that vote is cast on “{motion.name}”."
    return ask_then(request, scene, form, do, title="Make an offer", intro=intro, submit="Offer it")


@member_view
def call_in(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = scene.find(Guild, number)
    permit(scene.runs(guild), f"{guild.name} is not your guild.")
    motion = council.require_council(Act(scene), Motion.Stage.VOTING)
    debtors = [other for other in scene.guilds if may_call_in(scene, motion, guild, other)]
    require(debtors, "Nobody who has still to vote owes you a favour.")
    fields = {
        "of": PickField("From", by_name(debtors), initial=debtors[0]),
        "side": PickField("It must vote", Side.choices),
    }
    return ask_then(
        request,
        scene,
        form_of(posted(request), **fields),
        lambda act, data: council.call_in_favour(act, guild, data["of"], data["side"]),
        title="Call in a favour",
        intro="The favour is used up. A debtor who votes the other way loses 2 renown.",
        submit="Call it in",
    )


@member_post
def vote(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    side, cards = request.POST.get("side", ""), request.POST.getlist("card")
    perform(request, scene, council.cast_vote, scene.find(Guild, number), side, cards)
    return done(request)


@member_post
def show_ace(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    perform(request, scene, aces.show_ace_in_council, scene.find(Guild, number), request.POST.get("side", ""))
    return done(request)


@member_post
def close(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_teller(scene)
    result, shown = request.POST.get("result", ""), request.POST.get("shown", "")
    require(result in (Motion.Stage.PASSED, Motion.Stage.FAILED), "Say whether the motion passes.")
    perform(request, scene, council.close_council, passes=result == Motion.Stage.PASSED, shown=shown)
    return done(request)


@member_read
def laws(request: HttpRequest, scene: Scene) -> HttpResponse:
    return show(request, "campaigns/dialogs/laws.html", {"scene": scene}, title=f"The laws of {scene.campaign.name}")

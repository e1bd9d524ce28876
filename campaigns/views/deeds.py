"""The full game's deeds, from setting out to the line that tells of it."""

from functools import partial
from typing import Any

from django.forms import CharField, HiddenInput
from django.http import HttpRequest, HttpResponse

from campaigns.actions import aces, deeds
from campaigns.events import worded
from campaigns.forms.base import TextForm, by_name, form_of
from campaigns.forms.deeds import DeedForm
from campaigns.journal import Act
from campaigns.models import Deed
from campaigns.page_context.deeds import GRADES
from campaigns.page_context.legends import show_legends
from campaigns.state.addresses import url
from campaigns.state.dangers import danger_numbered
from campaigns.state.deeds import prospect_of
from campaigns.state.scene import Scene
from campaigns.views.access import ask_then, member_post, member_read, member_view, perform, require_teller
from companion.forms import NumberField, PickField, ProseField
from companion.posts import ask, came_from, done, posted, show
from companion.refusals import Refusal, permit, require


@member_view
def set_out(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    """Against the threat, goal or rival with that number."""
    deeds.require_full_game(Act(scene))
    permit(scene.my_guilds, "Guilds send heroes on deeds, and you run none.")
    against = danger_numbered(scene, number) or next((h for h in scene.active_heroes if h.number == number), None)
    if against is None:
        raise Refusal("That has just been dealt with.")
    show_legends(request, scene)
    form = DeedForm(posted(request), scene, against)
    require(form.ways, "You have no deed left this season, or no hero who is free to go.")

    def do(data: dict[str, Any]) -> HttpResponse:
        perform(request, scene, deeds.begin_deed, against=against, **form.deed())
        is_in_view = came_from(request) in (url(scene, "play"), url(scene, "screen"))
        return done(request, "" if is_in_view else url(scene, "play"))

    return ask(request, form, do, title=against.name, submit="", fields="campaigns/dialogs/deed.html", against=against)


@member_read
def rivals(request: HttpRequest, scene: Scene) -> HttpResponse:
    deeds.require_full_game(Act(scene))
    heroes = [hero for hero in scene.active_heroes if not scene.runs(hero.guild)]
    return show(request, "campaigns/dialogs/rivals.html", {"heroes": heroes}, title="Challenge a rival")


def _own_deed(scene: Scene, number: int, stage: Deed.Stage) -> Deed:
    deed = scene.find(Deed, number)
    deeds.require_mine(Act(scene), deed, stage)
    return deed


@member_view
def helper(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    deed = _own_deed(scene, number, Deed.Stage.OPEN)
    free = sorted(
        deeds.helpers_for(scene, deed), key=lambda hero: (hero.guild != deed.guild, not scene.tells_with(hero.guild))
    )
    require(free, "Nobody is free to help.")
    return ask_then(
        request,
        scene,
        form_of(posted(request), helper=PickField("Who helps", by_name(free))),
        lambda act, data: deeds.ask_helper(act, deed, data["helper"]),
        title=f"Who helps {deed.hero.name}?",
        submit="",
        fields="campaigns/dialogs/helper.html",
        deed=deed,
        heroes=free,
        prospect=prospect_of(scene, deed, helped=True),
    )


@member_post
def answer(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    perform(request, scene, deeds.answer_request, scene.find(Deed, number), request.POST.get("answer", ""))
    return done(request)


@partial(member_post, rate="roll")
def roll(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    deed, shown = scene.find(Deed, number), request.POST.get("shown", "")
    perform(request, scene, deeds.roll_deed, deed, pay="pay" in request.POST, shown=shown)
    return done(request)


@partial(member_view, rate="roll")
def real_dice(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    deed = _own_deed(scene, number, Deed.Stage.OPEN)
    pays = deeds.can_hire(scene, deed) and "pay" in request.GET
    prospect = prospect_of(scene, deed, helped=pays or deeds.is_helped(scene, deed))
    form = form_of(
        posted(request),
        shown=CharField(widget=HiddenInput, required=False, initial=prospect.terms),
        typed=NumberField(f"Roll {prospect.pool}, and type the total", -1000, 10_000),
        **({"rival_typed": NumberField("The rival's total", -1000, 10_000, required=False)} if deed.rival else {}),
    )
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: deeds.roll_deed(act, deed, pay=pays, **data),
        title=f"{deed.hero.name} rolls real dice",
        submit="That is the roll",
    )


@member_post
def price(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    perform(request, scene, deeds.pay_price, scene.find(Deed, number), request.POST.get("price", ""))
    return done(request)


@member_post
def fate(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    perform(request, scene, deeds.face_death, scene.find(Deed, number), request.POST.get("card", ""))
    return done(request)


@member_post
def show_ace(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    deed = scene.find(Deed, number)
    holders = {str(guild.number): guild for guild in scene.guilds if scene.keeps(guild)}
    permit(holders, "You hold no guild's cards.")
    require((chosen := request.POST.get("guild", "")) in holders, "Choose a guild whose cards you hold.")
    perform(request, scene, aces.show_ace_for_deed, holders[chosen], deed)
    return done(request)


@member_view
def overrule(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    deed = scene.find(Deed, number)
    require_teller(scene)
    grades = {grade.value: words for grade, words in GRADES.items() if grade != deed.grade}
    return ask_then(
        request,
        scene,
        form_of(posted(request), grade=PickField("It is instead", grades)),
        lambda act, data: deeds.overrule_deed(act, deed, data["grade"]),
        title=f"Overrule the dice for {deed.hero.name}",
        intro="What came of the deed is taken back, and the new result is applied. Everyone is told.",
        submit="Overrule",
    )


@member_view
def line(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    deed = scene.find(Deed, number)
    form = TextForm(posted(request), scene, deed, line=ProseField("What happened, in a line"))
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: deeds.write_deed_line(act, deed, form.changes.get("line", form.current["line"])),
        title=deed.hero.name,
        intro=worded(deed.events),
    )

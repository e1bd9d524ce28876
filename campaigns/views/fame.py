"""Ambitions, and what is named, chosen and told at an era's end."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.actions import fame
from campaigns.chronicle.legends import told_legends
from campaigns.forms.base import EditForm, TextForm, form_of
from campaigns.journal import Act
from campaigns.models import Account, Guild, Legend
from campaigns.rules.ambitions import MEASURES, TESTS, Wish
from campaigns.state import legends
from campaigns.state.fame import ambition_of, may_choose
from campaigns.state.scene import Scene
from campaigns.views.access import (
    ask_then,
    member_page,
    member_post,
    member_read,
    member_view,
    own_guild,
    page,
    perform,
)
from companion.forms import NameField, NumberField, PickField, ProseField
from companion.posts import done, posted, show
from companion.refusals import Refusal, permit, require


def _on_offer(scene: Scene, guild: Guild) -> list[Wish]:
    Act(scene).require_keeper(guild)
    ambition = ambition_of(scene, guild)
    if ambition is None or not may_choose(scene, ambition):
        raise Refusal("An ambition is chosen in the season that it comes.")
    return ambition.choices


@member_post
def choose_ambition(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = scene.find(Guild, number)
    wishes = {wish.key: wish for wish in _on_offer(scene, guild)}
    require((key := request.POST.get("ambition", "")) in wishes, "Choose one of the two ambitions.")
    perform(request, scene, fame.choose_ambition, guild, wishes[key])
    return done(request)


@member_view
def write_ambition(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = scene.find(Guild, number)
    _on_offer(scene, guild)
    form = form_of(
        posted(request),
        title=NameField("What you want, in your own words"),
        measure=PickField("It is judged by", MEASURES, menu=True),
        test=PickField("Which must be", TESTS, initial="at_least"),
        goal=NumberField("The number", 0, 999, initial=3),
    )
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: fame.choose_ambition(act, guild, Wish("own", **data)),
        title="An ambition of your own",
        intro="Everyone reads it when the era ends, so make it one that they will think was fair.",
    )


@member_view
def name_era(request: HttpRequest, scene: Scene) -> HttpResponse:
    era = fame.require_ceremony(Act(scene))
    require(era.first, "Nobody is first of this era.")
    assert era.first is not None
    permit(scene.may_change(era.first), f"{era.first.name} is not your guild.")
    form = EditForm(
        posted(request), era, name=NameField("The era's name"), monument=NameField("The monument", required=False)
    )
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: fame.name_era(act, data["name"], data["monument"]),
        title="Name the era",
        intro="The monument stands on the map from now on.",
    )


@member_view
def pick_legend(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = own_guild(scene, number)
    era, now = fame.require_ceremony(Act(scene)), legends.legend_of(scene, guild)
    deeds, cards = legends.deeds_of(scene, guild=guild, season__era=era), legends.cards_to_bind(scene, guild)
    require(deeds and cards, f"A legend needs a deed and a card that {guild.name} spent this era.")
    told = [(deed, f"{deed.hero.name} {legends.remembered(deed)}") for deed in deeds]
    form = form_of(
        posted(request),
        deed=PickField("The deed", told, initial=now.deed if now else deeds[0]),
        card=PickField(
            "The card that will bear it", zip(cards, cards, strict=True), initial=now.card if now else cards[0]
        ),
    )
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: fame.pick_legend(act, guild, data["deed"], data["card"]),
        title="Make a legend",
        intro="In every later era that card is worth 3 more in the story, and earns you 1 renown whoever spends it.",
        submit="Bind it to the card",
        fields="campaigns/dialogs/pick_legend.html",
    )


@member_view
def tell_tale(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    legend = scene.find(Legend, number)
    permit(scene.may_change(legend.teller), f"It is for {legend.teller.name} to say how the tale has grown.")
    form = TextForm(posted(request), scene, legend, tale=ProseField("How they tell it now", rows=3))
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: fame.tell_tale(act, legend, form.changes.get("tale", form.current["tale"])),
        title=f"The legend of {legend.name}",
        intro=f"What really happened: {legend.name} {legends.remembered(legend.deed)}.",
    )


@member_view
def give_account(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    account = scene.find(Account, number)
    permit(scene.may_change(account.guild), f"{account.guild.name} is not your guild.")
    asks = account.kind == Account.Kind.YEARS
    form = TextForm(posted(request), scene, account, text=ProseField("Your answer" if asks else "And then?", rows=4))

    def do(act: Act, data: dict[str, Any]) -> None:
        fame.give_account(act, account, form.changes.get("text", form.current["text"]))

    return ask_then(request, scene, form, do, title=account.get_kind_display(), intro=account.prompt)


@member_read
def legend(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    (told,) = told_legends(scene, id=scene.find(Legend, number).id)
    context = {"scene": scene, "told": told}
    return show(request, "campaigns/dialogs/legend.html", context, title=f"The legend of {told.deed.hero.full_name}")


@member_page
def every_legend(request: HttpRequest, scene: Scene) -> HttpResponse:
    return page(request, scene, "campaigns/legends.html", {"legends": told_legends(scene)})


@member_read
def legends_on_paper(request: HttpRequest, scene: Scene) -> HttpResponse:
    return render(request, "paper/legends.html", {"scene": scene, "legends": told_legends(scene)})

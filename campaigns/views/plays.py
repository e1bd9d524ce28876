"""Spending cards, and what the storyteller may do to a play."""

from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import urlencode

from campaigns.actions import plays
from campaigns.card_effects.resolving import amendable, amounts_of, standing_effect
from campaigns.editions import edition_of
from campaigns.events import events_of, worded
from campaigns.events.wording import cards_named
from campaigns.forms.base import EditForm, TextForm, form_of
from campaigns.forms.plays import PlayForm
from campaigns.journal import Act
from campaigns.models import Guild, Play
from campaigns.page_context.legends import show_legends
from campaigns.rules.worth import worth_of
from campaigns.state.addresses import url
from campaigns.state.scene import Scene
from campaigns.views.access import ask_then, member_post, member_view, require_teller
from companion.forms import NumberField, PickField, ProseField
from companion.posts import came_from, posted
from companion.refusals import Refusal, permit, require
from games.engine.deck import card_name


@member_post
def choose(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    """From the tapped cards to their choices. The cards go in the dialog's address, so each has a draft of its own."""
    guild = scene.find(Guild, number)
    Act(scene).require_keeper(guild)
    query = {
        "card": request.POST.getlist("card"),
        "opening": request.POST.getlist("opening"),
        "back": came_from(request),
    }
    return HttpResponseRedirect(f"{url(scene, 'spend', guild)}?{urlencode(query, doseq=True)}")


@member_view
def spend(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild, cards, opening = scene.find(Guild, number), request.GET.getlist("card"), "opening" in request.GET
    Act(scene).require_keeper(guild)
    require(cards, "Tap the cards that you want to play first.")
    effects = plays.choices_for(scene, guild, cards, opening=opening)
    worth = worth_of(cards, edition_of(scene).legends(scene))
    show_legends(request, scene)
    form = PlayForm(posted(request), scene, guild, effects, worth)

    def do(act: Act, data: dict[str, Any]) -> None:
        if opening:
            plays.lay_opening(act, cards, **form.play())
        else:
            plays.spend(act, guild, cards, **form.play())

    return ask_then(
        request,
        scene,
        form,
        do,
        title="The opening" if opening else "What happens?",
        submit="Open the season" if opening else "Play",
        fields="campaigns/dialogs/play.html",
        cards=cards,
        worth=worth,
    )


@member_view
def add_card(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    play = scene.find(Play, number)
    permit(scene.is_storyteller, "Only the storyteller adds a card to a play.")
    fitting = {code: card_name(code) for code in plays.addable(scene, play)}
    require(fitting, "The storyteller can add a card of the same suit, and you hold none that would change this play.")
    form = form_of(posted(request), card=PickField("Add", fitting, initial=next(iter(fitting))))
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: plays.add_card(act, play, data["card"]),
        title=f"Back the play of {cards_named(play.cards)}",
        intro=f"{worded(events_of(play))} Your card's value is added to it.",
        submit="Add the card",
    )


@member_view
def amend(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    play = scene.find(Play, number)
    require_teller(scene)
    standing = standing_effect(play)
    if standing is None:
        raise Refusal("A joker has removed that play.")
    amounts = {str(place): amount for place, amount in enumerate(amounts_of(play, *standing))}
    fields = {str(place): NumberField(change.label) for place, change in amendable(scene, play).items()}
    require(fields, "That play has no one amount to amend. Change the threat, building, hero or gold itself.")
    form = EditForm(posted(request), amounts, **fields)
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: plays.amend(act, play, list({**amounts, **form.changes}.values())),
        title=f"Amend {cards_named(play.cards)}",
        intro=worded(events_of(play)),
    )


@member_view
def write_line(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    play = scene.find(Play, number)
    form = TextForm(posted(request), scene, play, line=ProseField("A line of story"))
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: plays.write_line(act, play, form.changes.get("line", form.current["line"])),
        title=cards_named(play.cards),
        intro=worded(events_of(play)),
    )

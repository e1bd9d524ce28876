"""Recording a real hand, and keeping cards."""

from django.http import HttpRequest, HttpResponse

from campaigns.actions import hands, keeping
from campaigns.forms.base import form_of
from campaigns.forms.hands import RealHandForm
from campaigns.journal import Act
from campaigns.models import Guild
from campaigns.state.scene import Scene
from campaigns.views.access import ask_then, member_post, member_view, perform, require_gm
from companion.forms import PickManyField
from companion.posts import done, posted
from companion.refusals import require
from games.cinch.cards import in_order
from games.engine.deck import DECK


@member_view
def record(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_gm(scene)
    require(scene.season and scene.season.real_cards and not scene.season.hand, "No hand is waiting to be entered.")
    form = RealHandForm(posted(request), scene)
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: hands.record_hand(act, **form.told()),
        title="How the hand ended",
        submit="Score it",
        fields="campaigns/dialogs/real_hand.html",
    )


@member_post
def keep(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    perform(request, scene, keeping.keep_cards, scene.find(Guild, number), request.POST.getlist("card"))
    return done(request)


@member_view
def correct_cards(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = scene.find(Guild, number)
    Act(scene).require_keeper(guild)
    held = [card.code for card in scene.hand_of(guild)]
    require(held and scene.season and scene.season.real_cards, f"{guild.name} holds no real cards.")
    form = form_of(posted(request), card=PickManyField("Cards", {code: code for code in in_order(DECK)}, initial=held))
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: keeping.correct_cards(act, guild, data["card"]),
        title="Check your cards",
        intro="The raised cards should be those in your hand. Tap a card to raise or lower it.",
        submit="These are my cards",
        fields="campaigns/dialogs/deck.html",
    )

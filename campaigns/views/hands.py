"""Recording a real hand, and keeping cards."""

from django.http import HttpRequest, HttpResponse

from campaigns.actions import hands, keeping
from campaigns.forms.hands import RealHandForm
from campaigns.models import Guild
from campaigns.scene import Scene
from campaigns.views.access import ask_then, member_post, member_view, perform, require, require_gm
from companion.posts import done, posted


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

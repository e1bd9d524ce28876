"""The storyteller's omen, and the oracle."""

from functools import partial
from random import SystemRandom

from django.http import HttpRequest, HttpResponse

from campaigns.actions import omens, rolls
from campaigns.forms.base import form_of
from campaigns.forms.omens import OmenForm
from campaigns.journal import Act
from campaigns.omens import oracle
from campaigns.omens.outline import omen_of
from campaigns.page_context.omens import omen_on_offer
from campaigns.rules import ideas
from campaigns.state.scene import Scene
from campaigns.views.access import ask_then, member_post, member_read, member_view, perform
from companion.forms import NameField, PickField
from companion.posts import done, posted, show
from companion.refusals import require


@member_post
def tell(request: HttpRequest, scene: Scene) -> HttpResponse:
    """With `then=lay`, the storyteller goes on to lay the opening."""
    offer, seen = omen_on_offer(scene), request.POST.get("seen")
    require(not (offer and seen) or seen == offer.digest, "The omen has changed. Read it again.")
    perform(request, scene, omens.take_omen if request.POST.get("then") == "lay" else omens.open_with_omen)
    return done(request)


@member_post
def redraw(request: HttpRequest, scene: Scene) -> HttpResponse:
    perform(request, scene, omens.redraw_omen, request.POST.get("part", ""))
    return done(request)


@member_view
def rewrite(request: HttpRequest, scene: Scene) -> HttpResponse:
    omens.require_reader(Act(scene))
    form = OmenForm(posted(request), scene, omen_of(scene), omens.rewritable_parts(scene))
    return ask_then(request, scene, form, lambda act, _: omens.rewrite_omen(act, form.edits()), title="Your own words")


@partial(member_view, rate="roll")
def ask(request: HttpRequest, scene: Scene) -> HttpResponse:
    odds = {chance: f"{words} ({chance}%)" for chance, words in oracle.ODDS.items()}
    form = form_of(
        posted(request),
        question=NameField("Your question", required=False, placeholder="Is the gate still barred?"),
        chance=PickField("A yes is", odds, initial=50),
        audience=PickField("Who sees it", rolls.audiences(scene), menu=True),
    )
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: omens.ask_oracle(act, **data),
        title="Ask the oracle",
        intro="When nobody knows, the percentile dice say yes or no.",
        submit="Ask",
    )


@member_read
def inspiration(request: HttpRequest, scene: Scene) -> HttpResponse:
    rng, season = SystemRandom(), scene.season
    hooks = [hook for size in ideas.HOOKS[season.trump] for hook in size] if season and season.hand else []
    context = {
        "scene": scene,
        "gossip": oracle.gossip(scene, rng),
        "hook": rng.choice(hooks) if hooks else "",
        "people": [ideas.person_name(rng) for _ in range(4)],
        "monsters": rng.sample(ideas.MONSTERS, 4),
    }
    return show(request, "omens/ideas.html", context, title="The oracle offers")

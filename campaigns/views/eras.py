"""Correcting the score, and ending and closing an era."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.actions import eras
from campaigns.events.wording import names
from campaigns.forms.base import EditForm, form_of
from campaigns.forms.hands import SeatsForm
from campaigns.models import Era
from campaigns.rules.options import YEARS_BETWEEN_ERAS
from campaigns.state.addresses import url
from campaigns.state.scene import Scene
from campaigns.views.access import ask_then, member_view, perform, require_gm
from companion.forms import NameField, NumberField
from companion.posts import ask, done, posted
from companion.refusals import require


@member_view
def score(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_gm(scene)
    era = scene.era
    sides = {f"score_{team}": NumberField(names(scene.side(team)) or "Ghosts", -999, 999) for team in (0, 1)}
    form = EditForm(posted(request), era, **sides)
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: eras.correct_score(
            act, (form.changes.get("score_0", era.score_0), form.changes.get("score_1", era.score_1))
        ),
        title="Correct the score",
    )


@member_view
def end_era(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_gm(scene)
    return ask_then(
        request,
        scene,
        form_of(posted(request)),
        lambda act, data: eras.end_era_early(act),
        title="End the era early",
        intro="A hand in play is thrown in, and a season under way is not settled. The side in the lead wins.",
        submit="End the era",
    )


@member_view
def close_era(request: HttpRequest, scene: Scene) -> HttpResponse:
    era = scene.era
    require_gm(scene)
    require(era.stage == Era.Stage.ENDING, "The era's last season has not been played.")
    form = SeatsForm(
        posted(request),
        scene,
        name=NameField("What will this era be called?", required=False, placeholder=era.title),
        years=NumberField("Years until the next", 1, 1000, initial=YEARS_BETWEEN_ERAS),
    )

    def do(data: dict[str, Any]) -> HttpResponse:
        perform(request, scene, eras.close_era, name=data["name"], years=data["years"], seats=form.seats())
        return done(request, url(scene, "era-book", era))

    return ask(
        request,
        form,
        do,
        title=f"Close {era.title}",
        intro="Guildhouses, gold, standing buildings, memorials and heirlooms remain. Name the era, and seat the next.",
        submit="Close the era",
        fields="campaigns/dialogs/close_era.html",
        unfinished=eras.unfinished(scene),
    )

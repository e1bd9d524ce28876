"""The storyteller's tools: date, story, goals, ideas and settling up."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.actions import check_results, hands, settling, story
from campaigns.chronicle.excerpts import draft_of
from campaigns.events import worded
from campaigns.forms.base import TextForm, Tick, form_of
from campaigns.forms.checks import target_field
from campaigns.forms.deeds import DangerForm
from campaigns.forms.settling import SettlingForm
from campaigns.journal import Act
from campaigns.models import Goal, Season
from campaigns.rules import calendar
from campaigns.rules.checks import TARGETS
from campaigns.state.scene import Scene
from campaigns.views.access import ask_then, member_post, member_view, perform, require_teller
from companion.forms import NameField, NumberField, PickField, ProseField
from companion.posts import done, posted
from companion.refusals import Refusal, require

TO_REACH = "What a hero's dice must add up to."
WITH_PRESETS = {"fields": "campaigns/dialogs/targeted.html", "targets": TARGETS}


def _told_season(scene: Scene) -> Season:
    season = scene.season
    require(season and season.hand, story.NO_STORY_YET)
    assert season is not None
    return season


@member_view
def write(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    season = scene.find(Season, number)
    if request.method != "POST":
        # A POST is refused by its action instead, in the form, which keeps what was typed.
        story.require_scribe(Act(scene), season)
    drafting = "draft" in request.GET
    whole = Tick("This tells the whole season, so fold the app's telling away")
    form = TextForm(
        posted(request),
        scene,
        season,
        title=NameField("Title", required=False),
        story=ProseField(
            "The story", rows=8, help_text="Markdown works, and [[Name]] links to a hero, guild, person or place."
        ),
        **({"retold": whole} if drafting or season.retold else {}),
    )
    if drafting and request.method != "POST":
        form.initial["story"] = f"{form.initial['story']}\n\n{draft_of(scene, season)}".strip()
        form.initial["retold"] = season.stage == Season.Stage.OVER
    return ask_then(
        request, scene, form, lambda act, data: story.write_story(act, season, form.changes), title=season.date_name
    )


@member_post
def pick_date(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_teller(scene)
    season = _told_season(scene)
    form = form_of(request.POST, date=PickField("Date", dict.fromkeys(hands.dates_open_to(scene, season), "")))
    require(form.is_valid(), "A season comes one to four seasons after the last.")
    perform(request, scene, story.set_date, season, form.cleaned_data["date"])
    return done(request)


@member_view
def correct_date(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_teller(scene)
    dated = scene.rows(Season).filter(era=scene.era, date__isnull=False).order_by("-id")
    seasons = [scene.adopt(season) for season in dated if scene.is_gm or season == scene.season]
    require(seasons, "No season has a date yet.")
    date = seasons[0].date or 0
    form = form_of(
        posted(request),
        season=PickField("Season", [(s, f"{s.ordinal}. {s.date_name} {s.title}") for s in seasons], menu=True),
        time=PickField("Is now", enumerate(calendar.TIMES_OF_YEAR), initial=date % len(calendar.TIMES_OF_YEAR)),
        year=NumberField("Of year", initial=calendar.year_of(date)),
    )
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: story.set_date(act, data["season"], calendar.date_of(data["year"], data["time"])),
        title="Change a date",
    )


@member_view
def hand_over(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_teller(scene)
    season = _told_season(scene)
    others = [(g, f"{g.name} ({scene.keeper(g).name})") for g in scene.guilds if g != season.storyteller]
    form = form_of(posted(request), guild=PickField("To", others))
    return ask_then(
        request, scene, form, lambda act, data: story.hand_over_season(act, data["guild"]), title="Hand the season over"
    )


@member_view
def target(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_teller(scene)
    season = _told_season(scene)
    form = form_of(posted(request), target=target_field(TO_REACH, required=False, initial=season.target))
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: story.set_target(act, data["target"]),
        title="Name a target",
        intro="Every sheet shows its chances against it, and one-tap rolls are judged by it.",
        **WITH_PRESETS,
    )


def _goal_fields() -> dict[str, Any]:
    return {
        "name": NameField("The goal", placeholder="Hold the gate until dawn"),
        "target": target_field(TO_REACH),
        "reward": NumberField("Reward in gold"),
    }


@member_view
def new_goal(request: HttpRequest, scene: Scene) -> HttpResponse:
    _told_season(scene)
    form = form_of(posted(request), **_goal_fields())
    form.initial = {"target": TARGETS["fair"], "reward": 5}
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: story.set_goal(act, **data),
        title="A new goal",
        submit="Set the goal",
        **WITH_PRESETS,
    )


@member_view
def edit_goal(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    goal = scene.find(Goal, number)
    require_teller(scene)
    form = DangerForm(posted(request), scene, goal, **_goal_fields(), status=PickField("It is", Goal.Status.choices))
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: story.edit_goal(act, goal, form.edits()),
        title=goal.name,
        **WITH_PRESETS,
    )


@member_view
def settle(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_teller(scene)
    require(_told_season(scene).stage == Season.Stage.STORY, "The season has not been opened yet.")
    form = SettlingForm(posted(request), scene)

    def do(act: Act, data: dict[str, Any]) -> None:
        settling.settle_up(act, form.settlement())

    response = ask_then(
        request,
        scene,
        form,
        do,
        title="Settling up",
        submit="End the season",
        fields="campaigns/dialogs/settle.html",
        lapsing=worded(settling.lapsing(scene)),
        unapplied=len(check_results.awaiting(scene)),
    )
    if form.outdated:
        response.status_code = Refusal.status
    return response

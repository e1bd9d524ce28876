"""Heroes' checks, the campaign's dice box, and its log of rolls."""

from functools import partial
from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from campaigns.actions import check_results, pleas, rolls
from campaigns.events import worded
from campaigns.forms.base import Tick, by_name, form_of
from campaigns.forms.checks import CheckForm
from campaigns.journal import Act
from campaigns.models import Goal, Hero, Roll, SavedRoll, Threat
from campaigns.models.numbering import LAST_NUMBER
from campaigns.page_context.sheets import hero_sheets
from campaigns.rules.checks import Upshot
from campaigns.state.dangers import Danger, danger_numbered, target_of
from campaigns.state.pools import Attempt, facing, pool_of
from campaigns.state.scene import Scene
from campaigns.views.access import (
    ask_then,
    member_page,
    member_post,
    member_read,
    member_view,
    own_hero,
    page,
    perform,
    require_teller,
)
from companion.forms import NameField, NumberField, PickField
from companion.posts import cleaned, done, posted, show
from companion.refusals import Refusal, require
from games import dice
from games.dice.writing import percent
from games.tray.forms import ExpressionField

ROLLS_A_PAGE = 20
KINDS = {
    "": ("Every kind", Q()),
    "checks": ("Heroes' checks", Q(hero__isnull=False)),
    "hidden": ("Hidden", Q(secret=True)),
    "pinned": ("Pinned", Q(pinned=True)),
}


def saved_rolls(scene: Scene) -> list[SavedRoll]:
    return list(scene.rows(SavedRoll).filter(member=scene.me, gone=False))


@member_page
def box(request: HttpRequest, scene: Scene) -> HttpResponse:
    filters = form_of(
        request.GET,
        who=PickField("Whose", [(None, "Everyone's"), *by_name(scene.members)], menu=True),
        kind=PickField("Which", {key: name for key, (name, _) in KINDS.items()}, menu=True),
        before=NumberField(high=LAST_NUMBER, required=False),
    )
    filters.is_valid()
    wanted = filters.cleaned_data
    log = scene.visible(Roll).filter(KINDS[wanted.get("kind") or ""][1]).order_by("-id")
    log = log.filter(author=wanted["who"]) if wanted.get("who") else log
    log = log.filter(id__lt=scene.id_of(wanted["before"])) if wanted.get("before") else log
    found = list(log[: ROLLS_A_PAGE + 1])
    context = {
        "filters": filters,
        "latest": scene.visible(Roll).last(),
        "rolls": found[:ROLLS_A_PAGE],
        "older": found[ROLLS_A_PAGE - 1].number if len(found) > ROLLS_A_PAGE else None,
        "saved": saved_rolls(scene),
        "audiences": rolls.audiences(scene),
    }
    return page(request, scene, "campaigns/dice.html", context)


@partial(member_post, rate="roll")
def roll(request: HttpRequest, scene: Scene) -> HttpResponse:
    """With `again`, it repeats a hidden roll, which is never shown more widely than that one was."""
    sent, audience = request.POST.copy(), request.POST.get("audience", "public")
    if number := cleaned(form_of(sent, again=NumberField(high=LAST_NUMBER, required=False)))["again"]:
        earlier = scene.find(Roll, number)
        sent["expression"] = earlier.rolled.text if earlier.rolled else ""
        if earlier.secret and audience != "secret":
            audience = "private" if earlier.confidant_id else "secret"
    expression = cleaned(form_of(sent, expression=ExpressionField()))["expression"]
    _require_named_judge(request, scene, audience)
    perform(request, scene, rolls.roll_dice, expression, audience)
    return done(request)


def _require_named_judge(request: HttpRequest, scene: Scene, audience: str) -> None:
    """A form that was drawn before the storyteller changed named someone else as the one who would see the roll."""
    same = request.POST.get("judge") in (None, str(scene.judge.number))
    require(same or audience != "private", f"A private roll is now seen by {scene.judge.name}. Choose again.")


@member_view
def save(request: HttpRequest, scene: Scene) -> HttpResponse:
    expression = ExpressionField(initial=request.GET.get("expression"))
    form = form_of(posted(request), name=NameField("Call it", placeholder="Weather"), expression=expression)
    return ask_then(request, scene, form, lambda act, data: rolls.save_roll(act, **data), title="Save a roll")


@partial(member_post, rate="roll")
def tap_check(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    """One tap on the sheet."""
    attempt = Attempt(own_hero(scene, number), request.POST.get("using", ""), request.POST.getlist("circumstances"))
    against = danger_numbered(scene, request.POST.get("against"))
    require(against or not request.POST.get("against"), "That threat or goal has just been dealt with.")
    perform(request, scene, rolls.roll_check, attempt, against)
    return done(request)


@partial(member_view, rate="roll")
def check(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    hero = own_hero(scene, number)
    form = CheckForm(posted(request), scene, hero, request.GET.get("against", ""))
    form.take_up(request.GET)

    def do(act: Act, data: dict[str, Any]) -> None:
        attempt, against = form.attempt(), form.against()
        _require_named_judge(request, scene, data["audience"])
        if unasked := pleas.yet_to_agree(scene, hero, attempt.helpers):
            rolls.require_able(act, attempt, against, data["audience"])
            pleas.ask_for_help(act, hero, unasked, _task(against), form.choices())
        else:
            how = {name: data[name] for name in ("audience", "typed", "rival_typed")}
            rolls.roll_check(act, attempt, against, **how)

    return ask_then(
        request, scene, form, do, title=f"{hero.name} tries", submit="Roll", fields="campaigns/dialogs/check.html"
    )


def _task(against: object) -> str:
    match against:
        case Threat():
            return f"against {against.name}"
        case Goal():
            return f"with “{against.name}”"
        case Attempt():
            return f"against {against.hero.name}"
    return ""


@member_read
def chances(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    """A sentence for the check dialog, from its fields as they stand."""
    form = CheckForm(request.GET, scene, scene.find(Hero, number))
    if not form.is_valid():
        return HttpResponse("", "text/plain")
    try:
        said = _odds(scene, form)
    except dice.DiceError as error:
        said = str(error)
    return HttpResponse(said, "text/plain; charset=utf-8")


def _odds(scene: Scene, form: CheckForm) -> str:
    against = form.against()
    pool = str(pool_of(scene, facing(scene, form.attempt(), against)))
    target = target_of(against) if isinstance(against, Danger) else against
    if isinstance(target, Attempt):
        theirs = str(pool_of(scene, target))
        if odds := dice.contest(pool, theirs):
            return "{} against {}: wins {}, draws {}, loses {}".format(pool, theirs, *map(percent, odds))
    elif target and (chance := dice.chance_at_least(pool, target)) is not None:
        return f"{pool} for {target}: {percent(chance)} to succeed"
    return pool


@member_read
def who_tries(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    """From a threat or a goal to the hero who faces it."""
    danger = danger_numbered(scene, number)
    if danger is None:
        raise Refusal("That has just been dealt with.")
    target = target_of(danger)
    guilds = sorted(filter(scene.may_change, scene.guilds), key=lambda guild: guild.runner != scene.me)
    sheets = [sheet for guild in guilds for sheet in hero_sheets(scene, guild, target, danger) if not sheet.hero.tied]
    best = [(sheet, max([*sheet.skills, *sheet.attributes], key=lambda way: way.chance or 0)) for sheet in sheets]
    context = {"scene": scene, "danger": danger, "best": best, "spent": rolls.out_of_turns(scene)}
    return show(request, "campaigns/dialogs/who_tries.html", context, title=f"{danger.name} ({target})")


@member_post
def apply_result(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    perform(request, scene, check_results.apply_result, scene.find(Roll, number), shown=request.POST.get("shown", ""))
    return done(request)


@member_view
def change_result(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    found = scene.find(Roll, number)
    require_teller(scene)
    require(found.awaits_ruling, "That result has already been applied.")
    require(not (reason := worded(check_results.moot(scene, found))), reason)
    proposed = check_results.proposal(scene, found)
    form = form_of(
        posted(request),
        **({"weakens": NumberField("The threat loses")} if found.threat_id else {"success": Tick("It succeeds")}),
        gold=NumberField("Gold earned"),
        hurt=Tick("The hero is hurt"),
        dies=Tick("The hero dies"),
    )
    form.initial = vars(proposed)
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: check_results.apply_result(act, found, Upshot(**{**vars(proposed), **data})),
        title="What comes of it",
        intro=f"{found.title}: {found.total:g}.",
        submit="Apply",
    )

"""Making and changing heroes."""

from random import SystemRandom
from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.actions import heroes
from campaigns.forms.base import EditForm, TextForm, Tick, form_of
from campaigns.forms.heroes import MAX_SCORE, HeroForm
from campaigns.journal import Act
from campaigns.models import Era, Goal, Hero
from campaigns.rules import ideas
from campaigns.rules.checks import HURT_FOR
from campaigns.rules.lives import MASTERY
from campaigns.rules.options import BUDGET, PRICES
from campaigns.state import legends
from campaigns.state.scene import Scene
from campaigns.views.access import ask_then, member_post, member_view, own_guild, own_hero, perform
from companion.forms import NumberField, PickField, ProseField
from companion.posts import done, posted
from companion.refusals import permit, require

TRADES = {calling[0] for calling in ideas.CALLINGS}
TRADES_OFFERED = 5
WAYS_TO_COME = {
    "": "The story brings them",
    "hero": f"Recruited for {PRICES['hero']} gold",
    "hire": f"Hired for the season, for {PRICES['hire']} gold",
}


@member_view
def recruit(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = own_guild(scene, number)
    elders = legends.forebears(scene, guild)
    forebear = next((hero for hero in elders if str(hero.number) == request.GET.get("heir")), None)
    idea = None if request.method == "POST" else _idea_asked_for(request, scene)
    price = request.GET.get("price", "")
    has_price = price or request.POST.get("price") or scene.era.stage != Era.Stage.GATHERING
    form = HeroForm.new(posted(request), idea, WAYS_TO_COME if has_price else {}, elders)
    suggested = heroes.suggested_sheet(scene, idea or scene.hero_idea(SystemRandom()), forebear)
    form.suggest(suggested if idea else {"drive": suggested["drive"]})
    form.initial["price"] = price
    free = sorted(TRADES - {hero.occupation for hero in scene.active_heroes})
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: heroes.recruit(
            act, guild, form.sheet(changes_only=False), data["item"], form.bonuses(), data.get("price") or ""
        ),
        title="A new hero",
        submit="Add the hero",
        fields="campaigns/dialogs/recruit.html",
        guild=guild,
        forebears=elders,
        draft=request.path,
        suggested=idea is not None,
        budget=scene.option(BUDGET),
        trades=SystemRandom().sample(free, min(len(free), TRADES_OFFERED)),
        paying=f"&price={price}" if price and price in WAYS_TO_COME else "",
    )


def _idea_asked_for(request: HttpRequest, scene: Scene) -> ideas.HeroIdea | None:
    if (trade := request.GET.get("trade")) in TRADES:
        names = [hero.name for hero in scene.heroes]
        return ideas.hero_idea(SystemRandom(), int(scene.option(BUDGET)), names, TRADES - {trade})
    return scene.hero_idea(SystemRandom()) if {"suggest", "heir"} & set(request.GET) else None


@member_view
def edit(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    hero = own_hero(scene, number)
    form = HeroForm.editing(posted(request), scene, hero)
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: heroes.edit_hero(act, hero, form.sheet(changes_only=True)),
        title=hero.name,
        fields="campaigns/dialogs/hero.html",
        budget=scene.option(BUDGET),
    )


@member_view
def condition(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    hero = own_hero(scene, number)
    hurts = {0: "No", 1: "Until this season ends", HURT_FOR: "Until the next season ends"}
    form = EditForm(
        posted(request),
        hero,
        sick=Tick("Sick: one die fewer until cured"),
        tied=Tick("Tied up: cannot act this season"),
        temporary=Tick("Leaves when the season ends"),
        plague_proof=Tick("Plague-proof"),
        hurt=PickField("Hurt: one die fewer", hurts, menu=True),
        bonus_dice=NumberField("Bonus dice this season", 0, MAX_SCORE),
    )
    return ask_then(request, scene, form, lambda act, data: heroes.edit_hero(act, hero, form.changes), title=hero.name)


@member_view
def grow(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    hero = own_hero(scene, number)
    require(hero.may_grow, f"{hero.name} grows after every third deed.")
    raised = {one: f"{one.title()} rises to {hero.scores[one] + 1}" for one in heroes.attributes_to_raise(hero)}
    mastered = {
        s["name"]: f"Masters {s['name']} ({s['attribute'].title()}), for +{MASTERY}"
        for s in heroes.skills_to_master(hero)
    }
    return ask_then(
        request,
        scene,
        form_of(posted(request), choice=PickField("How", raised | mastered)),
        lambda act, data: heroes.grow(act, hero, data["choice"]),
        title=f"{hero.name} grows",
        submit="",
        fields="campaigns/dialogs/grow.html",
    )


@member_post
def fate(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    hero, chosen = own_hero(scene, number), request.POST.get("fate", "")
    require(chosen in heroes.ENDINGS, "Choose what becomes of the hero.")
    perform(request, scene, heroes.set_fate, hero, Hero.Fate(chosen))
    return done(request, notice="Done. The journal can undo it.")


@member_post
def cure(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    hero = own_hero(scene, number)
    perform(request, scene, heroes.buy_cure, hero.guild, hero)
    return done(request)


@member_view
def send(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    """Who goes on a goal."""
    goal = scene.find(Goal, number)
    mine = [hero for hero in scene.active_heroes if scene.may_change(hero.guild) and not hero.tied]
    permit(mine, "You have no hero who is free to go.")
    ticks = {str(hero.number): Tick(f"{hero.name} ({hero.guild.name})") for hero in mine}
    form = EditForm(posted(request), {str(hero.number): hero.goal_id == goal.id for hero in mine}, **ticks)

    def do(act: Act, data: dict[str, Any]) -> None:
        for hero, goes in form.changes.items():
            heroes.send_on_goal(act, scene.get(Hero, int(hero)), goal if goes else None)

    return ask_then(request, scene, form, do, title=goal.name, submit="Send them")


@member_view
def immortalise(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    hero = scene.find(Hero, number)
    permit(scene.may_change(hero.guild), f"{hero.guild.name} is not your guild.")
    form = TextForm(
        posted(request),
        scene,
        hero,
        memorial_kind=PickField("Remembered with", Hero.Memorial.choices),
        memorial=ProseField("The verse, the statue or the dish", rows=4),
    )
    if not (hero.memorial or form.current["memorial"]):
        form.initial["memorial"] = legends.memorial_for(scene, hero)
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: heroes.immortalise(act, hero, form.changes),
        title=f"Immortalise {hero.name}",
    )

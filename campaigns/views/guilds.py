"""The guild sheet, and a guild's name, crest and gold."""

from random import SystemRandom
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.actions import guilds, heroes
from campaigns.actions.rolls import out_of_turns
from campaigns.editions import edition_of
from campaigns.forms.base import EditForm, Tick, by_name, form_of
from campaigns.models import Guild
from campaigns.models.guilds import COLOURS, EMBLEMS
from campaigns.page_context.legends import show_legends
from campaigns.page_context.sheets import hero_sheets, vault_of
from campaigns.rules.checks import TARGETS
from campaigns.rules.options import PRICES, STARTING_HEROES
from campaigns.state.addresses import url
from campaigns.state.dangers import target_of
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
from companion.forms import NameField, NumberField, PickField
from companion.posts import ask, done, posted
from companion.refusals import permit, require


@member_read
def my_guild(request: HttpRequest, scene: Scene) -> HttpResponse:
    first = next(iter(scene.my_guilds or scene.guilds), None)
    return redirect(url(scene, "guild", first) if first else url(scene, "group"))


@member_page
def sheet(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = scene.find(Guild, number)
    show_legends(request, scene)
    dangers = edition_of(scene).checks_against(scene)
    against = next((danger for danger in dangers if str(danger.number) == request.GET.get("against")), None)
    named = scene.season.target if scene.season else None
    target = target_of(against) if against else named or TARGETS["fair"]
    context = {
        "guild": guild,
        "editable": scene.may_change(guild) and not guild.gone and not scene.campaign.shelved,
        "sheets": hero_sheets(scene, guild, target, against),
        "spent": out_of_turns(scene) if against else (),
        "prices": PRICES,
        "dangers": dangers,
        "against": against,
        "short_of_heroes": not any(hero.guild_id == guild.id and not hero.active for hero in scene.heroes)
        and len(scene.heroes_of(guild)) < STARTING_HEROES,
        "former": [hero for hero in scene.heroes if hero.guild_id == guild.id and not hero.active],
        "vault": vault_of(scene, guild),
        "buildings": [building for building in scene.buildings if building.guild_id == guild.id],
    }
    return page(request, scene, "campaigns/guild.html", context)


def _looks() -> dict[str, Any]:
    return {
        "name": NameField("The guild's name", placeholder="The Eel & Lantern"),
        "master": NameField("Its master or mistress", required=False),
        "emblem": PickField("Crest", {name: name.title() for name in EMBLEMS}),
        "colour": PickField("Colour", {name: name.title() for name in COLOURS}),
    }


@member_view
def found(request: HttpRequest, scene: Scene) -> HttpResponse:
    mine = not (scene.is_gm and "prepare" in request.GET)
    form = form_of(posted(request), **_looks(), suggest=Tick("Start with three suggested heroes", initial=not mine))
    form.initial = guilds.unused_crest(scene)

    def do(data: dict[str, Any]) -> HttpResponse:
        rng = SystemRandom() if data.pop("suggest") else None
        guild = perform(request, scene, guilds.found_guild, mine=mine, suggest=rng, **data)
        return done(request, url(scene, "guild", guild) if mine and not rng else "")

    title = "Found your guild" if mine else "Prepare a guild"
    intro = "" if mine else "A player can claim it when they join. Until then, a bot plays its seat."
    return ask(request, form, do, title=title, intro=intro, submit="Found it", fields="campaigns/dialogs/guild.html")


@member_view
def edit(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = scene.find(Guild, number)
    permit(scene.runs(guild) or scene.is_gm, f"{guild.name} is not your guild.")
    form = EditForm(posted(request), guild, **_looks(), gold=NumberField("Gold"))
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: guilds.edit_guild(act, guild, form.changes),
        title=guild.name,
        fields="campaigns/dialogs/guild.html",
    )


@member_post
def suggest_heroes(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    perform(request, scene, heroes.suggest_heroes, scene.find(Guild, number), SystemRandom())
    return done(request)


@member_view
def change_gold(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = own_guild(scene, number)
    form = form_of(
        posted(request),
        sign=PickField("The guild", {1: "Gains", -1: "Loses"}, initial=1),
        amount=NumberField("Gold", 1),
        reason=NameField("Why", required=False),
    )
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: guilds.change_gold(act, guild, data["sign"] * data["amount"], data["reason"]),
        title=f"{guild.name} has {guild.gold} gold",
    )


@member_view
def give_gold(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = own_guild(scene, number)
    others = [other for other in scene.guilds if other != guild]
    require(others, "There is no other guild yet.")
    form = form_of(posted(request), to=PickField("To", by_name(others)), amount=NumberField("Gold", 1))
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: guilds.give_gold(act, guild, data["to"], data["amount"]),
        title="Give gold",
        intro=f"{guild.name} has {guild.gold}.",
        submit="Give it",
    )

"""Items, and what gold buys."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.actions import items, village
from campaigns.forms.base import by_name, form_of
from campaigns.forms.heroes import MAX_BONUS, ItemForm, aim_field
from campaigns.forms.map import spot_field
from campaigns.journal import Act
from campaigns.models import Building, Era, Guild, Item
from campaigns.page_context.map import spots_on_offer
from campaigns.rules.checks import Bonus
from campaigns.rules.options import PRICES
from campaigns.state.scene import Scene
from campaigns.views.access import ask_then, member_read, member_view, own_guild, own_hero
from companion.forms import NameField, NumberField, PickField
from companion.posts import posted, show
from companion.refusals import permit, require

FIELDS = "campaigns/dialogs/item.html"


def _own_item(scene: Scene, number: int) -> Item:
    item = scene.find(Item, number)
    permit(scene.may_change(item.guild), f"{item.name} is not yours. The storyteller can have it stolen.")
    return item


@member_view
def find(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    hero, form = own_hero(scene, number), ItemForm(posted(request), None)
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: items.find_item(act, hero, data["name"], form.bonuses()),
        title=f"An item for {hero.name}",
        fields=FIELDS,
        hero=hero,
    )


@member_view
def edit(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    item = _own_item(scene, number)
    form = ItemForm(posted(request), item)
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: items.edit_item(
            act, item, {"name": form.changes.get("name", item.name), "bonuses": form.bonuses()}
        ),
        title=item.name,
        fields=FIELDS,
        hero=item.hero,
        item=item,
    )


@member_view
def move(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    item = _own_item(scene, number)
    takers = [(hero, f"{hero.name} ({hero.guild.name})") for hero in scene.active_heroes]
    takers.sort(key=lambda pair: pair[0].guild != item.guild)
    guilds = sorted(scene.guilds, key=lambda guild: guild != item.guild)
    vaults = [(guild, "The guild's vault" if guild == item.guild else f"The vault of {guild.name}") for guild in guilds]
    places = [pair for pair in [*takers, *vaults] if item.lost or pair[0] != (item.hero or item.guild)]
    form = form_of(
        posted(request),
        how=PickField(
            "It is", {"given": "Found" if item.lost else "Given", "stolen": "Stolen", "lost": "Lost"}, initial="given"
        ),
        to=PickField(
            "And goes to", [*places, (None, "Nobody knows")], menu=True, initial=places[0][0] if places else None
        ),
    )

    def do(act: Act, data: dict[str, Any]) -> None:
        if data["how"] == "lost" or data["to"] is None:
            items.lose_item(act, item, stolen=data["how"] == "stolen")
        else:
            items.move_item(act, item, data["to"], stolen=data["how"] == "stolen")

    return ask_then(
        request, scene, form, do, title=item.name, submit="So be it", fields="campaigns/dialogs/move_item.html"
    )


@member_view
def heirloom(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = own_guild(scene, number)
    own = items.heirlooms_on_offer(scene, guild)
    require(own or scene.era.stage == Era.Stage.ENDING, "Heirlooms are chosen when the era ends.")
    choices = [*((item, ", ".join([item.name, *item.bonus_names])) for item in own), (None, "Nothing")]
    chosen = [item for item in own if item.heirloom] or own[:1]
    fields = {"item": PickField("Hand down", choices, initial=next(iter(chosen), None))}
    if scene.era.first_id == guild.id:
        fields["second"] = PickField("And, as first of the era", choices, initial=next(iter(chosen[1:]), None))
    return ask_then(
        request,
        scene,
        form_of(posted(request), **fields),
        lambda act, data: items.choose_heirloom(act, guild, data["item"], data.get("second")),
        title="An heirloom",
        intro="Of the guild's items, only what it hands down reaches the heroes of the next era.",
    )


@member_read
def shop(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = own_guild(scene, number)
    context = {"scene": scene, "guild": guild, "prices": PRICES, "heroes": scene.heroes_of(guild)}
    return show(request, "campaigns/dialogs/shop.html", context, title=f"Spend gold ({guild.gold})")


@member_view
def buy_bonus(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    hero = own_hero(scene, number)
    carried = scene.items_of(hero)
    kinds = {"pips": f"Crafted pips, {PRICES['pips']} gold each", "dice": f"Magical dice, {PRICES['dice']} gold each"}
    form = form_of(
        posted(request),
        kind=PickField("Kind", kinds, initial="pips"),
        amount=NumberField("How many", 1, MAX_BONUS, initial=1),
        aim=aim_field(),
        item=PickField("On", [*by_name(carried), (None, "A new item")], menu=True, initial=next(iter(carried), None)),
        name=NameField("The new item's name", required=False),
    )

    def do(act: Act, data: dict[str, Any]) -> None:
        act.require(data["item"] or data["name"], "Name the new item.")
        bonus = Bonus(kind=data["kind"], amount=data["amount"], aim=data["aim"])
        items.buy_bonus(act, hero, data["item"], data["name"], bonus)

    intro = f"{hero.guild.name} has {hero.guild.gold} gold."
    fields = "campaigns/dialogs/equip.html"
    return ask_then(
        request, scene, form, do, title=f"Equip {hero.name}", intro=intro, submit="Buy it", fields=fields, hero=hero
    )


@member_view
def buy_building(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = own_guild(scene, number)
    for building in scene.buildings:
        if str(building.number) == request.GET.get("building"):
            return _add_to(request, scene, guild, building)
    standing = [
        (building, f"{building.name} ({building.strength}{', only for this season' * building.temporary})")
        for building in scene.buildings
    ]
    form = form_of(
        posted(request),
        strength=NumberField(f"Strength, at {PRICES['building']} gold a point", 1),
        building=PickField("For", [(None, "A new building"), *standing], menu=True),
        name=NameField("The new building's name", required=False, placeholder="Leave it to the app"),
        kind=PickField("It is a", Building.Kind.choices, menu=True),
    )
    choice = spots_on_offer(scene)
    if choice:
        form.fields["spot"] = spot_field(choice.spots, otherwise="Leave it to the app")

    def do(act: Act, data: dict[str, Any]) -> None:
        village.buy_building(act, guild, **data)

    intro = f"{guild.name} has {guild.gold} gold. Each season, a building pays its guild 1 gold per full 5 of strength."
    shown = {"fields": "map/build.html", "choice": choice}
    return ask_then(request, scene, form, do, title="Build", intro=intro, submit="Build it", **shown)


def _add_to(request: HttpRequest, scene: Scene, guild: Guild, building: Building) -> HttpResponse:
    form = form_of(posted(request), strength=NumberField(f"Strength to add, at {PRICES['building']} gold a point", 1))
    whose = building.guild.name if building.guild else "the village"
    lasting = ", and only for this season" * building.temporary
    return ask_then(
        request,
        scene,
        form,
        lambda act, data: village.buy_building(act, guild, building, data["strength"]),
        title=building.name,
        intro=f"It stands at {building.strength}{lasting}, and belongs to {whose}. {guild.name} has {guild.gold} gold.",
        submit="Add to it",
    )

"""Items are found, bought, traded, lost, stolen and handed down. The journal remembers who held them."""

from collections.abc import Mapping
from typing import Any

from campaigns.actions.editing import edit
from campaigns.events import event
from campaigns.journal import Act, Told, Undoers, action, action_with
from campaigns.models import Era, Guild, Hero, Item
from campaigns.rules.checks import Bonus, bonus_name
from campaigns.rules.options import PRICES
from campaigns.state.scene import Scene


@action_with(undoers=Undoers.TELLER, told=Told.MEANWHILE)
def find_item(act: Act, hero: Hero, name: str, bonuses: list[Bonus]) -> Item:
    act.require_change(hero.guild)
    act.require(hero in act.scene.active_heroes, f"{hero.name} can carry nothing now.")
    item = act.create(Item, era=act.scene.era, guild=hero.guild, hero=hero, name=name, bonuses=bonuses)
    act.say("item_gained", hero=hero, item=item)
    return item


@action_with(undoers=Undoers.TELLER, told=Told.MEANWHILE)
def buy_bonus(act: Act, hero: Hero, item: Item | None, name: str, bonus: Bonus) -> None:
    """On an item that the hero carries, or else on a new one called `name`."""
    act.require_change(hero.guild)
    act.require(hero in act.scene.active_heroes, f"{hero.name} can carry nothing now.")
    act.require(bonus["amount"] > 0, "Buy at least one pip or die.")
    act.require(item is None or item in act.scene.items_of(hero), f"{hero.name} does not carry that.")
    price = PRICES[bonus["kind"]] * bonus["amount"]
    act.pay(hero.guild, price)
    item = item or find_item(act, hero, name, [])
    act.change(item, bonuses=[*item.bonuses, bonus])
    act.say("bonus_bought", guild=hero.guild, price=price, item=item, bonus=bonus_name(bonus))


@action_with(undoers=Undoers.TELLER, renames=True)
def edit_item(act: Act, item: Item, changes: Mapping[str, Any]) -> None:
    _require_item(act, item)
    edit(act, item, changes)


@action_with(undoers=Undoers.TELLER, recalled=True, told=Told.MEANWHILE)
def move_item(act: Act, item: Item, to: Hero | Guild, *, stolen: bool = False) -> None:
    """Its own guild gives it away. Taking another guild's needs the storyteller."""
    _require_item(act, item)
    hero, guild = (to, to.guild) if isinstance(to, Hero) else (None, to)
    act.require_present(guild)
    act.require(hero is None or hero in act.scene.active_heroes, f"{to.name} can carry nothing now.")
    act.require(item.lost or (item.hero, item.guild) != (hero, guild), f"{to.name} already has it.")
    if item.lost:
        act.say("item_found", taker=to, item=item)
    else:
        act.say("item_stolen" if stolen else "item_given", holder=item.hero or item.guild, item=item, taker=to)
    act.change(item, hero=hero, guild=guild, lost=False, heirloom=item.heirloom and guild == item.guild)


@action_with(undoers=Undoers.TELLER, recalled=True, told=Told.MEANWHILE)
def lose_item(act: Act, item: Item, *, stolen: bool = False) -> None:
    _require_item(act, item)
    act.require(not item.lost, f"{item.name} is already lost.")
    act.change(item, lost=True, heirloom=False)
    act.say("item_vanished" if stolen else "item_lost", item=item, holder=item.hero or item.guild)


def heirlooms_of(scene: Scene, guild: Guild) -> list[Item]:
    """The items that the guild will hand down from this era, or else has had handed down to it."""
    own = [item for item in scene.items if item.guild == guild]
    if scene.era.stage == Era.Stage.ENDING:
        return [item for item in own if item.heirloom]
    return [item for item in own if item.number < scene.era.number]


def heirlooms_on_offer(scene: Scene, guild: Guild) -> list[Item]:
    """A guild that chose none before the era closed can still choose until the next era's first deal."""
    if scene.era.stage == Era.Stage.ENDING:
        return [item for item in scene.items if item.guild == guild and not item.lost]
    if scene.era.stage != Era.Stage.GATHERING or guild.number in _have_inherited(scene):
        return []
    left = scene.rows(Item).filter(era__ordinal=scene.era.ordinal - 1, guild=guild, lost=False, gone=False)
    return [scene.adopt(item) for item in left]


def _have_inherited(scene: Scene) -> set[int]:
    """By who held each heirloom as the last era closed, since it may have been given away."""
    handed_down = {item.number for item in scene.items}
    last = scene.rows(Era).filter(ordinal=scene.era.ordinal - 1).first()
    return {item["guild"] for item in last.closing["items"] if item["number"] in handed_down} if last else set()


@action
def choose_heirloom(act: Act, guild: Guild, item: Item | None, second: Item | None = None) -> None:
    """The first guild of the era keeps a `second`."""
    act.require_change(guild)
    era, own = act.scene.era, heirlooms_on_offer(act.scene, guild)
    act.require(own or era.stage == Era.Stage.ENDING, "Heirlooms are chosen when the era ends.")
    chosen = list(dict.fromkeys(filter(None, (item, second))))
    act.require(all(one in own for one in chosen), f"{guild.name} does not hold that.")
    act.require(len(chosen) < 2 or era.first_id == guild.id, "Only the first guild of the era keeps two heirlooms.")
    act.rely(era.number, "stage")
    if era.stage == Era.Stage.ENDING:
        for other in own:
            act.change(other, heirloom=other in chosen)
        if chosen:
            act.tell(event("heirloom_chosen", guild=guild, item=one) for one in chosen)
        else:
            act.say("heirloom_declined", guild=guild)
    elif item:
        act.change(item, era=era, hero=None)
        act.say("handed_down", items=[item])


def _require_item(act: Act, item: Item) -> None:
    act.permit(act.scene.may_change(item.guild), f"{item.guild.name} is not your guild.")
    act.require(item in act.scene.items, f"{item.name} belongs to the past.")

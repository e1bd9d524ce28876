"""The lie of the land, where things stand, and a map of the group's own with its pins."""

from collections.abc import Iterable

from campaigns.journal import Act, Undoers, action_with
from campaigns.map.spots import free_spots
from campaigns.models import Building, Era, Guild, Hero, Lore, Pin, Threat
from campaigns.pictures import store
from campaigns.pictures.preparing import Prepared
from campaigns.state import almanac
from campaigns.state.map import Sited, land_as_stored, map_today, name_on_map, pins_by_subject, sort_of
from campaigns.state.scene import Scene
from campaigns.state.visibility import can_see

on_the_map = action_with(undoers=Undoers.TELLER, housekeeping=True, searched=False, in_lives=False, rewrites=False)
by_the_gm = action_with(undoers=Undoers.GM, housekeeping=True, searched=False, in_lives=False, rewrites=False)


def may_place(scene: Scene, subject: Sited) -> bool:
    """The storyteller and the GM place anything that they can see, and others what is theirs."""
    if not can_see(scene.me, subject):
        return False
    match subject:
        case Guild():
            return scene.may_change(subject)
        case Building() | Hero() if subject.guild_id:
            return scene.may_tell or subject.guild_id in {guild.id for guild in scene.my_guilds}
        case Era():
            return scene.may_tell or subject.first_id in {guild.id for guild in scene.my_guilds}
        case Lore():
            return scene.may_tell or almanac.is_keeper(scene, subject)
    return scene.may_tell or getattr(subject, "secret", False)


def pin_of(scene: Scene, subject: Sited) -> Pin | None:
    return pins_by_subject(scene.visible(Pin).filter(subject=subject.number)).get(subject.number)


@by_the_gm
def lay_the_land(act: Act, seed: int, features: Iterable[str]) -> None:
    act.require_gm()
    land = land_as_stored(seed, features)
    if land != act.scene.campaign.land:
        act.change(act.scene.campaign, land=land)
        act.say("land_laid")


@on_the_map
def move_on_map(act: Act, subject: Sited, spot: int) -> None:
    _require_placer(act, subject)
    if spot != subject.spot:
        require_free(act, spot)
        act.change(subject, spot=spot)
        act.say("moved_on_map", subject=_named(subject))


def require_free(act: Act, spot: int | None) -> None:
    if spot is None:
        return
    free = free_spots(map_today(act.scene.seen_by(None)), most=None)
    act.require(spot in {one.number for one in free}, "Something else stands there now. Choose another spot.")


@by_the_gm
def use_own_map(act: Act, picture: Prepared | None) -> None:
    """The pins stay for the next map, which is often a newer drawing of the same one."""
    act.require_gm()
    campaign = act.scene.campaign
    if picture:
        width, height = picture.dimensions
        act.change(campaign, own_map={"picture": store.keep(campaign, picture), "width": width, "height": height})
        act.say("map_brought")
    elif campaign.own_map:
        act.change(campaign, own_map=None)
        act.say("map_put_away")


@on_the_map
def pin_on_map(act: Act, subject: Sited, x: int, y: int, *, secret: bool = False) -> None:
    """A secret pin is never made public. A new one replaces it, so that nobody learns where it used to be."""
    _require_placer(act, subject)
    act.require(act.scene.campaign.own_map, "The village has no map of its own to put pins in.")
    pin = pin_of(act.scene, subject)
    act.require(not (pin and secret and not pin.secret), "Its pin is not a secret. Take that pin out first.")
    if pin and pin.secret and not secret:
        act.change(pin, gone=True)
        pin = act.scene.rows(Pin).filter(subject=subject.number, secret=False, gone=False).last()
    if pin:
        act.change(pin, x=x, y=y)
    else:
        pin = act.create(Pin, author=act.me, secret=secret, subject=subject.number, x=x, y=y)
    if secret:
        act.conceal_like(pin)
    act.say("pinned_on_map", subject=_named(subject))


@on_the_map
def unpin_from_map(act: Act, subject: Sited) -> None:
    _require_placer(act, subject)
    if pin := pin_of(act.scene, subject):
        act.change(pin, gone=True)
        if pin.secret:
            act.conceal_like(pin)
        act.say("unpinned_from_map", subject=_named(subject))


def _named(subject: Sited) -> dict[str, object]:
    return {"number": subject.number, "name": name_on_map(subject)}


def _require_placer(act: Act, subject: Sited) -> None:
    act.require_sight(subject)
    act.permit(may_place(act.scene, subject), f"{name_on_map(subject)} is not yours to move.")
    act.require(sort_of(subject) or (isinstance(subject, Lore) and not subject.gone), "That is no longer there.")
    act.rely(subject.number)
    if isinstance(subject, Threat | Lore):
        act.conceal_like(subject)

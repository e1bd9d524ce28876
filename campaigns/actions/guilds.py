"""Guilds, who runs them, and their gold."""

from collections.abc import Mapping
from random import Random
from typing import Any

from campaigns.actions import heroes, seating
from campaigns.actions.editing import edit
from campaigns.events.wording import distinct, namesake
from campaigns.journal import Act, Told, Undoers, action, action_with
from campaigns.models import Guild, Member
from campaigns.models.guilds import COLOURS, EMBLEMS
from campaigns.rules.options import MAX_GUILDS
from campaigns.state.scene import Scene


def unused_crest(scene: Scene) -> dict[str, str]:
    return {
        field: min(choices, key=[getattr(guild, field) for guild in scene.guilds].count)
        for field, choices in (("emblem", EMBLEMS), ("colour", COLOURS))
    }


@action_with(recalled=True, turning_point=True)
def found_guild(act: Act, /, name: str, *, mine: bool = True, suggest: Random | None = None, **looks: str) -> Guild:
    """The GM may prepare one for someone to claim. With `suggest`, it starts with three suggested heroes."""
    act.permit(mine or act.scene.is_gm, "Only the GM can prepare a guild for someone else.")
    _require_room(act)
    name = distinct(name, [*act.scene.guilds, *act.scene.rows(Guild).filter(ghost=False)])
    guild = act.create(Guild, name=name, runner=act.me if mine else None, **{**unused_crest(act.scene), **looks})
    seating.find_seat(act, guild)
    act.say("guild_founded" if mine else "guild_prepared", guild=guild)
    if suggest:
        heroes.suggest_heroes_for(act, guild, suggest)
    act.make_final("A guild can be renamed, and the GM can send it away.")
    return guild


def may_claim(scene: Scene, guild: Guild) -> bool:
    has_one = any(other.runner == scene.me for other in scene.guilds)
    return guild.runner is None and not (has_one and scene.season)


@action
def claim_guild(act: Act, guild: Guild) -> None:
    act.require(guild.runner is None, f"Someone else has just claimed {guild.name}.")
    act.require(may_claim(act.scene, guild), "That would show you its cards. Ask the GM to give it to you.")
    _give(act, guild, act.me)
    act.say("guild_claimed", guild=guild)


@action
def set_runner(act: Act, guild: Guild, runner: Member | None) -> None:
    act.require_gm()
    act.require(runner is None or not runner.removed, "Choose someone who is still in the group.")
    _give(act, guild, runner)
    if runner:
        act.say("runner_set", guild=guild, member=runner)
    else:
        act.say("runner_cleared", guild=guild)


@action
def stand_in(act: Act, guild: Guild) -> None:
    act.require_gm()
    _play_as(act, guild, stand_in=act.me, bot=False)
    act.say("stood_in", guild=guild)


@action
def seat_bot(act: Act, guild: Guild) -> None:
    act.permit(act.scene.is_gm or guild.runner == act.me, "Only the GM can seat a bot for someone else.")
    _play_as(act, guild, stand_in=None, bot=guild.runner is not None)
    act.say("bot_seated", guild=guild, member=act.scene.keeper(guild))


@action
def hand_back(act: Act, guild: Guild) -> None:
    act.permit(act.scene.is_gm or act.me in (guild.runner, guild.stand_in), f"{guild.name} is not your guild.")
    _play_as(act, guild, stand_in=None, bot=False)
    if guild.runner:
        act.say("seat_returned", member=guild.runner, guild=guild)
    else:
        act.say("seat_returned_to_bot", guild=guild)


@action_with(undoers=Undoers.GM, told=Told.MEANWHILE, turning_point=True)
def send_away(act: Act, guild: Guild) -> None:
    act.require_gm()
    act.require_present(guild)
    act.require_between_seasons("A guild can leave only between hands. Until then, seat a bot for it.")
    seating.give_up_seat(act, guild)
    act.change(guild, gone=True)
    act.say("guild_left", guild=guild)


@action_with(undoers=Undoers.GM, told=Told.MEANWHILE, turning_point=True)
def bring_back(act: Act, guild: Guild) -> None:
    act.require_gm()
    act.require(guild.gone and not guild.ghost, f"{guild.name} has not left.")
    _require_room(act)
    act.change(guild, gone=False, stand_in=None)
    seating.find_seat(act, guild)
    act.say("guild_returned", guild=guild)


@action_with(turning_point=True, renames=True)
def edit_guild(act: Act, guild: Guild, changes: Mapping[str, Any]) -> None:
    act.permit(act.scene.runs(guild) or act.scene.is_gm, f"{guild.name} is not your guild.")
    twin = namesake(changes.get("name", ""), (other for other in act.scene.guilds if other != guild))
    act.require(not twin, f"Another guild is already called {changes.get('name')}.")
    edit(act, guild, changes)
    seating.refill_tables(act)


@action_with(undoers=Undoers.TELLER, told=Told.MEANWHILE)
def change_gold(act: Act, guild: Guild, amount: int, reason: str = "") -> None:
    act.require_change(guild)
    amount = max(amount, -guild.gold)
    act.require(amount, f"That would leave {guild.name} with the same {guild.gold} gold.")
    act.add(guild, "gold", amount)
    if reason:
        act.say("gold_gained_for" if amount > 0 else "gold_lost_for", guild=guild, amount=abs(amount), reason=reason)
    else:
        act.say("gold_gained" if amount > 0 else "gold_lost", guild=guild, amount=abs(amount))


@action_with(undoers=Undoers.TELLER, told=Told.MEANWHILE)
def give_gold(act: Act, giver: Guild, taker: Guild, amount: int) -> None:
    act.require_change(giver)
    act.require(giver != taker and amount > 0, "Choose another guild, and at least 1 gold.")
    act.require_present(taker)
    act.pay(giver, amount)
    act.add(taker, "gold", amount)
    act.say("gold_given", guild=giver, amount=amount, other_guild=taker)


def _require_room(act: Act) -> None:
    founded = sum(not guild.ghost for guild in act.scene.guilds)
    act.require(founded < MAX_GUILDS, f"The limit is {MAX_GUILDS} guilds in a village.")


def _give(act: Act, guild: Guild, runner: Member | None) -> None:
    if guild.ghost and runner:
        _require_room(act)
        act.change(guild, temperament=guild.temperament and "selfish", steered=False)  # as for any player's bot
    _play_as(act, guild, runner=runner, stand_in=None, bot=False, ghost=guild.ghost and runner is None)


def _play_as(act: Act, guild: Guild, **fields: Any) -> None:
    act.require_present(guild)
    act.change(guild, **fields)
    seating.refill_tables(act)
    act.make_final(seating.SEATS_ARE_LIVE)

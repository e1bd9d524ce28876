"""Giving a picture to a hero, a guild, an item or an entry of the almanac."""

from campaigns.actions import almanac
from campaigns.actions.editing import public_changes
from campaigns.journal import Act, Undoers, action_with
from campaigns.models import Guild, Hero, Lore
from campaigns.pictures import store
from campaigns.pictures.preparing import Prepared
from campaigns.pictures.store import Pictured
from campaigns.state.asides import as_written


def require_painter(act: Act, subject: Pictured) -> None:
    if isinstance(subject, Lore):
        almanac.require_editor(act, subject)
    else:
        guild = subject if isinstance(subject, Guild) else subject.guild
        act.permit(act.scene.may_change(guild), f"{guild.name} is not your guild.")


@action_with(undoers=Undoers.TELLER, housekeeping=True, searched=False, in_lives=False)
def set_picture(act: Act, subject: Pictured, picture: Prepared | None) -> None:
    require_painter(act, subject)
    digest = store.keep(act.scene.campaign, picture) if picture else ""
    if digest != subject.picture:
        act.change(subject, picture=digest)
        act.say("picture_set" if digest else "picture_removed", subject=subject)


@action_with(undoers=Undoers.TELLER, housekeeping=True, searched=False, in_lives=False)
def add_picture_to_text(act: Act, lore: Lore, picture: Prepared) -> None:
    require_painter(act, lore)
    text = as_written(act.scene, lore.number, "text", lore.text)
    text = f"{text}\n\n![](picture:{store.keep(act.scene.campaign, picture)})".strip()
    almanac.require_room(act, text)
    act.change(lore, **public_changes(act, lore, {"text": text}))
    act.say("picture_set", subject=lore)


@action_with(undoers=Undoers.TELLER, housekeeping=True, searched=False, in_lives=False)
def draw_again(act: Act, hero: Hero) -> None:
    require_painter(act, hero)
    act.change(hero, sitting=hero.sitting + 1, picture="")
    act.say("portrait_drawn", hero=hero)

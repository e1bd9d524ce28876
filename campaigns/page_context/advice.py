"""The one sentence that tells a player what to do next, with the rule that they need for it and no other."""

from typing import NamedTuple

from campaigns.actions import survival
from campaigns.actions.eras import Lack
from campaigns.editions import edition_of
from campaigns.editions.troubles import trouble_kind
from campaigns.events.wording import mid_sentence, names
from campaigns.models import Deed, Guild, Motion, Season, Threat
from campaigns.state import council, deeds, legends
from campaigns.state.fame import would_keep_an_ace
from campaigns.state.scene import Scene

WHAT_CARDS_DO = {
    "wrecker": "Spades strengthen the building that will be hit.",
    "monsters": "Spades raise walls that soak up the blow, and clubs give a hero more dice.",
    "collector": "Clubs weaken a collector, and diamonds and hearts shelter your gold.",
    "sickness": "Hearts, diamonds and clubs all lessen a sickness, and spades hold it in check.",
}


class Advice(NamedTuple):
    words: str
    place: str
    """The id of the part of the Play page where it can be followed."""


def advice_for(scene: Scene) -> Advice | None:
    assert scene.season is not None
    if scene.season.stage == Season.Stage.COUNCIL:
        is_mine_to_put = scene.is_storyteller and council.council_at(scene, Motion.Stage.CHOOSING)
        return Advice("Tell the opening, then put one motion to the council.", "council") if is_mine_to_put else None
    guilds = [guild for guild in scene.my_guilds if not guild.acts_alone]
    return next(filter(None, (_advice_to(scene, guild) for guild in guilds)), None) or _advice_when_done(scene)


def advice_at_the_end(scene: Scene, unfinished: dict[Lack, list[Guild]]) -> Advice | None:
    """The first thing that the viewer has still to do before the era closes, in the order of the page."""
    mine = {lack: next((g for g in guilds if g.runner == scene.me), None) for lack, guilds in unfinished.items()}
    if scene.era.first and scene.adopt(scene.era.first).runner == scene.me and not scene.era.name:
        return Advice("name the era", "naming")
    if guild := mine.get(Lack.LEGEND):
        return Advice("choose a deed for a legend", f"pick-legend-{guild.number}")
    if guild := mine.get(Lack.TALE):
        legend = next(one for one in legends.untold(scene) if one.teller == guild)
        return Advice("tell your neighbour's tale", f"tell-{legend.number}")
    if guild := mine.get(Lack.MEMORIALS):
        return Advice("remember your heroes", f"legacy-{guild.number}")
    if guild := mine.get(Lack.HEIRLOOM):
        return Advice("hand down an heirloom", f"legacy-{guild.number}")
    return None


def _advice_to(scene: Scene, guild: Guild) -> Advice | None:
    cards = scene.cards_held(guild)
    if deed := next((d for d in scene.deeds if d.guild == guild and d.stage != Deed.Stage.DONE), None):
        return Advice(_about_the_deed(deed), f"deed-{deed.number}")
    if cards and survival.needs_a_stranger(scene, guild):
        words = "You have no hero to send. Give up any card, and a stranger joins your guild."
        return Advice(words, f"stranger-{guild.number}")
    if deeds.can_go_for_free(scene, guild):
        worst = max(scene.standing_threats, key=lambda threat: threat.strength, default=None)
        if worst and _is_likelier_to_kill(scene, guild, worst):
            warning = f"A hero who went against {mid_sentence(worst.name)} now would be likelier to die than to win."
            if cards:
                return Advice(f"{warning} Spend cards first.{_what_cards_do(scene)}", f"hand-{guild.number}")
            return Advice(f"{warning} Get a helper, or let others wear it down first.", "dangers")
        task = f"Send a hero against {mid_sentence(worst.name)}" if worst else "Send a hero after the goal"
        return Advice(f"{task}. Your guild has one deed a season.", "dangers")
    return Advice(_about_the_cards(scene, guild), f"hand-{guild.number}") if cards else None


def _is_likelier_to_kill(scene: Scene, guild: Guild, threat: Threat) -> bool:
    best = [deeds.prospects(scene, hero, threat)[0].odds for hero in deeds.free_heroes(scene, guild)]
    return all(odds and odds.death > odds.success for odds in best)


def _what_cards_do(scene: Scene) -> str:
    assert scene.season is not None
    kind = trouble_kind(scene.season)
    return f" {WHAT_CARDS_DO[kind]}" if kind != "wrecker" or scene.buildings else ""


def _about_the_deed(deed: Deed) -> str:
    match deed.stage:
        case Deed.Stage.PRICE:
            return f"{deed.hero.name} did it, but only just, so there is a price. Pick one."
        case Deed.Stage.FATE:
            return f"{deed.hero.name} missed badly, and dies unless you give up a card."
    return "Roll when you are ready." if deed.help else "Roll, or get a helper first: a helper adds a die."


def _about_the_cards(scene: Scene, guild: Guild) -> str:
    if scene.standing_threats:
        deed_too = " Or give up any card for a deed." if deeds.free_heroes(scene, guild) else ""
        return f"Spend your cards.{_what_cards_do(scene)}{deed_too}"
    if would_keep_an_ace(scene, guild):
        return (
            "The village is safe. Cards do not keep, except one Ace: leave it unspent, and it is your Ace in the hole."
        )
    return "The village is safe. Spend the cards that you have left, as they do not keep."


def _advice_when_done(scene: Scene) -> Advice | None:
    if not scene.may_tell:
        words = "You have done what you can. Others may still ask for your heroes' help."
        return Advice(words, "happenings") if scene.my_guilds else None
    ghosts = [guild for guild in scene.guilds if guild.acts_alone and edition_of(scene).can_still_act(scene, guild)]
    if ghosts and scene.campaign.ghosts_due:
        return Advice(f"Give {names(ghosts)} a moment to act.", "happenings")
    return Advice("When everyone has had their say, end the season.", "telling")

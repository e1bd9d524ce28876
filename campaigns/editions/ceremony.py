"""Ambitions are handed out as an era goes on. At its end they turn over, and its deeds become legends."""

from random import Random

from campaigns.editions import epilogues, renown
from campaigns.editions.troubles import ends_the_saga
from campaigns.events import event
from campaigns.journal import Act
from campaigns.journal.values import as_stored
from campaigns.models import Ambition, Deed, Guild, Legend, Season
from campaigns.rules import ambitions, fame, sagas
from campaigns.rules.deeds import Grade
from campaigns.rules.options import AMBITIONS, COUNCIL
from campaigns.state import legends, measures
from campaigns.state.fame import renown_of
from campaigns.state.scene import Scene
from companion.models import NAME_LIMIT

MONUMENTS = ("stone", "pillar", "cairn", "column", "obelisk")


def offer_ambitions(act: Act, season: Season, rng: Random) -> None:
    """To each guild that has none yet this era."""
    scene = act.scene
    if scene.option(AMBITIONS) == "off" or scene.is_first_season:
        return
    left_out = ambitions.OF_THE_COUNCIL if scene.option(COUNCIL) == "off" else ()
    wishes = [wish for wish in ambitions.AMBITIONS.values() if wish.measure not in left_out]
    provided = {ambition.guild_id for ambition in scene.of_era(Ambition)}
    for guild in scene.guilds:
        if guild.id not in provided:
            offered = as_stored(rng.sample(wishes, ambitions.ON_OFFER))
            act.create(Ambition, era=scene.era, guild=guild, season=season, offered=offered, wording=offered[0])


def honour(act: Act) -> None:
    """Nobody is first of an era in which the village was abandoned."""
    scene, era = act.scene, act.scene.era
    act.change(era, honoured=True)
    act.say("era_honoured")
    _turn_over_ambitions(act)
    winners = [guild for guild in scene.guilds if guild.number in era.winners]
    for guild in winners:
        renown.award(act, guild, fame.FOR_CINCH, event("for_cinch"))
    if scene.guilds and not era.abandoned:
        points = {guild: renown_of(scene, guild) for guild in scene.guilds}
        first = fame.first_of(points, winners, {guild: guild.gold for guild in scene.guilds})
        monument = MONUMENTS[(era.ordinal - 1) % len(MONUMENTS)]
        act.change(era, first=first, monument=f"The {monument} of {first.name}"[:NAME_LIMIT])
        act.say("first_of_the_era", guild=first, points=points[first])
        if first.acts_alone and not era.name:
            act.change(era, name=names_for(scene, first)[0])
    for guild in scene.guilds:
        if guild.acts_alone:
            _legend_by_default(act, guild)
    if ends_the_saga(scene):
        epilogues.end_the_saga(act)


def _turn_over_ambitions(act: Act) -> None:
    held = [ambition for ambition in act.scene.of_era(Ambition) if not ambition.guild.gone]
    for ambition in held:
        act.change(ambition, shown=True, met=measures.is_met(act.scene, ambition.wish, ambition.guild))
        act.say("ambition_met" if ambition.met else "ambition_missed", guild=ambition.guild, title=ambition.wish.title)
        if ambition.met:
            renown.award(act, ambition.guild, fame.FOR_AN_AMBITION, event("for_ambition"))


def names_for(scene: Scene, first: Guild) -> list[str]:
    """Suggestions for the era, from the first guild's best deed."""
    won = [d for d in legends.deeds_of(scene, guild=first, season__era=scene.era) if d.threat and d.grade != Grade.MISS]
    facts = {"guild": sagas.mid_sentence(first.name)}
    facts |= {"foe": legends.foe_of(won[0]), "hero": won[0].hero.name} if won else {}
    return [pattern.format(facts[fact])[:NAME_LIMIT] for fact, pattern in sagas.ERA_NAMES.items() if fact in facts]


def bind(act: Act, guild: Guild, deed: Deed, card: str) -> Legend:
    """A ghost on the left tells its tale at once."""
    scene, teller = act.scene, legends.on_the_left(act.scene, guild)
    fields = {"deed": deed, "card": card, "teller": teller}
    if legend := legends.legend_of(scene, guild):
        act.change(legend, **fields)
    else:
        legend = act.create(Legend, era=scene.era, guild=guild, **fields)
    if teller.acts_alone:
        act.change(legend, tale=legends.fresh_tale(scene, deed))
    act.say("legend_picked", guild=guild, hero=deed.hero, cards=[card])
    return legend


def _legend_by_default(act: Act, guild: Guild) -> None:
    deeds = legends.deeds_of(act.scene, guild=guild, season__era=act.scene.era)
    cards = legends.cards_to_bind(act.scene, guild)
    if deeds and cards and not legends.legend_of(act.scene, guild):
        bind(act, guild, deeds[0], Random(deeds[0].number).choice(cards))


def finish(act: Act) -> None:
    """As the era closes, whatever was left undone is done for those who left it."""
    scene = act.scene
    if not scene.era.honoured:
        honour(act)
    for guild in scene.guilds:
        _legend_by_default(act, guild)
        if (legend := legends.legend_of(scene, guild)) and not legend.tale:
            act.change(legend, tale=legends.fresh_tale(scene, legend.deed))

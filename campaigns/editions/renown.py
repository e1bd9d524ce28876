"""Giving renown, with its cause."""

from collections.abc import Iterator

from campaigns.card_effects.footprint import Footprint
from campaigns.events import Event, event
from campaigns.journal import Act
from campaigns.models import Building, Deed, Guild, Renown, Season, Threat
from campaigns.rules import fame
from campaigns.state.fame import causes_of
from campaigns.state.scene import Scene


def award(act: Act, guild: Guild, points: int, cause: Event) -> list[Event]:
    """Returns what there is to say about it."""
    act.create(Renown, era=act.scene.era, season=act.scene.latest_season, guild=guild, points=points, cause=cause)
    return announced(act.scene, guild, points)


def announced(scene: Scene, guild: Guild, points: int) -> list[Event]:
    kind = "renown_gained" if points > 0 else "renown_lost"
    return [] if scene.is_first_season else [event(kind, guild=guild, points=abs(points))]


def for_deed(footprint: Footprint, deed: Deed) -> Iterator[Event]:
    """One that succeeded. A guild earns nothing from a threat that it brought."""
    threat, helper, earned = deed.threat, deed.agreed_helper, {}
    if deed.goal:
        earned[""] = deed.guild, fame.FOR_A_GOAL, event("for_goal", hero=deed.hero, goal=deed.goal)
    elif threat:
        cause = event("for_threat", hero=deed.hero, threat=threat)
        earned[""] = deed.guild, fame.for_a_threat(threat.began_at), cause
        if helper and helper.guild != deed.guild:
            earned["HELP"] = helper.guild, fame.FOR_HELPING, event("for_help", hero=helper, threat=threat)
    scene = footprint.act.scene
    for key, (guild, points, cause) in earned.items():
        if not (threat and threat.brought_by_id == guild.id):
            footprint.bring(Renown, key, era=scene.era, season=deed.season, guild=guild, points=points, cause=cause)
            yield from announced(scene, guild, points)


def for_season(act: Act, season: Season) -> None:
    """For telling it, for the danger that the village was equal to, and for building."""
    scene = act.scene
    assert season.storyteller is not None
    teller = scene.adopt(season.storyteller)
    earned = [(teller, fame.FOR_TELLING, event("for_telling", date=season.date))]
    earned += [(teller, 1, event("for_danger", threat=threat)) for threat in _laid_and_overcome(scene)]
    for guild in scene.guilds:
        if building := _notable_building(scene, guild):
            earned.append((guild, fame.FOR_BUILDING, event("for_building", building=building)))
    for guild, points, cause in earned:
        if award(act, guild, points, cause):
            act.say("renown_gained_for", guild=guild, points=points, cause=cause)


def _laid_and_overcome(scene: Scene) -> list[Threat]:
    told = (play for play in scene.plays if play.by_storyteller)
    laid = {number for play in told for key, number in play.made.items() if key.startswith("threat")}
    return [threat for threat in scene.threats if threat.number in laid and not threat.standing][: fame.MOST_FOR_DANGER]


def _notable_building(scene: Scene, guild: Guild) -> Building | None:
    """One that was raised this era, and has not yet earned its renown."""
    counted = {one.cause["building"]["number"] for one in causes_of(scene, guild) if "building" in one.cause}
    raised = (b for b in scene.buildings if b.guild_id == guild.id and b.id > scene.era.id and not b.temporary)
    return next((b for b in raised if b.strength >= fame.NOTABLE_BUILDING and b.number not in counted), None)


def settle_favour(act: Act, debtor: Guild, creditor: Guild, *, kept: bool) -> None:
    """One that was called in is gone, whether or not it was honoured."""
    owes = list(debtor.owes)
    owes.remove(creditor.number)
    act.change(debtor, owes=owes)
    act.say("favour_repaid" if kept else "favour_refused", guild=debtor, other_guild=creditor)
    if not kept:
        award(act, debtor, fame.FOR_A_BROKEN_FAVOUR, event("for_broken_favour", other_guild=creditor))
        act.say("renown_lost", guild=debtor, points=-fame.FOR_A_BROKEN_FAVOUR)

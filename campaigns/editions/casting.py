"""Whom a motion's terms mean, in the village as it stands."""

from collections.abc import Callable

from campaigns.models import Building, Deed, Guild, Hero, Season
from campaigns.rules import clauses
from campaigns.rules.clauses import Terms, Who
from campaigns.state.fame import renown_of
from campaigns.state.scene import Scene

Cast = dict[str, list[int]]
"""The numbers of the guilds that each `Who` means, and of the "threat" and the "building"."""


def cast_for(scene: Scene, terms: Terms) -> Cast:
    cast: Cast = {}
    for clause in terms.clauses:
        for who in filter(None, (getattr(clause, "who", None), getattr(clause, "to", None))):
            cast[who.value] = [guild.number for guild in guilds_meant(scene, who)]
        if isinstance(clause, clauses.Weaken | clauses.BuyOff):
            cast["threat"] = [t.number for t in sorted(scene.standing_threats, key=lambda t: -t.strength)[:1]]
        elif isinstance(clause, clauses.Rebuild):
            cast["building"] = [building.number for building in _strongest_building(scene)]
    return cast


def guilds_meant(scene: Scene, who: Who) -> list[Guild]:
    era, guilds = scene.era, scene.guilds
    match who:
        case Who.TELLER:
            return [guild for guild in guilds if scene.season and guild.id == scene.season.storyteller_id]
        case Who.RICHEST | Who.POOREST:
            return _alone_at_the_top(guilds, lambda guild: guild.gold * (1 if who == Who.RICHEST else -1))
        case Who.FAMOUS | Who.UNSUNG:
            return _alone_at_the_top(guilds, lambda guild: renown_of(scene, guild) * (1 if who == Who.FAMOUS else -1))
        case Who.LANDLORD:
            return [building.guild for building in _strongest_building(scene) if building.guild]
        case Who.LEADERS | Who.TRAILERS:
            return [] if era.score_0 == era.score_1 else scene.side((era.score_1 > era.score_0) == (who == Who.LEADERS))
        case Who.DOERS | Who.IDLERS:
            return _last_season(scene, did_a_deed=who == Who.DOERS)
        case Who.BEREAVED:
            return [g for g in guilds if any(h.guild_id == g.id and h.fate == Hero.Fate.DEAD for h in scene.heroes)]
    return guilds


def _alone_at_the_top(guilds: list[Guild], measure: Callable[[Guild], int]) -> list[Guild]:
    most = max(map(measure, guilds))
    top = [guild for guild in guilds if measure(guild) == most]
    return top if len(top) == 1 else []


def _strongest_building(scene: Scene) -> list[Building]:
    owned = [b for b in scene.buildings if b.guild in scene.guilds and b.strength and not b.temporary]
    return sorted(owned, key=lambda building: -building.strength)[:1]


def _last_season(scene: Scene, *, did_a_deed: bool) -> list[Guild]:
    """Its storyteller had no deed to do, and a guild that has come since had no chance of one."""
    season = scene.season
    last = season and scene.rows(Season).filter(era=scene.era, ordinal=season.ordinal - 1).first()
    if not last:
        return []
    doers = set(scene.since(Deed, last.number).filter(season=last, roll__isnull=False).values_list("guild", flat=True))
    if did_a_deed:
        return [guild for guild in scene.guilds if guild.id in doers]
    return [guild for guild in scene.guilds if guild.id not in {*doers, last.storyteller_id} and guild.id < last.id]

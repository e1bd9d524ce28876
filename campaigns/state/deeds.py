"""Who can still go on a deed this season, which way, and at what odds."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from campaigns.models import Deed, Goal, Guild, Hero, Season, Threat
from campaigns.rules import deeds, troubles
from campaigns.rules.checks import ATTRIBUTES, Pool
from campaigns.rules.deeds import Odds, Way
from campaigns.state.dangers import Danger, dangers, target_of
from campaigns.state.laws import by_law
from campaigns.state.pools import Attempt, bonuses_of, circumstances_met, pool_of
from campaigns.state.scene import Scene


def ways_of(danger: Danger) -> list[Way]:
    return danger.ways or troubles.USUAL_WAYS[danger.kind if isinstance(danger, Threat) else "goal"]["ways"]


def attribute_of(hero: Hero, using: str) -> str:
    """A skill that the hero has lost since counts as their best attribute."""
    skills = {skill["name"]: skill["attribute"] for skill in hero.skills}
    return using if using in ATTRIBUTES else skills.get(using, hero.best_attribute)


@dataclass(frozen=True)
class Prospect:
    """One way for one hero to go. Against a rival, there is no target until they roll."""

    hero: Hero
    using: str
    against: Danger | Hero
    pool: Pool
    target: int | None
    by_law: str = ""
    """What laws did to the target."""

    @property
    def attribute(self) -> str:
        return attribute_of(self.hero, self.using)

    @property
    def way(self) -> Way | None:
        ways = [] if isinstance(self.against, Hero) else ways_of(self.against)
        return next((way for way in ways if way["attribute"] == self.attribute), None)

    @property
    def odds(self) -> Odds | None:
        if self.target is None:
            return None
        threat = self.against if isinstance(self.against, Threat) else None
        return deeds.odds(self.pool, self.target, dangerous=bool(threat), deadly=bool(threat and threat.deadly))

    @property
    def terms(self) -> str:
        """What a page shows, and sends back with the roll."""
        return f"{self.pool} for {self.target}" if self.target else str(self.pool)


def prospects(scene: Scene, hero: Hero, against: Danger | Hero, ticked: Collection[str] = ()) -> list[Prospect]:
    """With each skill and attribute, the likeliest first."""
    bonuses, counted = bonuses_of(scene, hero), [*ticked, *circumstances_met(scene, hero, against)]
    found = []
    for using in [*(skill["name"] for skill in hero.skills), *ATTRIBUTES]:
        pool, attribute = pool_of(scene, Attempt(hero, using, counted), bonuses), attribute_of(hero, using)
        if isinstance(against, Hero):
            found.append(Prospect(hero, using, against, pool, None))
        else:
            target = by_law(scene, attribute, deeds.target_for(target_of(against), attribute, ways_of(against)))
            found.append(Prospect(hero, using, against, pool, max(1, target.value), target.note))
    return sorted(found, key=lambda one: (one.target or 0) - one.pool.dice * 3.5 - one.pool.pips)


def prospect_of(scene: Scene, deed: Deed, *, helped: bool) -> Prospect:
    every = {one.using: one for one in prospects(scene, deed.hero, deed.against, deed.circumstances)}
    chosen = every.get(deed.using) or every[attribute_of(deed.hero, deed.using)]
    return replace(chosen, pool=Pool(chosen.pool.dice + helped, chosen.pool.pips))


def on_deeds(scene: Scene) -> set[int]:
    """The numbers of the heroes who have gone on a deed this season, or helped with one."""
    return {hero.number for deed in scene.deeds for hero in (deed.hero, deed.agreed_helper) if hero}


def free_heroes(scene: Scene, guild: Guild) -> list[Hero]:
    busy = on_deeds(scene)
    return [hero for hero in scene.heroes_of(guild) if not hero.tied and hero.number not in busy]


def open_deed_against(scene: Scene, against: Danger) -> Deed | None:
    return next((deed for deed in scene.deeds if deed.stage == Deed.Stage.OPEN and deed.against == against), None)


def open_dangers(scene: Scene) -> list[Danger]:
    """Those that a deed can be begun against now."""
    if scene.season is None or scene.season.stage != Season.Stage.STORY:
        return []
    return [danger for danger in dangers(scene) if not open_deed_against(scene, danger)]


def has_free_deed(scene: Scene, guild: Guild) -> bool:
    used = any(deed.guild_id == guild.id and not deed.card for deed in scene.deeds)
    return not used and not scene.tells_with(guild)


def can_go_for_free(scene: Scene, guild: Guild) -> bool:
    return bool(has_free_deed(scene, guild) and dangers(scene) and free_heroes(scene, guild))


def can_go(scene: Scene, guild: Guild) -> bool:
    """Whether the viewer can send one of the guild's heroes, for nothing or for a card."""
    affordable = (scene.runs(guild) and has_free_deed(scene, guild)) or scene.hand_of(guild)
    return bool(affordable and free_heroes(scene, guild))


def still_stands(scene: Scene, deed: Deed) -> bool:
    """Whether an open deed can be rolled. A card may have dealt with its threat, or with its hero."""
    able = [hero for hero in scene.active_heroes if not hero.tied]
    against = deed.against
    there = against in (dangers(scene) if isinstance(against, Threat | Goal) else scene.active_heroes)
    return there and deed.hero in able

"""A guild sheet, worked out for a page."""

from dataclasses import dataclass

from campaigns.actions.rolls import have_acted
from campaigns.models import Guild, Hero, Item
from campaigns.rules import checks
from campaigns.rules.options import BUDGET
from campaigns.state.pools import Attempt, bonuses_of, circumstances_met, circumstances_of, pool_of
from campaigns.state.scene import Scene
from games import dice
from games.engine.wording import counted


@dataclass(frozen=True)
class Way:
    """An attribute or a skill, ready to roll."""

    using: str
    name: str
    detail: str
    pool: checks.Pool
    chance: float | None


@dataclass(frozen=True)
class HeroSheet:
    hero: Hero
    attributes: list[Way]
    skills: list[Way]
    items: list[Item]
    circumstances: list[str]
    """Those that the roller may tick."""
    counted: list[str]
    """Those that count by themselves against the threat in question."""
    conditions: list[tuple[str, str]]
    off_budget: str


def conditions_of(hero: Hero, acted: set[int]) -> list[tuple[str, str]]:
    """Each with its tone: good, bad or neither."""
    possible = [
        (hero.sick, "Sick", "bad"),
        (hero.hurt, "Hurt", "bad"),
        (hero.tied, "Tied up", "bad"),
        (hero.bonus_dice, "+" + counted(hero.bonus_dice, "die", "dice"), "good"),
        (hero.plague_proof, "Plague-proof", "good"),
        *((True, scar, "scar") for scar in hero.scar_names),
        (hero.temporary, "For the season", ""),
        (hero.number in acted, "Has acted", ""),
    ]
    return [(name, tone) for applies, name, tone in possible if applies]


def chance_of(pool: checks.Pool, target: int) -> float | None:
    """None for a pool that is too large to work out, or even to roll."""
    try:
        return dice.chance_at_least(str(pool), target)
    except dice.DiceError:
        return None


def hero_sheets(scene: Scene, guild: Guild, target: int, against: object = None) -> list[HeroSheet]:
    acted, goals = have_acted(scene), {goal.id: goal for goal in scene.goals}
    for hero in scene.heroes_of(guild):
        if hero.goal_id in goals:
            hero.goal = goals[hero.goal_id]  # or each would fetch its own
    return [_hero_sheet(scene, hero, target, acted, against) for hero in scene.heroes_of(guild)]


def _hero_sheet(scene: Scene, hero: Hero, target: int, acted: set[int], against: object) -> HeroSheet:
    met = circumstances_met(scene, hero, against)
    bonuses = bonuses_of(scene, hero)
    budget = int(scene.option(BUDGET)) + sum(grown in checks.ATTRIBUTES for grown in hero.growth)

    def way(using: str, name: str, detail: object) -> Way:
        pool = pool_of(scene, Attempt(hero, using, met), bonuses)
        return Way(using, name, str(detail), pool, chance_of(pool, target))

    return HeroSheet(
        hero,
        [way(attribute, attribute.title(), score) for attribute, score in hero.scores.items()],
        [way(skill["name"], skill["name"], skill["attribute"].title()) for skill in hero.skills],
        scene.items_of(hero),
        [aim for aim in circumstances_of(scene, hero) if aim not in met],
        met,
        conditions_of(hero, acted),
        "" if hero.points == budget or hero.temporary else f"{hero.points} of {budget} points",
    )


def vault_of(scene: Scene, guild: Guild) -> list[Item]:
    """The guild's items that no hero of its carries."""
    own = [item for item in scene.items if item.guild_id == guild.id]
    return [item for item in own if item.lost or item.hero is None or not item.hero.active]

"""Which dice a hero rolls, with everything that they carry and suffer from."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from campaigns.events.wording import names
from campaigns.models import Hero, Threat
from campaigns.rules import checks
from campaigns.rules.lives import MASTERY
from campaigns.rules.options import SKILL_DIE
from campaigns.state.scene import Scene
from companion.refusals import Refusal


@dataclass(frozen=True)
class Attempt:
    """A hero, with an attribute's name or a skill's."""

    hero: Hero
    using: str
    circumstances: Collection[str] = ()
    helpers: Sequence[Hero] = ()

    @property
    def title(self) -> str:
        using = self.using.title() if self.using in checks.ATTRIBUTES else self.using
        return f"{self.hero.name}: {using}" + (f", helped by {names(self.helpers)}" if self.helpers else "")


def bonuses_of(scene: Scene, hero: Hero) -> list[checks.Bonus]:
    return [bonus for item in scene.items_of(hero) for bonus in item.bonuses]


def circumstances_of(scene: Scene, hero: Hero) -> list[str]:
    """What a hero's roller may tick. A bonus to someone else's skill is none of these: it waits for that skill."""
    aims = [bonus["aim"] for bonus in bonuses_of(scene, hero)]
    aims = checks.circumstances(aims, (skill for anyone in scene.heroes for skill in anyone.skills))
    has_heirloom = any(item.number < scene.era.number for item in scene.items_of(hero))
    if aims and has_heirloom:
        of_any_era = scene.rows(Hero).order_by().values_list("skills", flat=True).distinct()
        aims = checks.circumstances(aims, chain.from_iterable(of_any_era))
    return aims


def circumstances_met(scene: Scene, hero: Hero, against: object) -> list[str]:
    """Those that count without being ticked, because they name the threat that is being faced."""
    if not isinstance(against, Threat):
        return []
    return [aim for aim in circumstances_of(scene, hero) if checks.names_foe(aim, f"{against.name} {against.kind}")]


def facing(scene: Scene, attempt: Attempt, against: object) -> Attempt:
    return replace(attempt, circumstances=[*attempt.circumstances, *circumstances_met(scene, attempt.hero, against)])


def pool_of(scene: Scene, attempt: Attempt, bonuses: list[checks.Bonus] | None = None) -> checks.Pool:
    hero = attempt.hero
    bonuses = bonuses_of(scene, hero) if bonuses is None else bonuses
    is_skill = attempt.using not in checks.ATTRIBUTES
    attribute = (
        {skill["name"]: skill["attribute"] for skill in hero.skills}.get(attempt.using) if is_skill else attempt.using
    )
    if attribute is None:
        raise Refusal(f"{hero.name} has no skill called “{attempt.using}”.")
    ticked = set(attempt.circumstances) & set(circumstances_of(scene, hero)) if attempt.circumstances else ()
    extra = hero.bonus_dice + len(attempt.helpers) + (is_skill and scene.option(SKILL_DIE) == "one")
    aims = [attribute, attempt.using, *ticked]
    if is_skill and attempt.using in hero.growth:
        bonuses = [*bonuses, checks.Bonus(kind="pips", amount=MASTERY, aim=attempt.using)]
    return checks.pool_for(getattr(hero, attribute), aims, bonuses, extra_dice=extra, ailing=hero.ailing)

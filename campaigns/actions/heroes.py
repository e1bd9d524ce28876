"""Heroes come, change and go."""

from collections.abc import Mapping
from random import Random
from typing import Any

from campaigns.actions.editing import edit, public_changes
from campaigns.journal import Act, Told, Undoers, action_with
from campaigns.models import Goal, Guild, Hero, Item
from campaigns.rules import lives
from campaigns.rules.checks import Bonus, Skill
from campaigns.rules.ideas import HeroIdea
from campaigns.rules.options import PRICES, STARTING_HEROES
from campaigns.state.legends import forebears, unfinished_business
from campaigns.state.scene import Scene

ENDINGS = {
    Hero.Fate.ACTIVE: "hero_returned",
    Hero.Fate.RETIRED: "hero_retired",
    Hero.Fate.DEAD: "hero_died",
    Hero.Fate.DEPARTED: "hero_left",
}


def suggested_sheet(scene: Scene, idea: HeroIdea, forebear: Hero | None = None) -> dict[str, Any]:
    """An heir has one of their forebear's skills, and their unfinished business."""
    drive = lives.drive_idea(Random(idea.name), [hero.drive for hero in scene.heroes])
    sheet = {"name": idea.name, "occupation": idea.occupation, "skills": idea.skills, "drive": drive, **idea.attributes}
    if forebear:
        inherited = [skill for skill in forebear.skills[:1] if skill["name"] not in (s["name"] for s in idea.skills)]
        skills = [*inherited, *idea.skills][: len(idea.skills)]
        sheet |= {"heir_of": forebear, "skills": skills, "drive": unfinished_business(scene, forebear)}
    return sheet


def suggested_hero(act: Act, guild: Guild, rng: Random) -> Hero:
    """A guild's first of an era is an heir."""
    scene, idea = act.scene, act.scene.hero_idea(rng)
    is_first = not any(hero.guild_id == guild.id for hero in scene.heroes)
    forebear = next(iter(forebears(scene, guild)), None) if is_first else None
    return _create(act, guild, suggested_sheet(scene, idea, forebear), idea.item, [idea.bonus])


def suggest_heroes_for(act: Act, guild: Guild, rng: Random) -> list[Hero]:
    return [suggested_hero(act, guild, rng) for _ in range(STARTING_HEROES - len(act.scene.heroes_of(guild)))]


@action_with(undoers=Undoers.TELLER, recalled=True, rewrites=False, told=Told.MEANWHILE)
def buy_suggested_hero(act: Act, guild: Guild, rng: Random) -> None:
    act.require_change(guild)
    act.pay(guild, PRICES["hero"])
    act.say("hero_bought", hero=suggested_hero(act, guild, rng), guild=guild, price=PRICES["hero"])


@action_with(undoers=Undoers.TELLER, searched=False, rewrites=False)
def suggest_heroes(act: Act, guild: Guild, rng: Random) -> None:
    act.require_change(guild)
    made = suggest_heroes_for(act, guild, rng)
    act.require(made, f"{guild.name} already has {STARTING_HEROES} heroes.")
    act.say("heroes_joined", heroes=made, guild=guild)


@action_with(undoers=Undoers.TELLER, recalled=True, rewrites=False, told=Told.MEANWHILE)
def recruit(
    act: Act,
    guild: Guild,
    sheet: Mapping[str, Any],
    item: str = "",
    bonuses: list[Bonus] | None = None,
    price: str = "",
) -> Hero:
    """`price` is "hero" or "hire" from the price list, or empty for a hero whom the story brings."""
    act.require_change(guild)
    forebear = sheet.get("heir_of")
    act.require(not forebear or forebear in forebears(act.scene, guild), "That hero already has an heir.")
    act.pay(guild, PRICES[price] if price else 0)
    hero = _create(act, guild, {**sheet, "temporary": price == "hire"}, item, bonuses or [])
    if price:
        act.say("hero_hired" if price == "hire" else "hero_bought", hero=hero, guild=guild, price=PRICES[price])
    else:
        act.say("heroes_joined", heroes=[hero], guild=guild)
    if forebear:
        act.say("heir_came", hero=hero, other_hero=forebear)
    return hero


@action_with(undoers=Undoers.TELLER, renames=True)
def edit_hero(act: Act, hero: Hero, changes: Mapping[str, Any]) -> None:
    _require_hero(act, hero)
    before = [skill["name"] for skill in hero.skills]
    edit(act, hero, changes)
    after = [skill["name"] for skill in hero.skills]
    dropped, gained = [name for name in before if name not in after], [name for name in after if name not in before]
    for old, new in zip(dropped, gained, strict=False):
        _follow_skill(act, hero, old, new)


def _follow_skill(act: Act, hero: Hero, old: str, new: str) -> None:
    """Bonuses to a renamed skill keep to it: the hero's own, and those in the vault if nobody else has the skill."""
    act.change(hero, growth=[new if name == old else name for name in hero.growth])
    shared = any(skill["name"].casefold() == old.casefold() for other in act.scene.heroes for skill in other.skills)
    for item in act.scene.items:
        if item.hero == hero or (item.hero is None and item.guild == hero.guild and not shared):
            bonuses = [{**b, "aim": new} if b["aim"].casefold() == old.casefold() else b for b in item.bonuses]
            act.change(item, bonuses=bonuses)


def skills_to_master(hero: Hero) -> list[Skill]:
    """Those that they have, and a new one that suits them."""
    ideas = [Skill(name=name, attribute=hero.best_attribute) for name in lives.SKILLS[hero.best_attribute]]
    known = {skill["name"].casefold() for skill in hero.skills}
    new = [skill for skill in Random(hero.number).sample(ideas, len(ideas)) if skill["name"].casefold() not in known]
    return [skill for skill in [*hero.skills, *new[:1]] if skill["name"] not in hero.growth]


def attributes_to_raise(hero: Hero) -> list[str]:
    return [attribute for attribute, score in hero.scores.items() if score < lives.HIGHEST_BY_GROWTH]


@action_with(undoers=Undoers.TELLER, recalled=True, told=Told.MEANWHILE)
def grow(act: Act, hero: Hero, choice: str) -> None:
    """After every third deed. `choice` names an attribute to raise, or a skill to master."""
    _require_hero(act, hero)
    act.require(hero.may_grow, f"{hero.name} grows after every third deed.")
    act.rely(hero.number, "deeds")
    skill = next((skill for skill in skills_to_master(hero) if skill["name"] == choice), None)
    act.require(skill or choice in attributes_to_raise(hero), "Choose one of those on offer.")
    act.change(hero, growth=[*hero.growth, choice])
    if skill:
        act.change(hero, skills=hero.skills if skill in hero.skills else [*hero.skills, skill])
        act.say("hero_mastered", hero=hero, skill=choice)
    else:
        act.add(hero, choice, 1)
        act.say("hero_grew", hero=hero, attribute=choice.title(), score=getattr(hero, choice))


@action_with(undoers=Undoers.TELLER, recalled=True, told=Told.MEANWHILE)
def set_fate(act: Act, hero: Hero, fate: Hero.Fate) -> None:
    _require_hero(act, hero)
    act.require(fate in ENDINGS, "Only a card makes a hero arrive after the season.")
    act.require(hero.fate != fate, f"{hero.name} is already {hero.get_fate_display().lower()}.")
    act.say(ENDINGS[fate], hero=hero, guild=hero.guild)
    meet_fate(act, hero, fate)


def meet_fate(act: Act, hero: Hero, fate: Hero.Fate) -> None:
    act.change(hero, fate=fate, goal=None)
    if act.scene.is_fallen(hero.guild):
        act.say("guild_fell", guild=hero.guild)


@action_with(undoers=Undoers.TELLER, told=Told.MEANWHILE)
def buy_cure(act: Act, payer: Guild, hero: Hero) -> None:
    act.require_change(payer)
    act.require(hero in act.scene.active_heroes and hero.ailing, f"{hero.name} needs no cure.")
    act.pay(payer, PRICES["cure"])
    act.change(hero, sick=False, hurt=0)
    act.say("cure_bought", guild=payer, price=PRICES["cure"], hero=hero)


@action_with(undoers=Undoers.TELLER)
def send_on_goal(act: Act, hero: Hero, goal: Goal | None) -> None:
    _require_hero(act, hero)
    act.require(goal is None or goal.status == Goal.Status.OPEN, "That goal is no longer open.")
    act.require(goal is None or (hero.active and not hero.tied), f"{hero.name} is not free to go.")
    act.require(goal != hero.goal, f"{hero.name} is already {'on the way' if goal else 'at home'}.")
    if hero.goal:
        act.rely(hero.goal.number, "status")
    act.change(hero, goal=goal)
    if goal:
        act.say("hero_set_out", hero=hero, goal=goal)
    else:
        act.say("hero_came_home", hero=hero)


@action_with(undoers=Undoers.TELLER, searched=False)
def immortalise(act: Act, hero: Hero, changes: Mapping[str, str]) -> None:
    act.permit(act.scene.may_change(hero.guild), f"{hero.guild.name} is not your guild.")
    act.require_open(hero.era)
    if changes := public_changes(act, hero, changes):
        act.change(hero, **changes)
        if memorial := hero.get_memorial_kind_display().lower():
            act.say("hero_remembered_with", hero=hero, guild=hero.guild, memorial=memorial)
        else:
            act.say("hero_remembered", hero=hero, guild=hero.guild)


def _require_hero(act: Act, hero: Hero) -> None:
    act.require_change(hero.guild)
    act.require(hero in act.scene.heroes, f"{hero.name} belongs to the past.")


def _create(act: Act, guild: Guild, sheet: Mapping[str, Any], item: str, bonuses: list[Bonus]) -> Hero:
    hero = act.create(Hero, era=act.scene.era, guild=guild, **sheet)
    if item:
        act.create(Item, era=act.scene.era, guild=guild, hero=hero, name=item, bonuses=bonuses)
    return hero

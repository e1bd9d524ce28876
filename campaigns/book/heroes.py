"""The roll of heroes, their legends, and the lines of their heirs."""

from collections import defaultdict
from collections.abc import Iterator

from campaigns.book.prose import Prose
from campaigns.book.seasons import Data, card
from campaigns.chronicle.legends import ToldLegend
from campaigns.chronicle.narration.voice import in_passing
from campaigns.chronicle.telling import Telling
from campaigns.models import Deed, Era, Hero
from campaigns.models.numbering import number_of
from campaigns.state.deed_lines import is_suggested
from campaigns.state.legends import ending_of
from campaigns.state.scene import Scene
from games.engine.wording import joined

FATES: dict[str, tuple[str, str]] = {
    Hero.Fate.DEAD: ("Died", "Died"),
    Hero.Fate.RETIRED: ("Retired", "Retired"),
    Hero.Fate.DEPARTED: ("Left", "Left the village"),
}
"""How `Chapter.fates` lists each, and how the roll says it."""
ENDINGS = {"won": "overcame {}", "lost": "stood in vain against {}", "died": "fell to {}"}


def roll_of_heroes(telling: Telling, prose: Prose) -> list[Data]:
    by_guild: dict[int, list[Data]] = defaultdict(list)
    for hero in telling.heroes.values():
        by_guild[number_of(hero.guild_id)].append(
            {
                **likeness(hero, prose),
                "about": " ".join(filter(None, [_trade(hero), _deeds(hero, telling), _fate(hero, telling)])),
                "drive": hero.drive,
                "memorial_kind": hero.get_memorial_kind_display() if hero.memorial_kind else None,
                "memorial": prose.typed(hero.memorial, hero.number),
            }
        )
    guilds = ((telling.guilds[number], heroes) for number, heroes in sorted(by_guild.items()))
    return [{"name": guild["name"], "crest": prose.plates.crest(guild), "heroes": heroes} for guild, heroes in guilds]


def likeness(hero: Hero, prose: Prose) -> Data:
    return {
        "name": prose.name(hero.number, hero.name),
        "epithet": hero.epithet,
        "portrait": prose.plates.portrait(hero),
        "died": hero.fate == Hero.Fate.DEAD,
    }


def legend(told: ToldLegend, telling: Telling, prose: Prose) -> Data:
    one, deed = told.legend, told.deed
    return {
        **likeness(deed.hero, prose),
        "card": card(one.card),
        "source": f"{telling.guilds[number_of(one.guild_id)]['name']} · {deed.season.date_name}",
        "teller": telling.guilds[number_of(one.teller_id)]["name"],
        "tale": prose.typed(one.tale, one.number),
        "truth": _truth(deed),
        "line": [] if is_suggested(deed) else prose.typed(deed.line, deed.number),
    }


def _truth(deed: Deed) -> str:
    verb, what = _did(deed)
    helper = f" {deed.agreed_helper.name} helped." if deed.agreed_helper else ""
    against = deed.roll and (deed.roll.target or deed.roll.rival_total)
    dice = f" The dice came to {deed.total}, against {against}." if against else ""
    return f"{deed.hero.name} {verb.format(what)}.{helper}{dice}"


def _did(deed: Deed) -> tuple[str, str]:
    if deed.goal:
        return "saw {} done" if ending_of(deed) == "won" else "failed at {}", f"“{deed.goal.name}”"
    return ENDINGS[ending_of(deed)], in_passing(deed.against.name)


def family_trees(scene: Scene, eras: list[Era], prose: Prose) -> list[Data]:
    """A hero has one heir at most, so each family is a line. A book has those that reach its eras, and no further."""
    rows = scene.rows(Hero).filter(gone=False, era__lte=eras[-1].id)
    heroes = {hero.id: hero for hero in rows}
    with_heirs = {hero.heir_of_id for hero in heroes.values()}
    youngest = [hero for hero in heroes.values() if hero.heir_of_id in heroes and hero.id not in with_heirs]
    register = prose.index.register
    return [
        {
            "guild": in_passing(register.things[number_of(last.guild_id)].name_at(last.number)),
            "line": [
                {**likeness(hero, prose), "trade": hero.occupation, "when": register.moments.of(hero.number).when}
                for hero in reversed(list(_with_forebears(last, heroes)))
            ],
        }
        for last in sorted(youngest, key=lambda hero: hero.guild_id)
        if last.era_id >= eras[0].id
    ]


def _with_forebears(hero: Hero, heroes: dict[int, Hero]) -> Iterator[Hero]:
    yield hero
    # A forebear has the lower number, unless an archive was tampered with.
    while hero.heir_of_id in heroes and hero.heir_of_id < hero.id:
        hero = heroes[hero.heir_of_id]
        yield hero


def _trade(hero: Hero) -> str:
    return f"{hero.occupation[:1].upper()}{hero.occupation[1:]}." if hero.occupation else ""


def _deeds(hero: Hero, telling: Telling) -> str:
    done: dict[str, dict[str, None]] = defaultdict(dict)
    for deed in (deed for chapter in telling.chapters for deed in chapter.deeds if deed.grade):
        if hero in (deed.hero, deed.agreed_helper):
            verb, what = _did(deed) if hero == deed.hero else ("helped {}", deed.hero.name)
            done[verb][what] = None
    sentences = (verb.capitalize().format(joined(things)) for verb, things in done.items())
    return " ".join(f"{sentence.removesuffix('.')}." for sentence in sentences)


def _fate(hero: Hero, telling: Telling) -> str:
    if hero.temporary and hero.fate != Hero.Fate.DEAD:
        return "Came for one season."
    listed, words = FATES.get(hero.fate, ("", ""))
    seasons = [one.season for one in telling.chapters if one.season and hero in one.fates.get(listed, ())]
    if seasons:
        return f"{words} in the {seasons[-1].date_name.lower()}."
    if hero.fate in (Hero.Fate.DEAD, Hero.Fate.DEPARTED):
        return f"{words}."
    return "Lived out the era." if telling.is_over else f"{words or 'Still living'}."

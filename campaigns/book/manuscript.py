"""All that a book says, as the plain data that layout/book.typ reads."""

from collections.abc import Callable
from pathlib import Path

from campaigns.book import heroes, seasons
from campaigns.book.index import Index
from campaigns.book.laws import laws
from campaigns.book.plates import Plates
from campaigns.book.prose import Node, Prose
from campaigns.book.seasons import Data
from campaigns.chronicle.chapters import Listed
from campaigns.chronicle.honours import wanted
from campaigns.chronicle.maps import maps_of_eras
from campaigns.chronicle.names import Register
from campaigns.chronicle.narration.voice import in_passing
from campaigns.chronicle.telling import TOPICS, House, Telling, years_of
from campaigns.models import Account, Era, Lore
from campaigns.state.scene import Scene

Progress = Callable[[int, int], None]
"""Is told how many eras are written, and how many there are."""


def manuscript(scene: Scene, ordinals: range, folder: Path, *, every_secret: bool, progress: Progress) -> Data:
    """Of the eras with these ordinals. Its drawings and pictures are saved in `folder`."""
    eras = _eras_begun(scene, ordinals)
    is_whole = len(ordinals) == scene.era.ordinal
    register = Register(scene, every_secret=every_secret)
    prose = Prose(Index(register, of_many_eras=len(eras) > 1), Plates(scene, folder))
    maps = maps_of_eras(scene, eras, every_secret=every_secret)
    parts: list[Data] = []
    dates: list[int | None] = []
    earlier = None
    for one in eras:
        progress(len(parts), len(eras))
        telling = Telling(scene, one, every_secret=every_secret)
        if earlier:
            telling.follow(earlier)
        before, after = maps[one.number]
        drawn = {"map_before": prose.plates.map(before), "map_after": prose.plates.map(after)}
        parts.append(_era(telling, prose) | drawn)
        dates += [chapter.season.date for chapter in telling.chapters if chapter.season]
        earlier = telling
    progress(len(eras), len(eras))
    secrets = scene.rows(Lore).filter(gone=False, secret=True) if every_secret and scene.era.ordinal in ordinals else ()
    return {
        "title": telling.village if is_whole else eras[0].title if len(eras) == 1 else span_named(ordinals),
        "kicker": "The chronicle of" if is_whole else f"From the chronicle of {telling.village}",
        "village": telling.village,
        "years": years_of(eras[0], dates),
        "crests": [house["crest"] for house in parts[-1]["houses"]],
        "has_secrets": every_secret,
        "eras": parts,
        "laws": laws(scene, eras, prose),
        "families": heroes.family_trees(scene, eras, prose),
        "secret_entries": [_entry({**vars(lore), "number": lore.number}, prose) for lore in secrets],
        "index": prose.index.entries(),  # last, when every name has been printed
    }


def span_named(ordinals: range) -> str:
    return f"Eras {ordinals[0]} to {ordinals[-1]}"


def _eras_begun(scene: Scene, ordinals: range) -> list[Era]:
    """An era that is still gathering has nothing to tell, unless it is the only one."""
    eras = list(scene.rows(Era).filter(ordinal__range=(ordinals[0], ordinals[-1])))
    return [era for era in eras if era.stage != Era.Stage.GATHERING] or eras


def _era(telling: Telling, prose: Prose) -> Data:
    era, honours = telling.era, telling.honours
    return {
        "title": era.title,
        "ordinal": era.ordinal if era.name else None,
        "years": telling.years if telling.is_over else f"{telling.years}, and still being told",
        "is_over": telling.is_over,
        "answers": _answers(telling.answers, era, prose),
        "years_between": _accounts(honours.years_between, prose),
        "landmarks": [_in_passing(one, prose) for one in telling.landmarks if one["strength"]],
        "houses": [_house(house, telling, prose) for house in telling.houses],
        "prologue": {"passages": seasons.passages(telling.prologue, prose), "sums": seasons.sums(telling.prologue)},
        "seasons": [seasons.season(chapter, prose) for chapter in telling.chapters],
        "outcome": telling.outcome if telling.is_over else None,
        "standings": [
            {"name": guild["name"], "crest": prose.plates.crest(guild), "renown": renown, "ambition": wanted(ambition)}
            for guild, renown, ambition in honours.standings
        ],
        "heirlooms": [_heirloom(item, guild, prose) for item, guild in telling.heirlooms],
        "learned": _answers(telling.learned, era, prose),
        "legends": [heroes.legend(told, telling, prose) for told in honours.legends],
        "roll": heroes.roll_of_heroes(telling, prose),
        "entries": [_entry(lore, prose) for lore in telling.lore],
        "verdict": honours.verdict
        and {"title": f"{telling.village} became {honours.verdict.name}", "words": honours.verdict.words},
        "epilogues": _accounts(honours.epilogues, prose),
    }


def _house(house: House, telling: Telling, prose: Prose) -> Data:
    guild = house.guild
    return {
        "name": guild["name"],
        "master": in_passing(guild["master"]),
        "crest": prose.plates.crest(guild),
        "picture": prose.plates.picture(guild.get("picture", "")),
        "heroes": [
            {
                "name": prose.name(hero["number"], hero["name"]),
                "portrait": prose.plates.portrait(telling.heroes[hero["number"]]),
                "trade": hero["occupation"],
                "items": [item["name"] for item in items],
            }
            for hero, items in house.heroes
            if hero["number"] in telling.heroes
        ],
    }


def _answers(answers: dict[str, str], era: Era, prose: Prose) -> list[Data]:
    return [{"topic": TOPICS[question], "text": prose.typed(text, era.number)} for question, text in answers.items()]


def _accounts(accounts: list[tuple[Listed, Account]], prose: Prose) -> list[Data]:
    return [
        {"guild": guild["name"], "prompt": account.prompt, "text": prose.typed(account.text, account.number)}
        for guild, account in accounts
        if account.text or account.kind == Account.Kind.EPILOGUE
    ]


def _entry(lore: Listed, prose: Prose) -> Data:
    return {
        "name": prose.name(lore["number"], lore["name"]),
        "picture": prose.plates.picture(lore.get("picture", "")),
        "text": prose.typed(lore["text"], lore["number"]),
    }


def _heirloom(item: Listed, guild: Listed, prose: Prose) -> Node:
    return [_in_passing(item, prose), ", by ", in_passing(guild["name"])]


def _in_passing(thing: Listed, prose: Prose) -> Node:
    return prose.name(thing["number"], in_passing(thing["name"]))

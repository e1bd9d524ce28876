"""One era as the chronicle tells it, in a fixed number of queries.

Guilds, buildings, items and the village outlive an era, so they are read from its censuses and never from their rows.
"""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import F, Q

from campaigns.chronicle import charts
from campaigns.chronicle.chapters import Chapter, Listed, full_stop
from campaigns.chronicle.honours import honours_of
from campaigns.chronicle.moments import standing_entries, told_seasons
from campaigns.chronicle.narration.passages import Narrator
from campaigns.chronicle.narration.voice import in_passing
from campaigns.journal.census import census
from campaigns.models import Deed, Era, Goal, Hero, Motion, Note, Play, Roll
from campaigns.models.numbering import number_of
from campaigns.rules import calendar
from campaigns.rules.ideas import QUESTIONS
from campaigns.state.scene import Scene
from games.cinch.house_rules import TARGET
from games.cinch.seats import TEAMS
from games.engine.wording import joined

LANDMARKS = 12
TOPICS = {
    "surroundings": "The land",
    "resources": "Its means",
    "world": "The world beyond",
    "living": "Its living",
    "notables": "Its people",
    "dangers": "Its dangers",
}


@dataclass
class House:
    """A guild as an era opened."""

    guild: Listed
    heroes: list[tuple[Listed, list[Listed]]]
    """Each with their items."""


class Telling:
    def __init__(self, scene: Scene, era: Era, *, every_secret: bool = False) -> None:
        self.era = era
        self.closing: dict[str, Any] = era.closing or census(scene)
        self.opening: dict[str, Any] = era.opening or self.closing
        self.guilds = {guild["number"]: guild for guild in self.closing["guilds"]}
        self.heroes = {hero.number: hero for hero in scene.rows(Hero).filter(era=era, gone=False)}
        self.answers = _answers(self.opening)
        self.learned = {
            question: text for question, text in _answers(self.closing).items() if text != self.answers.get(question)
        }
        self.lore: list[Listed] = self.closing["lore"]
        self.prologue, *self.chapters = self._chapters(scene, every_secret)
        self.race = self._race(self.closing.get("target", int(TARGET.default)))
        self.fortunes = self._fortunes()
        self.hearths = self._hearths()
        self.honours = honours_of(scene, era, self.guilds)
        legends = {code: told.deed.hero for code, told in self.honours.borne.items()}
        narrator = Narrator(self.heroes, self.guilds, legends, era.ordinal)
        for chapter in (self.prologue, *self.chapters):
            narrator.tell(chapter)

    def follow(self, earlier: "Telling") -> None:
        """In a book, leave out what the era before has just said."""
        said = _answers(earlier.closing)
        self.answers = {question: text for question, text in self.answers.items() if text != said.get(question)}
        told = {_as_told(lore) for lore in earlier.closing["lore"]}
        self.lore = [lore for lore in self.lore if _as_told(lore) not in told]

    @property
    def village(self) -> str:
        return str(self.closing["village"]["name"])

    @property
    def years(self) -> str:
        return years_of(self.era, [chapter.season.date for chapter in self.chapters if chapter.season])

    @property
    def is_over(self) -> bool:
        return self.era.stage in (Era.Stage.ENDING, Era.Stage.CLOSED)

    @property
    def houses(self) -> list[House]:
        items = [item for item in self.opening["items"] if not item["lost"]]
        heroes = [(hero, [item for item in items if item["hero"] == hero["number"]]) for hero in self.opening["heroes"]]
        return [
            House(guild, [(hero, held) for hero, held in heroes if hero["guild"] == guild["number"]])
            for guild in self.opening["guilds"]
            if not guild["gone"]
        ]

    @property
    def landmarks(self) -> list[Listed]:
        """The strongest buildings at the opening. An old village has hundreds."""
        return sorted(self.opening["buildings"], key=lambda building: -building["strength"])[:LANDMARKS]

    @property
    def lesser_buildings(self) -> int:
        return max(0, len(self.opening["buildings"]) - LANDMARKS)

    @property
    def winners(self) -> list[Listed]:
        return [self.guilds[number] for number in self.era.winners]

    @property
    def victors(self) -> list[Listed]:
        return [self.guilds[number] for number in self.era.victors]

    @property
    def outcome(self) -> str:
        """Who was first of the era, if anyone was, and then how the game of Cinch ended."""
        if not self.era.first_id:
            return self.verdict
        guild, monument = self.victors[0]["name"], in_passing(self.era.monument)
        first = f"{guild} was first of the era, and raised a monument: {monument}"
        return f"{first}{full_stop(first)} {self.verdict}"

    @property
    def verdict(self) -> str:
        """The winners' score comes first. Bidders who reach the target win even if the others are further past it."""
        if self.era.abandoned:
            return "The last hearth went out, and the village was abandoned. Nobody won the era."
        score, last = self.era.score, self.chapters[-1].season if self.chapters else None
        team = last.result.winning_team if last and last.result else None
        first, second = sorted(score, reverse=True) if team is None else (score[team], score[1 - team])
        if not self.winners:
            return f"The era ended with no winner, at {first} to {second}."
        winners = f"{joined(guild['name'] for guild in self.winners)}, at {first} to {second}"
        return f"The game of Cinch went to {winners}." if self.era.honoured else f"The era went to {winners}."

    @property
    def remembered(self) -> list[tuple[Hero, Listed]]:
        return [(hero, self.guild_of(hero)) for hero in self.heroes.values() if hero.has_memorial]

    @property
    def latecomers(self) -> list[tuple[Hero, Listed]]:
        early = {hero["number"] for house in self.houses for hero, _ in house.heroes}
        return [(hero, self.guild_of(hero)) for hero in self.heroes.values() if hero.number not in early]

    @property
    def heirlooms(self) -> list[tuple[Listed, Listed]]:
        items = self.closing["items"]
        return [(item, self.guilds[item["guild"]]) for item in items if item["heirloom"] and not item["lost"]]

    @property
    def introduced(self) -> set[int]:
        """The numbers of what has a place of its own in the era's pages."""
        items = [item for house in self.houses for _, held in house.heroes for item in held]
        listed = [*(house.guild for house in self.houses), *items, *self.landmarks, *self.lore]
        return {*self.heroes, *(one["number"] for one in listed)}

    def guild_of(self, hero: Hero) -> Listed:
        return dict(self.guilds[number_of(hero.guild_id)])

    def _chapters(self, scene: Scene, every_secret: bool) -> list[Chapter]:
        era = self.era
        seasons = [scene.adopt(season) for season in told_seasons(scene).filter(era=era)]
        tables = dict(told_seasons(scene).filter(era=era).values_list("id", F("table__key")))
        chapters = [Chapter(None, self.guilds), *(Chapter(s, self.guilds, tables.get(s.id) or "") for s in seasons)]

        def at(row_id: int) -> Chapter:
            return chapters[bisect_right(seasons, row_id, key=lambda season: season.id)]

        for goal in scene.rows(Goal).filter(season__era=era):
            at(goal.season_id).goals.append(goal)
        for play in scene.rows(Play).filter(season__era=era):
            at(play.season_id).plays.append((play, self.guilds[number_of(play.guild_id)]))
        for motion in scene.rows(Motion).filter(season__era=era, wording__isnull=False):
            at(motion.season_id).motion = motion
        deeds = scene.rows(Deed).filter(season__era=era, roll__isnull=False)
        for deed in deeds.select_related("roll", "hero", "helper", "threat", "goal", "rival"):
            at(deed.season_id).deeds.append(deed)
        rolls = scene.rows(Roll).filter(Q(pinned=True) | Roll.WITH_STAKES, era=era, secret=False)
        for roll in rolls.exclude(id__in=deeds.values("roll")):
            at(roll.season_id or roll.id).rolls.append(roll)
        for note in (scene.rows(Note) if every_secret else scene.visible(Note)).filter(era=era):
            at(note.id).notes.append(note)
        for entry in standing_entries(scene, every_secret=every_secret).filter(era=era):
            at(entry.id).entries.append(entry)
        founders = {hero["number"] for hero in self.opening["heroes"]}
        for chapter in chapters[1:]:
            chapter.count_fates(self.heroes, founders)
        return chapters

    def _after_each_season(self, number: int, field: str, value: int | None) -> Iterator[int | None]:
        """A count at the opening, and then as the journal left it at the end of each chapter."""
        yield value
        for chapter in self.chapters:
            for change in (change for entry in chapter.entries for change in entry.changes):
                if change["number"] == number:
                    value = change["after"].get(field, value)
            yield value

    @property
    def _steps(self) -> list[tuple[str, str]]:
        seasons = [chapter.season for chapter in self.chapters if chapter.season]
        return [("Start", "The opening"), *((str(season.ordinal), season.date_name) for season in seasons)]

    def _race(self, target: int) -> charts.Chart | None:
        if not self.chapters:
            return None
        sides = self.chapters[-1].sides
        lines = [(sides[team], list(self._after_each_season(self.era.number, f"score_{team}", 0))) for team in TEAMS]
        return charts.chart(f"The race to {target}", "Season", self._steps, lines, goal=target)

    def _hearths(self) -> charts.Chart | None:
        counts = [chapter.season.hearths for chapter in self.chapters if chapter.season]
        if all(count is None for count in counts):
            return None
        return charts.chart("The village’s hearths", "Season", self._steps[1:], [("Hearths", counts)])

    def _fortunes(self) -> charts.Chart | None:
        if not self.chapters:
            return None
        gold = {house.guild["number"]: house.guild["gold"] for house in self.houses}
        lines = [
            (guild["name"], list(self._after_each_season(number, "gold", gold.get(number))))
            for number, guild in self.guilds.items()
        ]
        return charts.chart("The guilds’ fortunes, in gold", "Season", self._steps, lines)


def years_of(era: Era, dates: list[int | None]) -> str:
    years = [calendar.year_of(date) for date in dates if date is not None] or [era.first_year]
    return f"Year {years[0]}" if min(years) == max(years) else f"Years {min(years)} to {max(years)}"


def _answers(listed: dict[str, Any]) -> dict[str, str]:
    return {question: listed["village"][question] for question in QUESTIONS if listed["village"][question]}


def _as_told(lore: Listed) -> tuple[object, ...]:
    return lore["number"], lore["name"], lore["text"], lore.get("picture", "")

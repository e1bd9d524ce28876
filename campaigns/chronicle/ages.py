"""The history at a glance: each era with its seasons, its winners and its heroes."""

from dataclasses import dataclass, field

from django.db.models import F

from campaigns.chronicle import charts
from campaigns.chronicle.chapters import Listed
from campaigns.chronicle.moments import told_seasons
from campaigns.chronicle.telling import years_of
from campaigns.journal.census import listed
from campaigns.models import Era, Guild, Hero, Season
from campaigns.models.numbering import number_of
from campaigns.state.scene import Scene


@dataclass
class Age:
    era: Era
    guilds: dict[int, Listed]
    """As the era closed, or as they are now."""
    seasons: list[Season] = field(default_factory=list)
    heroes: list[tuple[Hero, Listed]] = field(default_factory=list)

    @property
    def years(self) -> str:
        return years_of(self.era, [season.date for season in self.seasons])

    @property
    def victors(self) -> list[Listed]:
        return [self.guilds[number] for number in self.era.victors]

    @property
    def remembered(self) -> list[tuple[Hero, Listed]]:
        return [(hero, guild) for hero, guild in self.heroes if hero.has_memorial]

    @property
    def unsung(self) -> list[tuple[Hero, Listed]]:
        return [(hero, guild) for hero, guild in self.heroes if not hero.has_memorial]


def ages(scene: Scene, *, with_heroes: bool = False, **where: object) -> list[Age]:
    now = [listed(guild) for guild in scene.rows(Guild)]
    eras = scene.rows(Era).filter(**where).defer("opening", "closing").annotate(guilds=F("closing__guilds"))
    found = {era.id: Age(era, {guild["number"]: guild for guild in era.guilds or now}) for era in eras}
    for season in told_seasons(scene).filter(era__in=found).defer("story"):
        found[season.era_id].seasons.append(season)
    for hero in scene.rows(Hero).filter(era__in=found, gone=False) if with_heroes else ():
        found[hero.era_id].heroes.append((hero, found[hero.era_id].guilds[number_of(hero.guild_id)]))
    return list(found.values())


def fortunes(history: list[Age], only: int | None = None) -> charts.Chart | None:
    """Each guild's gold at the end of each era."""
    lines = [
        (guild["name"], [_gold(age.guilds.get(number)) for age in history])
        for number, guild in history[-1].guilds.items()
        if only in (None, number)
    ]
    steps = [(str(age.era.ordinal), age.era.title) for age in history]
    return charts.chart("Fortunes through the ages, in gold", "Era", steps, lines)


def _gold(guild: Listed | None) -> int | None:
    return None if guild is None or guild["gone"] else int(guild["gold"])


def years_of_guild(history: list[Age], number: int, heroes: list[Hero]) -> list[tuple[Age, Listed, list[Hero]]]:
    """The eras in which a guild stood in the village, the latest first, with its heroes of each."""
    eras = [(age, [hero for hero in heroes if hero.era_id == age.era.id]) for age in reversed(history)]
    return [(age, age.guilds[number], own) for age, own in eras if own or _gold(age.guilds.get(number)) is not None]

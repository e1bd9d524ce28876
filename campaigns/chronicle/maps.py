"""The map at any past season. It is found by starting from today, and taking the journal's changes back."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache, reduce
from operator import or_
from typing import Any, NamedTuple

from django.db.models import Q
from django.http import Http404

from campaigns.chronicle.moments import standing_entries, told_seasons
from campaigns.journal.values import told_fields
from campaigns.map.drawing import draw
from campaigns.map.geometry import Box
from campaigns.map.palette import Theme
from campaigns.map.village import Village
from campaigns.models import Building, Era, Guild, Hero, Lore, Pin, Record, Season, Threat
from campaigns.models.campaign import Changeable
from campaigns.models.numbering import number_of
from campaigns.pictures import store
from campaigns.state.map import land_as_stored, land_of, map_today, sight_of, village_from
from campaigns.state.records import references
from campaigns.state.scene import Scene

FOUNDING = 0
"""In place of a season's number: the village as it was when the first hand was dealt."""
SIGNS = (
    *(f'"kind": "{kind}"' for kind in ("building", "threat", "lore", "pin")),
    *(f'"{field}":' for field in ("name", "gone", "spot", "emblem", "colour", "fate", "memorial_kind")),
    *(f'"{field}":' for field in ("hearths", "own_map", "monument")),
    '"stage": "over"',
)
"""Only an entry whose changes hold one of these can matter. Both databases write JSON with this spacing."""


class Then(NamedTuple):
    season: Season | None
    """None at the founding."""
    village: Village

    @property
    def number(self) -> int:
        return self.season.number if self.season else FOUNDING


def map_svg(scene: Scene, of: Season | Era | None = None, *, at_start: bool = False, every_secret: bool = False) -> str:
    """One self-contained SVG in light colours: of today, of a season, or of an era at its end or `at_start`.

    It holds the secrets that `scene.me` may see, or with `every_secret` everyone's.
    """
    if isinstance(of, Era):
        return svg_of(scene, map_of_era(scene, of, at_start=at_start, every_secret=every_secret))
    return svg_of(scene, map_at(scene, of.number if of else None, every_secret=every_secret))


def svg_of(scene: Scene, village: Village, theme: Theme = "light", frame: Box | None = None) -> str:
    picture = store.fetch(scene.campaign, village.sheet.picture) if village.sheet else None
    if picture:
        return draw(village, picture=f"data:{picture.content_type};base64,{b64encode(picture.data).decode()}")
    # An old sheet may have made room for newer pictures.
    return drawn(replace(village, sheet=None), theme, frame)


@lru_cache(maxsize=32)
def drawn(village: Village, theme: Theme, frame: Box | None) -> str:
    """Every phone at the table asks for the same map at once."""
    return draw(village, theme=theme, frame=frame)


def map_at(scene: Scene, season: int | None, *, every_secret: bool = False) -> Village:
    if season is None:
        return map_today(scene, every_secret=every_secret)
    for number, past in _rewinding(scene, every_secret):
        if number == season:
            return past.then(number).village
    raise Http404


def maps_through_time(scene: Scene, *, every_secret: bool = False) -> list[Then]:
    """The founding, and then each season. This is much quicker than asking for them one by one."""
    return [past.then(number) for number, past in _rewinding(scene, every_secret)][::-1]


def map_of_era(scene: Scene, era: Era, *, at_start: bool = False, every_secret: bool = False) -> Village:
    """At its first deal, or as it closed. An era that has not got so far has today's map."""
    before, after = maps_of_eras(scene, [era], every_secret=every_secret)[era.number]
    return before if at_start else after


def maps_of_eras(
    scene: Scene, eras: Sequence[Era], *, every_secret: bool = False
) -> dict[int, tuple[Village, Village]]:
    """Each era's maps before and after, by its number, in one pass through the journal. Give the eras in order."""
    past, maps = Past(scene, every_secret), {}
    numbers = {ordinal: number_of(row) for ordinal, row in scene.rows(Era).values_list("ordinal", "id")}
    for era in reversed(eras):
        seasons = [season for season in past.seasons.values() if season.era_id == era.id]
        if following := numbers.get(era.ordinal + 1):
            past.go_back_to(following)
            # Its monument may have been raised by the very step that closed it.
            unclosed, past.records[era.number] = past.records[era.number], era
            after = past.village(seasons[-1].date if seasons else None)
            past.records[era.number] = unclosed
        else:
            after = map_today(scene, every_secret=every_secret)
        if seasons:
            past.go_back_to(seasons[0].number)
        maps[era.number] = (past.village(seasons[0].date) if seasons else after, after)
    return maps


def _rewinding(scene: Scene, every_secret: bool) -> Iterator[tuple[int, "Past"]]:
    """It stops at each season as that was about to be settled, while its threats and palisades still stood."""
    past = Past(scene, every_secret)
    if scene.season and scene.season.number in past.seasons:
        yield scene.season.number, past
    for change in past.steps_back_to(min(past.seasons, default=scene.campaign.last_number)):
        if change["number"] in past.seasons and change["after"].get("stage") == Season.Stage.OVER:
            yield change["number"], past
    yield FOUNDING, past


class Past:
    """Copies of the records, which are never saved."""

    def __init__(self, scene: Scene, every_secret: bool) -> None:
        self.scene, self.sees = scene, sight_of(scene, every_secret)
        self.campaign, self.moment = copy(scene.campaign), scene.campaign.last_number
        self.seasons = {season.number: season for season in told_seasons(scene).defer("story", "coming")}
        kinds = [*(scene.rows(model) for model in (Guild, Building, Threat, Pin)), scene.rows(Lore).defer("text")]
        kinds += [scene.rows(Hero).defer("note", "memorial", "skills"), scene.rows(Era).defer("opening", "closing")]
        # What has been made secret since is kept out of the past too.
        self.records: dict[int, Record] = {row.number: row for rows in kinds for row in rows if self.sees(row)}

    def steps_back_to(self, number: int) -> Iterator[dict[str, Any]]:
        """Takes back each entry since the record with that number was made, and then yields that entry's changes."""
        since = {"id__gt": self.scene.id_of(number), "id__lte": self.scene.id_of(self.moment)}
        entries = standing_entries(self.scene, every_secret=True).filter(**since)
        entries = entries.filter(reduce(or_, (Q(changes__icontains=sign) for sign in SIGNS)))
        for entry_id, changes in entries.order_by("-id").values_list("id", "changes").iterator(chunk_size=200):
            for change in changes:
                self.take_back(change)
            self.moment = number_of(entry_id)
            yield from changes
        self.moment = number

    def go_back_to(self, number: int) -> None:
        for _ in self.steps_back_to(number):
            pass

    def take_back(self, change: dict[str, Any]) -> None:
        record: Changeable | None = self.records.get(change["number"]) if change["number"] else self.campaign
        if record is None:
            return
        if change["before"] is None:
            self.records.pop(change["number"], None)
            return
        keys = {key.name for key in references(type(record))}
        for name, value in change["before"].items():
            stored = self.scene.id_of(value) if name in keys and value is not None else value
            setattr(record, told_fields(type(record))[name].attname, stored)

    def then(self, number: int) -> Then:
        season = self.seasons.get(number)
        return Then(season, self.village(season.date, season.hearths) if season else self.village(None))

    def village(self, date: int | None, hearths_left: int | None = None) -> Village:
        """The land is today's, as a change to that is a correction."""
        campaign = copy(self.campaign)
        if hearths_left is not None:
            campaign.hearths, campaign.most_hearths = hearths_left, max(campaign.hearths, campaign.most_hearths)
        land = land_of(self.scene.campaign)
        campaign.land = land_as_stored(land.seed, land.features)
        records = (record for number, record in self.records.items() if number <= self.moment)
        return village_from(campaign, records, date, self.sees)

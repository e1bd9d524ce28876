"""When things happened. Numbers are given out in order, so any record's number is also a moment in the history."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from campaigns.journal.traits import actions_where
from campaigns.models import Entry, Era, Season
from campaigns.models.numbering import number_of
from campaigns.rules import calendar
from campaigns.state.addresses import url
from campaigns.state.scene import Scene

Change = dict[str, Any]


@dataclass(frozen=True)
class Moment:
    """The start of an era, or one of its seasons."""

    number: int
    era: Era
    date: int | None = None

    @property
    def when(self) -> str:
        return f"Year {self.era.first_year}" if self.date is None else calendar.date_name(self.date)


class Moments:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.eras = {era.id: era for era in scene.rows(Era).defer("opening", "closing")}
        seasons = told_seasons(scene).values_list("id", "era", "date")
        moments = [Moment(era.number, era) for era in self.eras.values()]
        moments += [Moment(number_of(season), self.eras[era], date) for season, era, date in seasons]
        self._moments = sorted(moments, key=lambda moment: moment.number)

    def of(self, number: int) -> Moment:
        """What happens between two seasons is told with the earlier."""
        return self._moments[max(0, bisect_right(self._moments, number, key=lambda moment: moment.number) - 1)]

    def of_entry(self, number: int, era_id: int) -> Moment:
        """The entry that closes an era is numbered just after the next era, which it creates."""
        moment = self.of(number)
        return moment if moment.era.id == era_id else self.of(moment.era.number - 1)

    def address(self, moment: Moment) -> str:
        return url(self.scene, "era", moment.era) + ("" if moment.date is None else f"#season-{moment.number}")


def told_seasons(scene: Scene) -> QuerySet[Season]:
    """A season gets its date, and its chapter, when its hand has been played."""
    return scene.rows(Season).filter(date__isnull=False)


def steps_taken(scene: Scene, *, every_secret: bool = False) -> QuerySet[Entry]:
    """What the reader may know was done. An undo or a redo only marks another step as undone or not."""
    entries = scene.rows(Entry) if every_secret else scene.visible(Entry)
    return entries.exclude(action__in=actions_where(lambda traits: traits.reverses))


def standing_entries(scene: Scene, *, every_secret: bool = False) -> QuerySet[Entry]:
    """The steps that were not mistakes."""
    return steps_taken(scene, every_secret=every_secret).filter(undone=False)


def changes_to(scene: Scene, number: int, **where: Any) -> Iterator[tuple[Entry, Change]]:
    """Every change to one record, in order."""
    # Both databases write JSON with this spacing. The text only narrows the entries down; the loop decides.
    entries = standing_entries(scene).filter(id__gt=scene.id_of(number), **where)
    for entry in entries.filter(changes__icontains=f'"number": {number}'):
        yield from ((entry, change) for change in entry.changes if change["number"] == number)

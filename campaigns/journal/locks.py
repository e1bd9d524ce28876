"""One order of locks: the campaign, then its table.

Reseating holds the campaign and needs the table. A last move holds the table and needs the campaign, to score it.
"""

from typing import Any

from django.db.models import QuerySet

from campaigns.models import Campaign, Match, Season
from games.tables.models import Table


def owner_of(table: int) -> QuerySet[Any, Any]:
    """The id of the campaign that opened a table, as a subquery."""
    seasons = Season.objects.filter(table=table).order_by().values("campaign")
    matches = Match.objects.filter(table=table).order_by().values("campaign")
    return seasons.union(matches)


def campaign_first(table: Table, **signal: Any) -> None:
    Campaign.objects.filter(id__in=owner_of(table.pk)).select_for_update().values("id").first()

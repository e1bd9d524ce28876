"""Putting a campaign away: on the shelf for as long as the group likes, or deleted, with time to change their mind."""

import logging
import threading
from datetime import datetime, timedelta

from django.db import connection
from django.utils import timezone

from campaigns.archive.exporting import tables_of
from campaigns.journal import Act, action
from campaigns.models import Campaign, Member
from companion.database import writing
from companion.models import Person
from games.tables.models import Table

log = logging.getLogger(__name__)

GRACE = timedelta(days=30)
ROUND_SECONDS = 3600
ON_THE_ARCHIVE_PAGE = "The GM shelves and restores the village on the Archive page."


@action
def shelve(act: Act) -> None:
    act.require_gm()
    act.require(not act.scene.campaign.shelved, "The village is already on the shelf.")
    _put(act, "shelved", shelved=True)


@action
def delete_village(act: Act) -> None:
    act.require_gm()
    _put(act, "deleted", deleted_at=timezone.now())


@action
def restore_village(act: Act) -> None:
    act.require_gm()
    campaign = act.scene.campaign
    if campaign.shelved or campaign.deleted_at:
        _put(act, "restored", shelved=False, deleted_at=None)


def _put(act: Act, told: str, **fields: object) -> None:
    act.change(act.scene.campaign, **fields)
    act.say(told)
    act.make_final(ON_THE_ARCHIVE_PAGE)


def purge_date(campaign: Campaign) -> datetime | None:
    return campaign.deleted_at + GRACE if campaign.deleted_at else None


def run(stopping: threading.Event) -> None:
    while not stopping.is_set():
        try:
            purge()
        except Exception:
            log.exception("Deleted campaigns could not be purged.")
        connection.close()
        stopping.wait(ROUND_SECONDS)


def purge() -> None:
    due = Campaign.objects.filter(deleted_at__lt=timezone.now() - GRACE)
    for campaign_id in due.values_list("id", flat=True):
        with writing():
            if campaign := due.select_for_update().filter(id=campaign_id).first():
                erase(campaign)


def erase(campaign: Campaign) -> None:
    people = list(Member.objects.filter(campaign=campaign).values_list("person", flat=True))
    # A hand that was redealt belongs to no season any more, but its seats still say whose it was.
    thrown_in = Table.objects.filter(managed=True, seats__person__in=people)
    for table_id in {*tables_of(campaign).values_list("id", flat=True), *thrown_in.values_list("id", flat=True)}:
        Table.objects.filter(id=table_id).delete()
    campaign.delete()
    Person.objects.filter(id__in=people).delete()

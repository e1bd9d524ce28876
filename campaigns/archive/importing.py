"""An archive becomes a new campaign, with new links. It is all or nothing.

It is stored in many short transactions, because SQLite has one writer at a time and others may be playing.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from itertools import islice
from typing import Any

import msgspec
from django.apps import apps
from django.db import DataError, connection, models, transaction
from django.utils import timezone

from campaigns.archive import format, records
from campaigns.archive.checking import check
from campaigns.archive.exporting import tables_of
from campaigns.archive.format import KINDS, Archive
from campaigns.archive.pictures import store_pictures
from campaigns.archive.reading import read
from campaigns.archive.resuming import resume
from campaigns.archive.shelving import GRACE, erase
from campaigns.journal import acting_in
from campaigns.models import Campaign, Match, Member, Season
from campaigns.models.numbering import id_of
from campaigns.state.records import references
from campaigns.upgrades import add_facts, split_private_passages
from companion.database import writing
from companion.models import Person
from companion.refusals import Refusal
from games.tables.actions import bot_wanted
from games.tables.models import Move, Seat, Table

BATCH = 200
PATIENCE = timedelta(days=1)
Row = dict[str, Any]


def import_archive(data: bytes, token: str | None = None, *, any_size: bool = False) -> Member:
    """Returns the new campaign's GM."""
    archive = read(data, any_size=any_size)
    check(archive)
    with _unfinished_campaign() as campaign:
        try:
            _store(archive, campaign)
            if archive.version == 1:
                _upgrade(archive, campaign)
            return _open(archive, campaign, token)
        except DataError as error:
            raise Refusal(f"The database cannot hold something in the archive: {error}") from error


@contextmanager
def _unfinished_campaign() -> Iterator[Campaign]:
    """It counts as deleted and has no GM, so nobody can enter or restore it, and after a crash it is purged."""
    with writing():
        campaign = Campaign.objects.create(name="An unfinished import", deleted_at=timezone.now() - GRACE + PATIENCE)
    try:
        yield campaign
    except BaseException:
        with writing():
            erase(campaign)
        raise


def _store(archive: Archive, campaign: Campaign) -> None:
    with writing():
        last = max(record.number for name in KINDS for record in getattr(archive, name))
        Campaign.objects.filter(id=campaign.id).update(**msgspec.to_builtins(archive.village), last_number=last)
        made = Person.objects.bulk_create(Person(name=member.name) for member in archive.members)
        people = {member.number: person.id for member, person in zip(archive.members, made, strict=True)}
        members = (msgspec.structs.replace(member, is_gm=False) for member in archive.members)
        _insert(Member, _rows(campaign, Member, members, ("person", people)))
    for name, kind in KINDS.items():
        if kind.model is not Member:
            known = (record for record in getattr(archive, name) if getattr(record, "code", "") is not None)
            _insert(kind.model, _rows(campaign, kind.model, known))
    store_pictures(campaign, archive.pictures)
    for table in archive.tables:
        _store_table(table, campaign, people)


def _upgrade(archive: Archive, campaign: Campaign) -> None:
    with writing():
        split_private_passages(apps, campaign.id, _gm_id(archive, campaign))
    add_facts(apps, campaign.id)


def _gm_id(archive: Archive, campaign: Campaign) -> int:
    return id_of(campaign.id, next(member.number for member in archive.members if member.is_gm))


@writing()
def _open(archive: Archive, campaign: Campaign, token: str | None) -> Member:
    Campaign.objects.filter(id=campaign.id).update(token=token, deleted_at=None, ghosts_due=timezone.now())
    gm_id = _gm_id(archive, campaign)
    Member.objects.filter(id=gm_id).update(is_gm=True)
    if archive.left_out:
        with acting_in(campaign.id, gm_id) as act:
            resume(act, archive.left_out, [card for card in archive.cards if card.code is None])
    bots_to_move = Seat.objects.exclude(bot="").exclude(asked_at=None)
    tables_of(campaign).filter(seats__in=bots_to_move).update(bot_due=timezone.now())
    transaction.on_commit(bot_wanted.set)
    return Member.objects.get(id=gm_id)


def _rows(
    campaign: Campaign, model: Any, found: Iterable[records.Record], beyond: tuple[str, dict[int, int]] | None = None
) -> Iterator[Row]:
    """`beyond` is the field that leads out of the campaign, with its value by record number."""
    keys = [key.name for key in references(model)]
    for record in found:
        row = msgspec.structs.asdict(record)
        row.update({key: id_of(campaign.id, row[key]) for key in keys if row[key] is not None})
        row.update(id=id_of(campaign.id, record.number), campaign=campaign.id)
        if beyond:
            row[beyond[0]] = beyond[1].get(record.number)
        yield row


@writing()
def _store_table(table: format.Table, campaign: Campaign, people: dict[int, int]) -> None:
    table_id = Table.objects.create(
        slug=table.game,
        options=table.options,
        stage=table.stage,
        managed=True,
        snapshot=table.moves[-1].snapshot,
        counter=len(table.moves) - 1,
    ).id
    for owner in Season, Match:
        owner.objects.filter(id=id_of(campaign.id, table.played_for)).update(table=table_id)
    seats = [{**msgspec.structs.asdict(seat), "person": people.get(seat.member or 0)} for seat in table.seats]
    moves = [
        {**msgspec.structs.asdict(move), "events": msgspec.json.encode(move.events).decode()} for move in table.moves
    ]
    for model, rows in ((Seat, seats), (Move, moves)):
        _insert(model, ({**row, "table": table_id, "number": number} for number, row in enumerate(rows)))


def _insert(model: Any, rows: Iterator[Row]) -> None:
    """Not `bulk_create`, which would stamp each move with the present time, and is several times slower."""
    fields = [field for field in model._meta.concrete_fields if not isinstance(field, models.AutoField)]
    quote = connection.ops.quote_name
    columns, marks = ", ".join(quote(field.column) for field in fields), ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        while batch := [[_stored(field, row, cursor.db) for field in fields] for row in islice(rows, BATCH)]:
            with writing():
                cursor.executemany(f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({marks})", batch)


def _stored(field: Any, row: Row, database: Any) -> Any:
    value = row[field.name] if field.name in row else field.get_default()
    if isinstance(field, models.JSONField):
        value = msgspec.to_builtins(value)
    return field.get_db_prep_save(value, database)

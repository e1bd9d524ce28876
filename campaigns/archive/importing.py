"""An archive becomes a new campaign, with new links. It is all or nothing."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import msgspec
from django.apps import apps
from django.db import DataError, connection, models, transaction
from django.utils import timezone

from campaigns.archive import records
from campaigns.archive.checking import check
from campaigns.archive.format import KINDS, Archive
from campaigns.archive.reading import read
from campaigns.archive.resuming import resume
from campaigns.journal import Act
from campaigns.models import SPAN, Campaign, Member
from campaigns.scene import Scene, references
from campaigns.upgrades import split_private_passages
from companion.database import writing
from companion.models import Person
from companion.refusals import Refusal
from games.tables.actions import bot_wanted
from games.tables.models import Move, Seat, Table

BATCH = 500
Row = dict[str, Any]


def import_archive(data: bytes, token: str | None = None) -> Member:
    """Returns the new campaign's GM."""
    archive = read(data)
    check(archive)
    try:
        with writing():
            campaign = _store(archive, token)
            if archive.version == 1:
                split_private_passages(apps, campaign.id)
                campaign.refresh_from_db()
            gm = Member.objects.get(campaign=campaign, is_gm=True)
            if archive.left_out:
                act = Act(Scene(campaign, gm.id))
                resume(act, archive.left_out, [card for card in archive.cards if card.code is None])
                act.write()
            transaction.on_commit(bot_wanted.set)
    except DataError as error:
        raise Refusal(f"The database cannot hold something in the archive: {error}") from error
    return gm


def _store(archive: Archive, token: str | None) -> Campaign:
    last = max(record.number for name in KINDS for record in getattr(archive, name))
    campaign = Campaign.objects.create(**msgspec.structs.asdict(archive.village), token=token, last_number=last)
    people = {member.number: Person.objects.create(name=member.name).id for member in archive.members}
    tables = _store_tables(archive, people)
    beyond = {"members": ("person", people), "seasons": ("table", tables), "matches": ("table", tables)}
    for name, kind in KINDS.items():
        known = (record for record in getattr(archive, name) if getattr(record, "code", "") is not None)
        _insert(kind.model, _rows(campaign, kind.model, known, beyond.get(name)))
    return campaign


def _rows(
    campaign: Campaign, model: Any, found: Iterable[records.Record], beyond: tuple[str, dict[int, int]] | None
) -> Iterator[Row]:
    """`beyond` is the field that leads out of the campaign, with its value by record number."""
    first, keys = campaign.id * SPAN, [key.name for key in references(model)]
    for record in found:
        row = msgspec.structs.asdict(record)
        row.update({key: first + row[key] for key in keys if row[key] is not None})
        row.update(id=first + record.number, campaign=campaign.id)
        if beyond:
            row[beyond[0]] = beyond[1].get(record.number)
        yield row


def _store_tables(archive: Archive, people: dict[int, int]) -> dict[int, int]:
    """Returns each table's id, by the number that it was played for."""
    ids = {}
    for table in archive.tables:
        bots_turn = any(seat.bot and seat.asked_at is not None for seat in table.seats)
        table_id = ids[table.played_for] = Table.objects.create(
            slug=table.game,
            options=table.options,
            stage=table.stage,
            managed=True,
            snapshot=table.moves[-1].snapshot,
            counter=len(table.moves) - 1,
            bot_due=timezone.now() if bots_turn else None,
        ).id
        seats = [{**msgspec.structs.asdict(seat), "person": people.get(seat.member or 0)} for seat in table.seats]
        moves = [
            {**msgspec.structs.asdict(move), "events": msgspec.json.encode(move.events).decode()}
            for move in table.moves
        ]
        for model, rows in ((Seat, seats), (Move, moves)):
            _insert(model, ({**row, "table": table_id, "number": number} for number, row in enumerate(rows)))
    return ids


def _insert(model: Any, rows: Iterator[Row]) -> None:
    """Not `bulk_create`, which would stamp each move with the present time, and is several times slower."""
    fields = [field for field in model._meta.concrete_fields if not isinstance(field, models.AutoField)]
    quote = connection.ops.quote_name
    columns, marks = ", ".join(quote(field.column) for field in fields), ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        while batch := [[_stored(field, row, cursor.db) for field in fields] for row in islice(rows, BATCH)]:
            cursor.executemany(f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({marks})", batch)


def _stored(field: Any, row: Row, database: Any) -> Any:
    value = row[field.name] if field.name in row else field.get_default()
    if isinstance(field, models.JSONField):
        value = msgspec.to_builtins(value)
    return field.get_db_prep_save(value, database)

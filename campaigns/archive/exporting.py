"""Writing an archive. It is not checked on the way out: nothing may stand between a group and its history."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

import msgspec
from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns.archive import records
from campaigns.archive.format import FORMAT, KINDS, VERSION, Kind, LeftOut, Move, Seat, Table
from campaigns.archive.pictures import named_in
from campaigns.archive.redacting import Redaction
from campaigns.models import Campaign, Match, Member, Season
from campaigns.models.numbering import number_of
from campaigns.state.records import references
from campaigns.state.scene import Scene
from companion.database import reading
from games.tables import models as stored

# Sorted keys, because PostgreSQL keeps JSON in an order of its own.
_encode = msgspec.json.Encoder(order="deterministic").encode


def json_archive(scene: Scene, every_secret: bool = False) -> bytes:
    """What `scene.me` may see, or with `every_secret` everything. Each record has a line to itself."""
    file = BytesIO()
    with at_one_moment(scene) as still:
        for place, (name, part) in enumerate(_parts(still, every_secret)):
            file.write(b'%s\n"%s": ' % (b"," if place else b"{", name.encode()))
            file.writelines(_lines(part) if isinstance(part, Iterator) else [_encode(part)])
        pictures = named_in(still.campaign, file.getvalue())
        file.write(b',\n"pictures": ')
        file.writelines(_lines(pictures))
    file.write(b"\n}\n")
    return file.getvalue()


@contextmanager
def at_one_moment(scene: Scene) -> Iterator[Scene]:
    """The same reader's scene, which stands still while play goes on."""
    with reading():
        yield Scene(Campaign.objects.get(id=scene.campaign.id), scene.me.id if scene.me else None)


def tables_of(campaign: Campaign) -> QuerySet[stored.Table]:
    seasons, matches = (model.objects.filter(campaign=campaign).values("table") for model in (Season, Match))
    return stored.Table.objects.filter(Q(id__in=seasons) | Q(id__in=matches))


def _lines(things: Iterable[Any]) -> Iterator[bytes]:
    yield b"["
    for place, thing in enumerate(things):
        yield (b",\n  " if place else b"\n  ") + _encode(thing)
    yield b"\n]"


def _parts(scene: Scene, every_secret: bool) -> Iterator[tuple[str, Any]]:
    campaign = scene.campaign
    owners = {
        table: number_of(row_id)
        for rows in (scene.rows(Season), scene.rows(Match))
        for table, row_id in rows.exclude(table=None).values_list("table", "id")
    }
    tables = sorted(tables_of(campaign).defer("snapshot"), key=lambda table: owners[table.id])
    # Anyone may replay a finished game with its cards face up. Any other table is hidden cards throughout.
    withheld = [] if every_secret else [table for table in tables if table.stage != stored.Table.Stage.FINISHED]
    left_out = LeftOut(scene.me.number if scene.me else None, [owners[table.id] for table in withheld])
    redaction = None if every_secret else Redaction(scene)

    yield from {"format": FORMAT, "version": VERSION, "id": campaign.key, "exported_at": timezone.now()}.items()
    yield "left_out", None if every_secret else left_out
    yield "village", records.Village(*(getattr(campaign, name) for name in records.Village.__struct_fields__))
    for name, kind in KINDS.items():
        found = _records(scene, kind)
        yield name, filter(None, map(redaction.of, found)) if redaction else found
    members = {person: number_of(row_id) for person, row_id in scene.rows(Member).values_list("person", "id")}
    yield "tables", (_table(table, owners[table.id], members) for table in tables if table not in withheld)


def _records(scene: Scene, kind: Kind) -> Iterator[records.Record]:
    _, *names = kind.struct.__struct_fields__
    ids = ["number", *(key.name for key in references(kind.model))]
    for row in scene.rows(kind.model).order_by("id").values("id", *names).iterator(chunk_size=500):
        row["number"] = row.pop("id")
        row.update({name: number_of(row[name]) for name in ids if row.get(name) is not None})
        if "changes" in row:
            row["changes"] = [records.Change(**change) for change in row["changes"]]
        yield kind.struct(**row)


def _table(table: stored.Table, played_for: int, members: dict[int, int]) -> Table:
    seats = [Seat(seat.name, members.get(seat.person_id or 0), seat.bot, seat.asked_at) for seat in table.seats.all()]
    rows = table.moves.order_by("number").values_list("at", "seat", "text", "events", "snapshot")
    moves = [Move(at, seat, text, msgspec.json.decode(events), snapshot) for at, seat, text, events, snapshot in rows]
    stage: Any = table.stage
    return Table(played_for, table.slug, table.options, stage, seats, moves)

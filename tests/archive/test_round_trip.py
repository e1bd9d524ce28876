import json
import os
from random import Random
from typing import get_args

import msgspec
import pytest
from django.apps import apps

from campaigns.actions import hands, plays, undo
from campaigns.archive import format, records
from campaigns.archive.exporting import json_archive
from campaigns.archive.importing import import_archive
from campaigns.journal import acting
from campaigns.journal.values import told_values
from campaigns.models import SPAN, Campaign, Entry, Era, Match, Member, Picture
from campaigns.sample.playing import play_hand
from games.tables.models import Move, Seat, Table
from tests.archive import played
from tests.archive.conftest import everything, scene_of, without_stamps
from tests.archive.playing_on import finish_the_season
from tests.archive.schema import published_schema
from tests.tables.scenes import bot_moves

LINKS = {"key", "join_code", "tv_key", "token", "link", "public_key"}
NOT_ARCHIVED = {
    Campaign: {"id", "version", "last_number", "shelved", "deleted_at", "ghosts_due"},
    Member: {"person"},
    Picture: {"id", "campaign", "size", "content_type"},
    Table: {"id", "managed", "version", "bot_due", "changed_at"},
    Seat: {"id"},
    Move: {"id"},
}
"""Facts about one installation, which an import makes anew."""
IN_ANOTHER_FORM = {
    Table: {"slug", "snapshot", "counter"},  # `game`, and the last of the moves
    Seat: {"table", "number", "person"},  # its place in the table, and `member`
    Move: {"table", "number"},
}
STRUCTS = {
    Campaign: records.Village,
    Table: format.Table,
    Seat: format.Seat,
    Picture: format.Picture,
    Move: format.Move,
    **dict(format.KINDS.values()),
}


def test_every_model_and_field_is_in_the_archive():
    models = [*apps.get_app_config("campaigns").get_models(), *apps.get_app_config("tables").get_models()]
    assert {model.__name__ for model in models if model not in STRUCTS} == {"Knock", "Upload"}
    for model, struct in STRUCTS.items():
        fields = {field.name for field in [*model._meta.concrete_fields, *model._meta.many_to_many]}
        covered = {*struct.__struct_fields__, *LINKS, *NOT_ARCHIVED.get(model, ()), *IN_ANOTHER_FORM.get(model, ())}
        if issubclass(struct, records.Record):
            covered |= {"id", "campaign", "table"}  # `number`, the file itself, and a table's `played_for`
        assert fields - covered == set(), f"{model.__name__} has fields that the archive lacks"
        assert not LINKS & set(struct.__struct_fields__)


def test_every_choice_of_a_record_is_one_that_the_archive_allows():
    for model, struct in format.KINDS.values():
        types = {field.name: field.type for field in msgspec.structs.fields(struct)}
        for field in model._meta.concrete_fields:
            if field.choices:
                assert {value for value, _ in field.choices} == set(get_args(types[field.name])) - {""}, field


REWRITE = bool(os.environ.get("WRITE_ARCHIVE"))
"""For a change to the format: see docs/archive.md."""


def test_the_fixture_of_this_version_imports_and_exports_as_it_is(db, whole):
    fixture = played.FIXTURE.with_name(f"version-{format.VERSION}.json")
    if REWRITE:
        fixture.write_bytes(whole)
    again = everything(import_archive(fixture.read_bytes()))
    assert without_stamps(again) == without_stamps(fixture.read_bytes()), "See “Changing the format”."


def test_the_published_schema_is_current():
    if REWRITE:
        played.SCHEMA.write_text(published_schema(), encoding="utf-8")
    assert played.SCHEMA.read_text("utf-8") == published_schema(), "See “Changing the format” in docs/archive.md."


def test_the_played_campaign_has_every_kind_of_record(document):
    assert [name for name in [*format.KINDS, "tables"] if not document[name]] == []


def test_a_second_export_differs_only_in_its_id_and_date(whole, gm):
    again = everything(gm)
    assert without_stamps(again) == without_stamps(whole)
    assert json.loads(again)["id"] == gm.campaign.key != json.loads(whole)["id"]


def test_a_copy_of_a_played_campaign_has_the_same_rows_and_new_links(db):
    original = played.play()
    copy = import_archive(everything(original))

    def rows(member):
        scene = scene_of(member)
        stored = [record for model, _ in format.KINDS.values() for record in scene.rows(model)]
        untold = [[getattr(r, name) for name in ("at", "dice", "sections") if hasattr(r, name)] for r in stored]
        tables = [record.table for record in stored if getattr(record, "table", None)]
        moves = [
            list(t.moves.order_by("number").values_list("seat", "text", "events", "snapshot", "at")) for t in tables
        ]
        told = [{**told_values(record), "number": record.number, "token": None} for record in [scene.campaign, *stored]]
        return told, untold, moves, [(t.snapshot, t.counter, t.stage) for t in tables], scene.campaign.last_number

    assert rows(copy) == rows(original)
    assert copy.link != original.link
    assert copy.campaign.join_code != original.campaign.join_code
    assert copy.person != original.person


def test_names_come_back_as_typed(gm):
    assert tuple(guild.name for guild in scene_of(gm).guilds) == played.NAMES
    assert scene_of(gm).rows(Era).first().closing["heroes"][1]["name"] == "Bob"


def test_no_link_key_or_token_is_in_an_archive(gm):
    scene = scene_of(gm)
    scene.rows(Era).filter(ordinal=1).update(public_key="a-published-era")
    scene.rows(Entry).filter(action="found_village").update(token="a-form-token")
    secrets = [scene.campaign.join_code, scene.campaign.tv_key, "a-published-era", "a-form-token"]
    secrets += [*(member.link for member in scene.members), *Table.objects.values_list("key", flat=True)]
    data = everything(gm)
    assert [secret for secret in secrets if secret.encode() in data] == []


def test_a_hand_in_progress_goes_on_with_the_same_cards(gm):
    finish_the_season(gm)
    with acting(gm) as act:
        before = hands.deal(act).table
    copy = import_archive(everything(gm))
    scene = scene_of(copy)
    table = scene.season.table
    assert table.state() == before.state()
    assert [seat.holder for seat in table.seats.all()] == [
        guild.player and guild.player.person_id for guild in scene.guilds_numbered(scene.season.seats)
    ]
    play_hand(table, Random(1))
    assert (scene_of(copy).season.hand is None, scene_of(gm).season.hand is None) == (False, True)


def test_a_version_1_archive_imports_and_plays_on(db):
    gm = import_archive(played.FIXTURE.read_bytes())
    scene = scene_of(gm)
    assert (scene.campaign.name, scene.era.ordinal, scene.season.stage) == ("Wrenmarsh", 2, "story")

    spend = scene.rows(Entry).filter(action="spend").last()
    guild = spend.play.guild
    held = scene.cards_held(guild)
    for entry in scene.rows(Entry).filter(id__gte=spend.id, final="").order_by("-id")[:1]:
        with acting(gm) as act:
            undo.undo(act, entry)
    assert scene_of(gm).cards_held(guild) == held + 1
    with acting(scene.keeper(guild)) as act:
        plays.spend(act, act.scene.adopt(guild), [act.scene.hand_of(guild)[0].code], "free")
    assert act.entry.id % SPAN > max(entry["number"] for entry in json.loads(played.FIXTURE.read_bytes())["journal"])

    table = scene.rows(Match).get().table
    assert table.bot_due is not None
    assert bot_moves(table).counter == table.counter + 1
    finish_the_season(gm)
    with acting(gm) as act:
        table = hands.deal(act).table
    play_hand(table, Random(1))
    assert scene_of(gm).season.hand


def test_a_private_passage_in_a_version_1_archive_goes_to_its_author(db):
    old = played.FIXTURE.read_bytes().replace(b"and [[Bob]].", b"and [[Bob]]. %%Bob did it.%%")
    gm = import_archive(old)
    scene = scene_of(gm)
    assert scene.season.story.endswith("and [[Bob]].")
    assert b"Bob did it." in json_archive(scene)
    assert b"Bob did it." not in json_archive(scene_of(scene.members[1]))
    assert import_archive(everything(gm))


@pytest.mark.parametrize(
    "save_again",
    [
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
        lambda data: data.decode().encode("utf-16"),
        lambda data: json.dumps(json.loads(data), indent="\t", sort_keys=True).encode(),
        lambda data: json.dumps(json.loads(data, object_pairs_hook=lambda pairs: dict(reversed(pairs)))).encode(),
    ],
    ids=["a byte-order mark and CRLF", "UTF-16", "indented and sorted", "keys reversed"],
)
def test_a_file_saved_again_imports_the_same(db, whole, save_again):
    assert without_stamps(everything(import_archive(save_again(whole)))) == without_stamps(whole)

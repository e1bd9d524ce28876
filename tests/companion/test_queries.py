"""Queries that are built once give what the ORM would."""

import pytest
from django.db.models import Q
from django.utils import timezone

from companion import queries
from games.tables.models import Move, Table

pytestmark = [pytest.mark.postgres, pytest.mark.django_db]

AWKWARD = "100% '%s' \"宿屋\"; --"


def test_a_prepared_query_gives_the_same_rows_with_the_same_types():
    for slug, managed in (("a", True), (AWKWARD, False), ("c", False)):
        Table.objects.create(slug=slug, managed=managed, options={"x": [1, slug]}, bot_due=timezone.now())

    def tables(slug, counter):
        return Table.objects.filter(Q(slug=slug) | Q(managed=True), counter__lte=counter).order_by("-id")

    def fields(slug, counter):
        return tables(slug, counter).values_list("managed", "options", "bot_due")

    def whole(rows):
        return [[repr(getattr(row, field.attname)) for field in Table._meta.fields] for row in rows]

    quick_tables, quick_fields = queries.prepared(tables), queries.prepared(fields)
    for arguments, count in ((AWKWARD, 0), 2), (("none", 0), 1), (("c", -1), 0):
        assert len(quick_tables(*arguments)) == count
        assert whole(quick_tables(*arguments)) == whole(tables(*arguments))
        assert quick_fields(*arguments) == list(fields(*arguments))


def test_an_update_writes_only_the_named_fields_of_the_given_rows():
    table, other = Table.objects.create(slug="a"), Table.objects.create(slug="b")
    made_at = table.changed_at
    table.slug, table.options, table.counter = "not saved", {"name": AWKWARD}, 3
    queries.update([table], "options", "counter", "changed_at")
    assert list(Table.objects.order_by("id").values_list("slug", "options", "counter", "changed_at")) == [
        ("a", {"name": AWKWARD}, 3, table.changed_at),
        ("b", {}, 0, other.changed_at),
    ]
    assert table.changed_at > made_at


def test_an_insert_fills_in_defaults_and_times():
    table, before = Table.objects.create(slug="a"), timezone.now()
    queries.insert([Move(table=table, number=number, events=AWKWARD) for number in range(2)])
    moves = table.moves.filter(at__gte=before).order_by("number")
    assert list(moves.values_list("number", "seat", "text", "events")) == [(n, None, "", AWKWARD) for n in range(2)]

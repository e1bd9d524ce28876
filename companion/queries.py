"""Queries that the ORM builds once. It takes ten times as long to build one as SQLite takes to run it.

They are for what every move and every push reads or writes. Everything else uses the ORM in the usual way.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from inspect import signature
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import BigIntegerField, Expression, Field, Model, QuerySet

from companion.sharing import shared

Row = TypeVar("Row")


class Blank(Expression):
    """Stands for a function's argument while its query is built."""

    def __init__(self, place: int) -> None:
        super().__init__(BigIntegerField())
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


class prepared(Generic[Row]):
    """Decorates a function that makes a query of whole rows or `values_list`. Calling it then gives the rows.

    The function runs once, so it can only pass its arguments on to filters. They are whole numbers or text. The pages
    of one push round get the very same rows, and must not change them.
    """

    def __init__(self, build: Callable[..., QuerySet[Any, Row]]) -> None:
        self.build = build

    def __call__(self, *arguments: int | str | None) -> list[Row]:
        return shared((self, arguments), lambda: self._run(arguments))

    def first(self, *arguments: int | str | None) -> Row | None:
        return next(iter(self(*arguments)), None)

    @cached_property
    def _compiled(self) -> tuple[str, Sequence[Any], Any, Callable[[Sequence[Any]], Any]]:
        rows = self.build(*map(Blank, range(len(signature(self.build).parameters))))
        assert not rows.query.select_related
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, values = compiler.as_sql()
        if compiler.connection.vendor == "sqlite":
            sql %= ("?",) * len(values)
        columns = [column for column, *_ in compiler.select]
        names = [column.target.attname for column in columns]
        make = tuple if rows.query.values_select else lambda row: rows.model.from_db(DEFAULT_DB_ALIAS, names, row)
        return sql, values, list(compiler.get_converters(columns).items()), make

    def _run(self, arguments: Sequence[Any]) -> list[Row]:
        sql, values, converters, make = self._compiled
        connection = connections[DEFAULT_DB_ALIAS]
        given = [arguments[value.place] if isinstance(value, Blank) else value for value in values]
        connection.close_if_health_check_failed()
        connection.ensure_connection()
        with connection.wrap_database_errors:  # straight to the driver: Django's cursor costs as much as the query
            rows = [list(row) for row in connection.connection.execute(sql, given)]
        for place, (steps, column) in converters:
            for row in rows:
                for step in steps:
                    row[place] = step(row[place], column, connection)
        return [make(row) for row in rows]


def insert(rows: Sequence[Model]) -> None:
    """Like `bulk_create`, but the rows do not learn their ids."""
    if rows:
        _write(*_inserting(type(rows[0])), rows)


def update(rows: Sequence[Model], *names: str) -> None:
    """Like `save(update_fields=names)` on each."""
    if rows:
        _write(*_updating(type(rows[0]), names), rows)


Statement = tuple[str, list["Field[Any, Any]"]]


@cache
def _inserting(model: type[Model]) -> Statement:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({", ".join(["%s"] * len(fields))})', fields


@cache
def _updating(model: type[Model], names: tuple[str, ...]) -> Statement:
    fields = [field for field in model._meta.concrete_fields if field.name in names]
    assert len(fields) == len(names)
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {columns} WHERE "id" = %s', [*fields, model._meta.pk]


def _write(sql: str, fields: list["Field[Any, Any]"], rows: Sequence[Model]) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    values = [[field.get_db_prep_save(field.pre_save(row, True), connection) for field in fields] for row in rows]
    with connection.cursor() as cursor:
        cursor.executemany(sql, values)

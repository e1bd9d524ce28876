"""Rendering the pages that one change woke. They go to a thread together, and may share what they read."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar

from django.db import close_old_connections

from companion.serving.threads import Threads
from companion.sharing import sharing

T = TypeVar("T")

ROUND_SIZE = 16  # so that a crowd at one table cannot hold up the others

_threads = Threads(2, "push")
_gathering: dict[Hashable, list[Callable[[], Any]]] = {}
_rounds: dict[Hashable, "asyncio.Task[list[Any]]"] = {}


async def in_round(group: Hashable, render: Callable[[], T]) -> T:
    """A round takes nobody new once it has begun, so all that it reads is newer than the changes that woke it."""
    if len(_gathering.get(group, ())) >= ROUND_SIZE:
        return await in_round((group, "more"), render)
    if group not in _gathering:
        _gathering[group] = []
        _rounds[group] = asyncio.create_task(_begin(group))
    place = len(_gathering[group])
    _gathering[group].append(render)
    page: T | Exception = (await asyncio.shield(_rounds[group]))[place]
    if isinstance(page, Exception):
        raise page
    return page


async def _begin(group: Hashable) -> list[Any]:
    del _rounds[group]
    return await _threads.run(partial(run_round, _gathering.pop(group)))


def run_round(renders: list[Callable[[], T]]) -> list[T | Exception]:
    close_old_connections()
    pages: list[T | Exception] = []
    with sharing():
        for render in renders:
            try:
                pages.append(render())
            except Exception as error:  # one viewer's failure is theirs alone
                pages.append(error)
    return pages

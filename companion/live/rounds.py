"""Drawing the pages that one change woke. They go to a thread together, and share what they read.

The quickest are drawn first and each is sent as soon as it is ready, so that no phone waits for the GM's large pages.
"""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from django.db import close_old_connections

from companion.sharing import sharing

T = TypeVar("T")

ROUND_SIZE = 16  # so that a crowd at one table cannot hold up the others


class Job(NamedTuple):
    cost: float
    render: Callable[[], Any]
    page: Future[Any]


_threads = ThreadPoolExecutor(2, thread_name_prefix="push")
_gathering: dict[Hashable, list[Job]] = {}


async def in_round(group: Hashable, render: Callable[[], T], cost: float = 0) -> T:
    """A round takes nobody new once it has begun, so all that it reads is newer than the changes that woke it."""
    if group not in _gathering:
        asyncio.get_running_loop().call_soon(_begin, group)
    page: Future[T] = Future()
    _gathering.setdefault(group, []).append(Job(cost, render, page))
    return await asyncio.wrap_future(page)


def _begin(group: Hashable) -> None:
    jobs = sorted(_gathering.pop(group), key=lambda job: job.cost)
    for first in range(0, len(jobs), ROUND_SIZE):
        _threads.submit(_run, jobs[first : first + ROUND_SIZE])


def _run(jobs: list[Job]) -> None:
    close_old_connections()
    with sharing():
        for job in jobs:
            if job.page.set_running_or_notify_cancel():  # or its socket has closed
                try:
                    job.page.set_result(job.render())
                except Exception as error:  # one viewer's failure is theirs alone
                    job.page.set_exception(error)

"""The threads that run Django. On SQLite they take turns.

Python's SQLite driver lets go of the interpreter at every column of every row. Threads that run side by side then
spend much of their time handing it to each other. So a job has it alone, but only for so long that a slow one, such as
an export, holds up nobody.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import connection

T = TypeVar("T")

TURN_SECONDS = 0.02

_turn = asyncio.Lock()


class Threads:
    def __init__(self, count: int, name: str) -> None:
        self.pool = ThreadPoolExecutor(count, thread_name_prefix=name)
        self.free = asyncio.Semaphore(count)  # so that no job uses up its turn in waiting for a thread
        self.take_turns = connection.vendor == "sqlite"

    async def run(self, job: Callable[[], T]) -> T:
        loop = asyncio.get_running_loop()
        if not self.take_turns:
            return await loop.run_in_executor(self.pool, job)
        async with self.free:
            async with _turn:
                running = loop.run_in_executor(self.pool, job)
                await asyncio.wait([running], timeout=TURN_SECONDS)
            return await running

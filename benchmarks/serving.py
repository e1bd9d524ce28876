"""How quickly the real server plays Cinch: python -m benchmarks.serving [--seconds N] [--output FILE]

Starts a server on a temporary folder, drives it over loopback, and prints a Markdown table. The client runs on the
same machine. Memory, threads and processor time come from /proc, so it needs Linux. Exits with 1 on a missed target.
"""

import argparse
import asyncio
import compileall
import os
import platform
import resource
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from itertools import takewhile
from pathlib import Path
from statistics import median, quantiles
from typing import Any
from urllib.request import urlopen

import django
import uvloop

from benchmarks.clients import Link, Match, follow
from tests.server import ROOT, Server

TABLES = 50
SOCKETS = 1000

Row = tuple[str, str, str, bool]
"""A measure, its target, its result, and whether the target was met."""


class Bench:
    def __init__(self, server: Server, seconds: float) -> None:
        from benchmarks import scenes

        self.server, self.seconds, self.scenes = server, seconds, scenes

    def processor_seconds(self) -> float:
        fields = Path(f"/proc/{self.server.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    async def idle(self, matches: list[Match], where: str) -> list[Row]:
        times, spent, until = [], 0.0, time.perf_counter() + self.seconds / 2
        for match in takewhile(lambda _: time.perf_counter() < until, matches):
            async with match.seated():
                spent -= self.processor_seconds()
                while match.moves and time.perf_counter() < until:
                    times.append(await match.move())
                    await asyncio.sleep(0.01)
                spent += self.processor_seconds()
        result = (
            f"median {median(times):.1f} ms, p99 {p99(times):.0f} ms; {1000 * spent / len(times):.1f} ms of processor"
        )
        measure = f"A move until all four seats hold their new HTML, idle, {where}"
        return [(measure, "median 12 ms", result, median(times) <= 12)]

    async def crowded(self, matches: list[Match]) -> list[Row]:
        times: list[float] = []

        async def once_a_second(match: Match, start: float) -> None:
            for second in range(int(self.seconds)):
                # Timed from when it was due, so that a slow answer cannot hide the wait that it causes.
                due = start + second
                await asyncio.sleep(due - time.perf_counter())
                late = max(0, time.perf_counter() - due)
                times.append(1000 * late + await match.move())
                if time.perf_counter() > start + self.seconds:
                    break  # an overloaded server has shown that it is

        async def flat_out(match: Match, until: float) -> int:
            made = 0
            while time.perf_counter() < until and match.moves:
                await match.move()
                made += 1
            return made

        async with AsyncExitStack() as seats:
            for match in matches:
                await seats.enter_async_context(match.seated())
            start = time.perf_counter()
            await asyncio.gather(*(once_a_second(match, start + n / TABLES) for n, match in enumerate(matches)))
            start = time.perf_counter()
            made = await asyncio.gather(*(flat_out(match, start + self.seconds / 2) for match in matches))
            rate = sum(made) / (time.perf_counter() - start)
        errors = len(self.server.take_errors().splitlines())
        result = f"median {median(times):.1f} ms, p99 {p99(times):.0f} ms, {errors} errors"
        return [
            (
                f"The same, {TABLES} tables each moving once a second",
                "p99 100 ms",
                result,
                p99(times) <= 100 and not errors,
            ),
            ("Moves a second at saturation, SQLite", "120", f"{rate:.0f}", rate >= 120),
        ]

    async def sockets(self, matches: list[Match]) -> list[Row]:
        async with AsyncExitStack() as open_sockets:
            for number in range(SOCKETS):
                match = matches[number % len(matches)]
                socket = follow(match.port, match.page, match.headers[number // len(matches) % 4])
                await (await open_sockets.enter_async_context(socket)).recv()
            lines = Path(f"/proc/{self.server.process.pid}/status").read_text().splitlines()
        status = {name: value.split() for name, _, value in (line.partition(":") for line in lines)}
        megabytes, threads = int(status["VmRSS"][0]) / 1024, int(status["Threads"][0])
        result = f"{megabytes:.0f} MB, {threads} threads"
        return [(f"{SOCKETS:,} open sockets", "under 200 MB and 20 threads", result, megabytes < 200 and threads < 20)]

    async def page(self, name: str, target: int, path: str, headers: dict[str, str]) -> list[Row]:
        times: list[float] = []
        async with Link(self.server.port, headers) as link:
            spent = self.processor_seconds()
            while len(times) < 200 and sum(times) < 200 * self.seconds:
                start = time.perf_counter()
                await link.ask(path)
                times.append(1000 * (time.perf_counter() - start))
            spent = 1000 * (self.processor_seconds() - spent) / len(times)
        result = f"median {median(times):.1f} ms; {spent:.1f} ms of processor"
        return [(name, f"median {target} ms", result, median(times) <= target)]

    def rows(self) -> Iterator[Row]:
        scenes, server = self.scenes, self.server
        yield from uvloop.run(self.idle([scenes.quick_game(server, seed) for seed in (1, 2)], "in quick play"))
        yield from uvloop.run(self.idle([scenes.village_hand(server, seed) for seed in range(6)], "in a campaign"))
        matches = [scenes.quick_game(server, seed) for seed in range(TABLES)]
        yield from uvloop.run(self.crowded(matches))
        yield from uvloop.run(self.sockets(matches))
        sheet, screen = scenes.sample_pages(server)
        yield from uvloop.run(self.page("Guild sheet", 15, *sheet))
        yield from uvloop.run(self.page("GM's screen", 30, *screen))


def p99(times: list[float]) -> float:
    return quantiles(times, n=100)[-1]


def start_up(server: Server) -> float:
    start = time.perf_counter()
    with urlopen(server.start().url) as front:
        front.read()
    return time.perf_counter() - start


def measure(folder: str, seconds: float) -> list[Row]:
    server = Server(folder, COMPANION_BOT_PACE="1")
    os.environ.update(server.env, DATABASE_URL="", DJANGO_SETTINGS_MODULE="companion.settings")
    django.setup()
    for package in ("companion", "games", "campaigns"):
        compileall.compile_dir(ROOT / package, quiet=1)  # as installing does
    first = start_up(server)
    try:
        rows = list(Bench(server, seconds).rows())
    finally:
        server.stop()
    again = start_up(server)
    server.stop()
    result = f"{again:.1f} s; {first:.1f} s with an empty data folder"
    return [*rows, ("Start until the first page, once installed", "2 s", result, max(first, again) <= 2)]


def table(rows: list[Row], load: float) -> str:
    lines: list[Any] = [("Measure", "Target", "Result", "Met"), ("---",) * 4]
    lines += [(*row[:3], "yes" if row[3] else "no") for row in rows]
    machine = f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
    return "".join(f"| {' | '.join(line)} |\n" for line in lines) + f"\n{machine}; load {load:.1f} at the start.\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="of play at 50 tables (default: 20)")
    parser.add_argument("--output", type=Path, help="a file to write the table to as well")
    options, load = parser.parse_args(), os.getloadavg()[0]
    resource.setrlimit(resource.RLIMIT_NOFILE, (2 * SOCKETS, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    with tempfile.TemporaryDirectory() as folder:
        rows = measure(folder, options.seconds)
    print(table(rows, load), end="")
    if options.output:
        options.output.write_text(table(rows, load))
    sys.exit(not all(row[3] for row in rows))


if __name__ == "__main__":
    main()

"""How quickly the real server plays, beside release 0.1.0: python -m benchmarks.serving [--only PART] [--write]

Starts both on temporary folders, drives them over loopback, and prints a Markdown table. Whatever is compared takes
turns, one request at a time, so that a slow spell of the machine falls on both. Exits with 1 on a missed target.
"""

import argparse
import asyncio
import os
import platform
import re
import resource
import secrets
import shutil
import sys
import tempfile
import time
from collections.abc import Awaitable, Iterator
from contextlib import AsyncExitStack, ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

import django
import uvloop
from django.urls import reverse

from benchmarks import release
from benchmarks.clients import Link, Match, Page, follow
from tests.server import ROOT, Server

MOVES, PAGES, ROLLS = 150, 60, 25
TABLES, CROWDED_SECONDS, SOCKETS = 50, 6, 1000
PARTS = ("release", "village", "tap", "crowd")


class Row(NamedTuple):
    measure: str
    result: str
    target: str = ""
    met: bool = True


def compared(measure: str, ours: list[float], base: list[float], most: float) -> Row:
    ratio = median(ours) / median(base)
    result = f"{ratio:.2f} times: {median(ours):.1f} ms against {median(base):.1f} ms"
    return Row(measure, result, f"{most} times", ratio <= most)


async def timed(work: Awaitable[object]) -> float:
    start = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - start)


async def moves(servers: list[Server], matches: list[Match]) -> list[list[float]]:
    times: list[list[float]] = [[] for _ in servers]
    for match in matches:
        twins = [replace(match, port=server.port, moves=match.moves.copy()) for server in servers]
        async with twins[0].seated(), twins[1].seated():
            while twins[0].moves and len(times[0]) < MOVES:
                for twin, its_times in zip(twins, times, strict=True):
                    its_times.append(await twin.move())
                    await asyncio.sleep(0.005)
    return times


async def loads(servers: list[Server], page: Page) -> list[list[float]]:
    path, headers = page
    async with Link(servers[0].port, headers) as ours, Link(servers[1].port, headers) as theirs:
        pairs = [(await timed(ours.ask(path)), await timed(theirs.ask(path))) for _ in range(PAGES)]
    return [list(times) for times in zip(*pairs, strict=True)]


async def rolls(port: str, key: str, gm: dict[str, str], player: dict[str, str]) -> list[Row]:
    """From a player's roll until their Play page has it, with the GM's two pages open and closed by turns."""
    times: dict[int, list[float]] = {2: [], 0: []}
    async with Link(port, player) as link, follow(port, reverse("play", args=[key]), player) as phone:

        async def roll(label: str) -> None:
            await link.ask(reverse("roll", args=[key]), {"expression": f"2d6 # {label}", "token": label})
            while label not in await phone.recv():
                pass

        for count in [2, 0] * ROLLS:
            async with AsyncExitStack() as stack:
                addresses = [reverse(name, args=[key]) for name in ("village", "screen")[:count]]
                pages = [await stack.enter_async_context(follow(port, address, gm)) for address in addresses]
                await asyncio.gather(*(page.recv() for page in pages))
                await asyncio.sleep(0.1)
                times[count].append(await timed(roll(label := secrets.token_hex(4))))
                for page in pages:
                    while label not in await page.recv():
                        pass
            await asyncio.sleep(0.02)
    return [compared("A roll reaches a phone in a large village, GM's pages open against closed", *times.values(), 2)]


async def crowd(server: Server, matches: list[Match]) -> list[Row]:
    times: list[float] = []

    async def once_a_second(match: Match, start: float) -> None:
        for due in (start + second for second in range(CROWDED_SECONDS)):
            await asyncio.sleep(due - time.perf_counter())
            await match.move()
            times.append(1000 * (time.perf_counter() - due))  # so that a slow answer cannot hide the wait it causes

    async def flat_out(match: Match) -> None:
        for _ in range(CROWDED_SECONDS):
            await match.move()

    async with AsyncExitStack() as stack:
        for match in matches:
            await stack.enter_async_context(match.seated())
        start = time.perf_counter()
        await asyncio.gather(*(once_a_second(match, start + n / TABLES) for n, match in enumerate(matches)))
        rate = 1000 * TABLES * CROWDED_SECONDS / await timed(asyncio.gather(*map(flat_out, matches)))
        for number in range(4 * TABLES, SOCKETS):
            match = matches[number % TABLES]
            await (await stack.enter_async_context(follow(match.port, match.page, match.headers[0]))).recv()
        status = dict(re.findall(r"(\w+):\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text()))
    spread = f"median {median(times):.0f} ms, p99 {quantiles(times, n=100)[-1]:.0f} ms"
    return [
        Row(f"A move, with {TABLES} tables each moving once a second", spread),
        Row("Moves a second at saturation", f"{rate:.0f}"),
        Row(f"{SOCKETS:,} open sockets", f"{int(status['VmRSS']) // 1024} MB, {status['Threads']} threads"),
    ]


def beside_the_release(folder: Path) -> Iterator[Row]:
    old = release.unpack(folder / "release")
    quick, village, sheet, screen = release.set_scenes(old, folder / "theirs")
    shutil.copytree(folder / "theirs", folder / "ours")
    servers = [Server(folder / "ours", COMPANION_BOT_PACE="1"), Server(folder / "theirs", old, COMPANION_BOT_PACE="1")]
    with ExitStack() as running:
        for server in servers:
            running.callback(server.start().stop)
        yield compared("A move in quick play, against 0.1.0", *uvloop.run(moves(servers, quick)), 1.6)
        yield compared("A move in a campaign, against 0.1.0", *uvloop.run(moves(servers, village)), 1.6)
        yield compared("The guild sheet, against 0.1.0", *uvloop.run(loads(servers, sheet)), 1.3)
        yield compared("The GM's screen, against 0.1.0", *uvloop.run(loads(servers, screen)), 1.3)


def by_itself(folder: Path, parts: list[str]) -> Iterator[Row]:
    server = Server(folder, COMPANION_BOT_PACE="1")
    os.environ.update(server.env, DATABASE_URL="", DJANGO_SETTINGS_MODULE="companion.settings")
    django.setup()
    from benchmarks import scenes, tapping

    server.start()
    try:
        if "village" in parts:
            yield from uvloop.run(rolls(server.port, *scenes.large_village(server)))
        if "tap" in parts:
            felt, seen = map(median, zip(*tapping.tap_times(server, scenes.quick_game(server, 1)), strict=True))
            yield Row("From a tap to its acknowledgement, on a slow phone", f"{felt:.0f} ms", "100 ms", felt <= 100)
            yield Row("From a tap to the new picture, on a slow phone", f"{seen:.0f} ms", "200 ms", seen <= 200)
        if "crowd" in parts:
            yield from uvloop.run(crowd(server, [scenes.quick_game(server, seed) for seed in range(TABLES)]))
    finally:
        server.stop()
    if errors := server.take_errors():
        sys.exit(errors)


def table(rows: list[Row], load: float) -> str:
    lines = [("Measure", "Result", "Target", "Met"), ("---",) * 4]
    lines += [(*row[:3], row.target and ("yes" if row.met else "no")) for row in rows]
    machine = f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
    return "".join(f"| {' | '.join(line)} |\n" for line in lines) + f"\n{machine}; load {load:.1f} at the start.\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--write", action="store_true", help="put the table in docs/speed.md")
    options, load = parser.parse_args(), os.getloadavg()[0]
    resource.setrlimit(resource.RLIMIT_NOFILE, (2 * SOCKETS, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    with tempfile.TemporaryDirectory() as folder:
        rows = list(beside_the_release(Path(folder))) if "release" in options.only else []
        rows += by_itself(Path(folder), options.only)
    print(figures := table(rows, load), end="")
    if options.write:
        page = ROOT / "docs" / "speed.md"
        page.write_text(re.sub(r"(?s)(?<=<!-- figures -->\n).*(?=<!-- end -->)", lambda _: figures, page.read_text()))
    sys.exit(not all(row.met for row in rows))


if __name__ == "__main__":
    main()

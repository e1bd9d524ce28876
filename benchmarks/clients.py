"""Four phones at a table, doing as little work as they can, since they share the processor with the server."""

import asyncio
import re
import secrets
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection, connect

PATIENCE = 60

Page = tuple[str, dict[str, str]]
"""An address, and the headers of someone who may see it."""


def follow(port: str, path: str, headers: dict[str, str]) -> connect:
    origin = f"http://127.0.0.1:{port}"
    return connect(
        f"ws://127.0.0.1:{port}/live{path}", origin=origin, additional_headers=headers, proxy=None, max_size=None
    )


class Link:
    """One HTTP connection, kept alive. Any answer but a success is an error."""

    def __init__(self, port: str, headers: dict[str, str]) -> None:
        self.port, self.headers = port, headers

    async def __aenter__(self) -> Self:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        return self

    async def __aexit__(self, *error: object) -> None:
        self.writer.close()

    async def ask(self, path: str, form: dict[str, object] | None = None) -> None:
        if self.reader.at_eof():
            self.writer.close()
            await self.__aenter__()
        body = urlencode(form or {})
        headers = {"Host": f"127.0.0.1:{self.port}", "Accept-Encoding": "gzip", **self.headers}
        if form:
            kind = "application/x-www-form-urlencoded"
            headers |= {"HX-Request": "true", "Content-Type": kind, "Content-Length": str(len(body))}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        self.writer.write(f"{'POST' if form else 'GET'} {path} HTTP/1.1\r\n{lines}\r\n{body}".encode())
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"(?i)content-length: (\d+)", head)
        text = await self.reader.readexactly(int(length[1]) if length else 0)
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{head.splitlines()[0]!r} {text[:200]!r}")


@dataclass
class Match:
    port: str
    page: str
    move_url: str
    headers: list[dict[str, str]]
    moves: deque[tuple[int, str]]
    counter: int = 0

    @asynccontextmanager
    async def seated(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            self.links = [await stack.enter_async_context(Link(self.port, seat)) for seat in self.headers]
            self.sockets = [
                await stack.enter_async_context(follow(self.port, self.page, seat)) for seat in self.headers
            ]
            await asyncio.gather(*map(self.shown, self.sockets))
            yield

    async def move(self) -> float:
        """Milliseconds from sending the next move until it is acknowledged and every seat has been sent it."""
        seat, move = self.moves.popleft()
        form = {"seat": seat, "seen": self.counter, "move": move, "token": secrets.token_hex(8)}
        self.counter += 1
        start = time.perf_counter()
        async with asyncio.timeout(PATIENCE):
            await self.links[seat].ask(self.move_url, form)
            for socket in self.sockets:
                await self.shown(socket)
        return 1000 * (time.perf_counter() - start)

    async def shown(self, socket: ClientConnection) -> None:
        while f'data-counter="{self.counter}"'.encode() not in await socket.recv(decode=False):
            pass

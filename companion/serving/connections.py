"""The limits that uvicorn leaves to a proxy, since a laptop at game night has none.

Its own settings close a connection that is idle between requests, and a socket that misses a ping. It has none for a
client that never finishes asking, or never reads. An ASGI application cannot see either, so these protocols do.
"""

import asyncio
import sys
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from companion import serving

# Windows' usual loop stops listening for good if a connection is reset as it is accepted (CPython issue 93821).
# Its other loop does not, but fails past 512 sockets.
LOOP, CONNECTIONS = ("asyncio:SelectorEventLoop", 500) if sys.platform == "win32" else ("auto", 4000)
HEAD_BYTES = 2**16
SOCKET_BYTES = 2**20  # a page sends nothing but its answers to pings, which take weeks to come to this
HEAD_TOO_LONG = (
    b"HTTP/1.1 400 Bad Request\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"
    b"The address and headers are longer than the limit of %d KB." % (HEAD_BYTES // 1024)
)

_open: set[asyncio.Transport] = set()


class _Deadline:
    """Drops a connection that keeps us waiting."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        self.timer: asyncio.TimerHandle | None = None

    def start(self) -> None:
        self.timer = self.timer or asyncio.get_running_loop().call_later(serving.PATIENCE_SECONDS, self.transport.abort)

    def stop(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = None


class _MustRead(asyncio.Protocol):
    def connection_made(self, transport: Any) -> None:
        self.link, self.unread = transport, _Deadline(transport)
        transport.set_write_buffer_limits(0)  # so that any byte left waiting starts the deadline
        super().connection_made(transport)
        _open.add(transport)
        if len(_open) > CONNECTIONS:
            transport.abort()

    def pause_writing(self) -> None:
        self.unread.start()
        super().pause_writing()

    def resume_writing(self) -> None:
        self.unread.stop()
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        _open.discard(self.link)
        self.unread.stop()
        super().connection_lost(exc)


class Http(_MustRead, HttpToolsProtocol):
    """One request at a time, as browsers and proxies send them. One sent before the last is answered ends it."""

    head_bytes = 0
    answering = False

    def connection_made(self, transport: Any) -> None:
        self.unasked = _Deadline(transport)
        self.unasked.start()
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if not self.answering:
            self.unasked.start()
        self.head_bytes += len(data)
        super().data_received(data)
        if self.head_bytes > HEAD_BYTES and not self.link.is_closing():
            self.link.write(HEAD_TOO_LONG)
            self.link.close()

    def on_headers_complete(self) -> None:
        if self.answering:
            self.link.abort()
            return
        self.answering = True
        self.unasked.stop()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self.head_bytes -= len(body)
        if not self.link.is_closing():
            super().on_body(body)

    def on_message_complete(self) -> None:
        self.head_bytes = 0
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self.answering = False
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self.unasked.stop()
        super().connection_lost(exc)


class Socket(_MustRead, WebSocketsSansIOProtocol):
    heard = 0

    def data_received(self, data: bytes) -> None:
        self.heard += len(data)
        if self.heard > SOCKET_BYTES:
            self.link.abort()
        else:
            super().data_received(data)

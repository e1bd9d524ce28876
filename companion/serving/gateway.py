"""Runs Django on a few threads, none of which ever waits for a client.

A request is read whole before it gets a thread, and its answer is sent after the thread is free again. Large ones wait
in temporary files.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile
from typing import IO, Any, cast

from a2wsgi.wsgi import build_environ
from django.core.handlers.wsgi import WSGIHandler

from companion import serving
from companion.faults import body_limit
from companion.live.socket import Message, Receive, Send
from companion.serving.lengthy import is_lengthy

THREADS = 4
PIECE = 2**16


class Gateway:
    def __init__(self, django: WSGIHandler) -> None:
        self.django = django
        self.threads = ThreadPoolExecutor(THREADS, thread_name_prefix="request")
        self.lengthy_thread = ThreadPoolExecutor(1, thread_name_prefix="lengthy")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(PIECE) as body, SpooledTemporaryFile(PIECE) as answer:
            environ = cast(dict[str, Any], build_environ(cast(Any, scope), cast(Any, body)))
            try:
                if not await _read(environ, receive, body):
                    return
                threads = self.lengthy_thread if is_lengthy(scope["method"], scope["path"]) else self.threads
                head = await asyncio.wrap_future(threads.submit(self._answer, environ, answer))
            except TimeoutError:
                await _give_up(send, 408, "The rest of that never arrived, so nothing was changed. Try again.")
            except OSError:
                await _give_up(send, 503, "The server has no room on its disk for that. Free some space, then retry.")
            else:
                await _write(send, head, answer)

    def _answer(self, environ: dict[str, Any], answer: IO[bytes]) -> Message:
        head: Message = {"type": "http.response.start"}

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            head["status"] = int(status[:3])
            head["headers"] = [(name.encode("latin1"), value.strip().encode("latin1")) for name, value in headers]

        response: Any = self.django(environ, start)
        try:
            for piece in response:
                answer.write(piece)
        finally:
            response.close()
        return head


async def _read(environ: dict[str, Any], receive: Receive, body: IO[bytes]) -> bool:
    """False if the client left. Reading stops at the limit, and Django refuses the request by its length."""
    limit, length = body_limit(environ.get("CONTENT_TYPE", "")), int(environ.get("CONTENT_LENGTH", 0))
    more = True
    while more and length <= limit:
        async with asyncio.timeout(serving.PATIENCE_SECONDS):
            message = await receive()
        if message["type"] == "http.disconnect":
            return False
        body.write(message["body"])
        length, more = max(length, body.tell()), message["more_body"]
    environ["CONTENT_LENGTH"] = str(length)
    body.seek(0)
    return True


async def _write(send: Send, head: Message, answer: IO[bytes]) -> None:
    size = answer.tell()
    answer.seek(0)
    await send(head)
    for end in range(PIECE, max(size, 1) + PIECE, PIECE):
        await send({"type": "http.response.body", "body": answer.read(PIECE), "more_body": end < size})


async def _give_up(send: Send, status: int, reason: str) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": reason.encode()})

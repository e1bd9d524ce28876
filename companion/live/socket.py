"""The receive-only WebSocket at /live/PATH, which follows the page at PATH.

It sends the page's region as HTML, an empty message as a heartbeat, or `go:URL` when the page has moved or gone.
A page that has just loaded gives its version as the subprotocol, and is not sent again until that changes.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.http import HttpResponse

from companion.live import hub
from companion.live.pages import LivePage
from companion.live.rounds import in_round
from companion.live.visits import Visit

log = logging.getLogger(__name__)

PREFIX = "/live"
HEARTBEAT_SECONDS = 5

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


async def follow_page(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    visit = Visit(scope, scope["path"].removeprefix(PREFIX))
    page = await _page(visit) if _is_ours(scope) else None
    if not isinstance(page, LivePage):
        await send({"type": "websocket.close"})
        return
    changed, loop = asyncio.Event(), asyncio.get_running_loop()
    watcher = hub.Watcher(lambda: loop.call_soon_threadsafe(changed.set), person=page.person)
    topics = page.topics
    del page  # or every open socket would hold its first page for as long as it lasts
    await send({"type": "websocket.accept", "subprotocol": next(iter(scope["subprotocols"]), None)})
    hub.watch(watcher, topics)
    changed.set()
    # The page has nothing to say, so whatever arrives ends the socket.
    tasks = [asyncio.ensure_future(receive()), asyncio.ensure_future(_follow(visit, send, watcher, changed))]
    try:
        finished, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in finished:
            task.result()
    except OSError:
        pass  # the browser went away in the middle of a push
    finally:
        hub.watch(watcher, ())
        for task in tasks:
            task.cancel()


async def _follow(visit: Visit, send: Send, watcher: hub.Watcher, changed: asyncio.Event) -> None:
    """Changes that come during a render or a slow send fold into one, so nothing queues up for a slow browser."""
    while True:
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                await changed.wait()
        except TimeoutError:
            await send({"type": "websocket.send", "text": ""})
            continue
        if not await _push(visit, send, watcher, changed):
            await send({"type": "websocket.close"})
            return


async def _push(visit: Visit, send: Send, watcher: hub.Watcher, changed: asyncio.Event) -> bool:
    """False once there is nothing more to follow."""
    changed.clear()
    page = await _page(visit)
    if not isinstance(page, LivePage):
        if page is not None:
            await send({"type": "websocket.send", "text": "go:" + page.get("Location", "")})
        return False
    if set(page.topics) != watcher.topics:
        hub.watch(watcher, page.topics)
        changed.set()  # a new topic may have changed before it was watched
    # Who is present has no version, so a page that shows it is always sent.
    already_shown = page.version in visit.scope.pop("subprotocols", ()) and not any(
        t.endswith("/present") for t in page.topics
    )
    await send({"type": "websocket.send", "text": "" if already_shown else page.html})
    return True


async def _page(visit: Visit) -> HttpResponse | None:
    """None if it cannot be had just now. The socket then closes, and the browser keeps trying."""
    try:
        return await in_round(visit.subject, visit.render, visit.size)
    except Exception:
        log.exception("A page could not be pushed.")
        return None


def _is_ours(scope: Message) -> bool:
    headers = dict(scope["headers"])
    origin, host = (headers.get(name, b"").decode("latin1") for name in (b"origin", b"host"))
    ours = (f"http://{host}", f"https://{host}", settings.PUBLIC_URL)
    return bool(origin) and origin in ours and scope["path"].startswith(PREFIX + "/")

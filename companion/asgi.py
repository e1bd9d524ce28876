"""What uvicorn serves: Django on a few threads, the live socket, and the background jobs."""

import gc
import os
import sys
import threading
from collections.abc import Awaitable, Callable

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.utils.module_loading import import_string

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "companion.settings")
django = get_wsgi_application()

# These import models, so they must follow Django's start.
from companion.live.socket import Message, Receive, Send, follow_page  # noqa: E402
from companion.serving.gateway import Gateway  # noqa: E402


async def run_jobs(scope: Message, receive: Receive, send: Send) -> None:
    """Each job gets a thread, and an event that tells it to stop."""
    await receive()
    stopping = threading.Event()
    for job in settings.BACKGROUND_JOBS:
        threading.Thread(target=import_string(job), args=[stopping], name=job, daemon=True).start()
    gc.freeze()  # what is loaded by now is never garbage, and looking it over again would stall every table
    gc.set_threshold(20_000)  # a page makes thousands of short-lived objects, and the default looks after every 700
    sys.setswitchinterval(0.001)  # each query gives up the interpreter, and would wait 5 ms to get it back
    await send({"type": "lifespan.startup.complete"})
    await receive()
    stopping.set()
    await send({"type": "lifespan.shutdown.complete"})


HANDLERS: dict[str, Callable[[Message, Receive, Send], Awaitable[None]]] = {
    "http": Gateway(django),
    "websocket": follow_page,
    "lifespan": run_jobs,
}


async def application(scope: Message, receive: Receive, send: Send) -> None:
    await HANDLERS[scope["type"]](scope, receive, send)

"""Makes the books that people ask for on the site, one at a time and away from every request.

A book and its progress are kept in the data folder, where each of the server's processes finds them. These books are
the same for everyone, so they hold no secret.
"""

import logging
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from queue import Queue
from typing import NamedTuple

from django.conf import settings
from django.core.cache.backends.filebased import FileBasedCache
from django.db import DatabaseError, connection

from campaigns.book.printing import missing_told, print_book, stage_told
from campaigns.models import Campaign
from companion.live import publish

log = logging.getLogger(__name__)

KEPT_SECONDS = 3600
FAILED = "The book could not be made. Whoever runs the server can see why in its log."


class Order(NamedTuple):
    campaign_id: int
    village: str
    """Its key, since a new village may get the id of one that was erased."""
    ordinals: range
    size: str

    @property
    def span(self) -> str:
        return f"{self.ordinals[0]}-{self.ordinals[-1]}"

    @property
    def topic(self) -> str:
        return f"book/{self.village}/{self.span}/{self.size}"


@dataclass(frozen=True)
class Binding:
    """How far an order has got."""

    version: int
    """The village's, when it was ordered."""
    words: str = "Waiting for its turn"
    done: int = 0
    steps: int = 1
    is_ready: bool = False
    has_failed: bool = False
    warning: str = ""
    changed: int = 0


_orders: Queue[tuple[Order, Binding]] = Queue()
_in_hand: set[Order] = set()


def binding_of(order: Order) -> Binding | None:
    binding: Binding | None = _shelf().get(order.topic)
    return binding


def pdf_of(order: Order) -> bytes | None:
    pdf: bytes | None = _shelf().get(f"{order.topic}/pdf")
    return pdf


def place(order: Order, campaign: Campaign) -> None:
    """Does nothing while the same book is being made, or if it is ready, whole and up to date."""
    last = binding_of(order)
    is_fresh = last and last.is_ready and last.version == campaign.version and not last.warning and pdf_of(order)
    if order not in _in_hand and not is_fresh:
        _in_hand.add(order)
        _orders.put((order, _note(order, Binding(campaign.version))))


def run(stopping: threading.Event) -> None:
    while not stopping.is_set():
        bind_next()
        connection.close()


def bind_next() -> None:
    """Waits for an order."""
    order, binding = _orders.get()

    def show(done: int, of: int) -> None:
        _note(order, replace(binding, words=stage_told(done, of), done=done + 1, steps=of + 2))

    try:
        _note(order, replace(binding, words="Reading the journal"))
        book = print_book(order.campaign_id, order.ordinals, order.size, progress=show)
        _shelf().set(f"{order.topic}/pdf", book.pdf)
        _note(order, replace(binding, is_ready=True, warning=book.missing and missing_told(book.missing)))
    except Exception:
        log.exception("A book could not be made.")
        with suppress(OSError, DatabaseError):  # a full disk must not end this thread
            _note(order, replace(binding, has_failed=True, warning=FAILED))
    finally:
        _in_hand.discard(order)


def _note(order: Order, binding: Binding) -> Binding:
    _shelf().set(order.topic, replace(binding, changed=time.time_ns() // 10**6))
    publish(order.topic)
    return binding


def _shelf() -> FileBasedCache:
    return FileBasedCache(str(settings.DATA_DIR / "books"), {"TIMEOUT": KEPT_SECONDS, "OPTIONS": {"MAX_ENTRIES": 40}})

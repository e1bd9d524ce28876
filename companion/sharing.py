"""What the pages of one push round read alike is read once."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")

_read: ContextVar[dict[Hashable, Any]] = ContextVar("read")


@contextmanager
def sharing() -> Iterator[None]:
    outer = _read.set({})
    try:
        yield
    finally:
        _read.reset(outer)


def shared(key: Hashable, read: Callable[[], T]) -> T:
    """`read()`, done once for each key while `sharing`. Whoever gets the result must not change it."""
    known = _read.get({})
    if key not in known:
        known[key] = read()
    found: T = known[key]
    return found

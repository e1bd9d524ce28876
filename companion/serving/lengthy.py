"""Requests that take seconds, such as a download or an import. They queue for a thread of their own.

However many people ask for one, the other threads stay free for play, and memory holds one large file at a time.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from django.urls import Resolver404, resolve

View = TypeVar("View", bound=Callable[..., Any])


def lengthy(*methods: str) -> Callable[[View], View]:
    """Marks a view as slow to answer these methods. It is the outermost decorator."""

    def mark(view: View) -> View:
        view.__dict__["lengthy"] = methods
        return view

    return mark


def is_lengthy(method: str, path: str) -> bool:
    try:
        return method in getattr(resolve(path).func, "lengthy", ())
    except Resolver404:
        return False

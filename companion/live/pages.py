"""Pages that keep themselves up to date.

A push calls the page's own view again, so it passes the same access checks and shows the same things as a reload.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from companion.background import HEADER, in_background
from companion.posts import csrf_token_of

View = TypeVar("View", bound=Callable[..., HttpResponse])


class LivePage(HttpResponse):
    topics: tuple[str, ...]
    person: int | None
    version: str
    html: str


def live(view: View) -> View:
    """Mark a view that answers with `live_page`, so that a socket may follow it."""
    view.__dict__["live"] = True
    return view


def live_page(
    request: HttpRequest,
    template: str,
    context: Mapping[str, Any],
    watching: Mapping[str, int],
    *,
    person: int | None = None,
) -> LivePage:
    """Render a template that extends base.html.

    `watching` maps topics to their versions, the one that outlives the others first: the page compares versions in
    that order, and drops an update that is older than what it shows. `person` is counted as present.
    """
    csrf_token_of(request)  # a push cannot set the CSRF cookie, and may bring the page its first form
    version = ".".join(map(str, watching.values()))
    frame = {"version": version, "region_only": in_background(request)}
    html = render_to_string(template, {**context, **frame}, request)
    page = LivePage(html, "text/html; charset=utf-8", charset="utf-8", headers={"Vary": HEADER})
    page.topics, page.person, page.version = tuple(watching), person, version
    page.html = html
    return page

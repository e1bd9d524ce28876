"""The request that a socket makes of its page's view, again at each push, and what it keeps between pushes."""

from copy import copy
from functools import cached_property
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.http import Http404, HttpResponse, HttpResponseNotFound
from django.urls import resolve
from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from companion.background import HEADER
from companion.posts import csrf_token_of
from companion.refusals import Refusal
from companion.templating import Caller, tag


@tag
@pass_context
def kept(context: Context, name: str, *key: object, caller: Caller) -> Markup:
    """A piece of a live page that a socket draws again only when `key` differs from the last time.

    The key must cover all that the piece shows, in plain values: two rows are equal whenever their ids are.
    """
    drawn: dict[str, tuple[object, Markup]] = context["request"].__dict__.get("drawn", {})
    if name not in drawn or drawn[name][0] != key:
        drawn[name] = key, caller()
    return drawn[name][1]


class Visit:
    def __init__(self, scope: dict[str, Any], path: str) -> None:
        self.scope, self.path = scope, path

    def render(self) -> HttpResponse:
        try:
            request = copy(self._request)  # so that nothing that a view learns, such as who this is, outlasts a push
            assert request.resolver_match
            view, arguments, parts = request.resolver_match
            page: HttpResponse = view(request, *arguments, **parts)
        except (Http404, Refusal):
            return HttpResponseNotFound()
        return page

    @cached_property
    def _request(self) -> ASGIRequest:
        as_get = {
            "method": "GET",
            "path": self.path,
            "scheme": "https" if self.scope["scheme"] == "wss" else "http",
            "headers": [*self.scope["headers"], (HEADER.lower().encode(), b"true")],
        }
        request = ASGIRequest(self.scope | as_get, BytesIO())
        request.resolver_match = resolve(request.path)
        if not getattr(request.resolver_match.func, "live", False):
            raise Http404
        if secret := request.COOKIES.get(settings.CSRF_COOKIE_NAME):
            request.META["CSRF_COOKIE"] = secret
        request.__dict__["drawn"] = {}
        _ = request.GET, request.POST, csrf_token_of(request)  # worked out once, for all the copies
        return request

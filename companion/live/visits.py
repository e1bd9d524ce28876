"""The request that a socket makes of its page's view, again at each push."""

from copy import copy
from functools import cached_property
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.http import Http404, HttpResponse, HttpResponseNotFound
from django.urls import resolve

from companion.background import HEADER
from companion.live.pages import LivePage
from companion.posts import csrf_token_of
from companion.refusals import Refusal


class Visit:
    def __init__(self, scope: dict[str, Any], path: str) -> None:
        self.scope, self.path = scope, path
        self.subject = path
        """What the page is mainly about, such as a village. Pages with one subject are drawn together."""
        self.size = 0
        """Of the page as it was last drawn, which tells how long the next will take."""

    def render(self) -> HttpResponse:
        try:
            request = copy(self._request)  # so that nothing that a view learns, such as who this is, outlasts a push
            assert request.resolver_match
            view, arguments, parts = request.resolver_match
            page: HttpResponse = view(request, *arguments, **parts)
        except (Http404, Refusal):
            return HttpResponseNotFound()
        if isinstance(page, LivePage) and page.topics:
            self.subject, self.size = page.topics[0], len(page.html)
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
        _ = request.GET, request.POST, csrf_token_of(request)  # worked out once, for all the copies
        return request

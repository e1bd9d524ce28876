"""The site's own few pages."""

import re

from django.conf import settings
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from companion.posts import show
from companion.prose import MANUAL


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    return HttpResponse("ok\n", "text/plain")


@require_safe
def device(request: HttpRequest) -> HttpResponse:
    """Preferences that stay in the browser."""
    return show(request, "parts/device.html", {}, title="On this device")


@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    """A game's rules, from the same file as the manual's."""
    path = settings.ASSETS_DIR / "docs" / "rules" / f"{game}.md"
    if not path.is_file():
        raise Http404
    text = path.read_text(encoding="utf-8")
    text = re.sub(r"\]\(([\w-]+)\.md[^)]*\)", r"](../\1/)", text)
    text = re.sub(r"\[([^]]+)\]\(\.\./[^)]+\.md[^)]*\)", r"\1", text)  # the rest of the manual is not served
    html = MANUAL.render(text).replace("<table>", '<table tabindex="0">')  # wide ones scroll, by keyboard too
    title = text.partition("\n")[0].lstrip("# ")
    return render(request, "rules.html", {"title": title, "html": mark_safe(html)})

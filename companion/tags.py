"""The site's own parts of a page: addresses, forms, icons, invitations and times."""

import sys
from datetime import datetime
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.forms import BoundField
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from markupsafe import Markup, escape

from companion.addresses import listens_everywhere, only_this_machine, shareable_urls
from companion.posts import hidden_fields, is_frozen
from companion.prose import prose
from companion.templating import Caller, as_filter, current_page, current_request, part, tag

as_filter(prose)
tag(cache(static))


@tag
@lru_cache(maxsize=4096)
def url(name: str, *arguments: Any) -> str:
    return reverse(name, args=arguments)


@tag
def querystring(**changes: Any) -> str:
    query = current_request().GET.copy()
    for name, value in changes.items():
        query[name] = value
    return f"?{query.urlencode()}"


@tag
def post_form(action: str, *, caller: Caller, **attributes: str) -> Markup:
    return form_html(current_request(), action, caller(), **attributes)


def form_html(request: HttpRequest, action: str, html: str, **attributes: str) -> Markup:
    """An ordinary POST form that htmx sends in the background. `data_x="…"` becomes the attribute `data-x`."""
    if is_frozen(request, action):
        html = f'<fieldset class="frozen" disabled>{html}</fieldset>'
    hidden, action = hidden_fields(request, current_page.get().token), escape(action)
    more = "".join(f' {name.replace("_", "-")}="{escape(value)}"' for name, value in attributes.items())
    return Markup(
        f'<form method="post" action="{action}" hx-post="{action}"{more}>{hidden}'
        f'<div class="refusal" role="alert" hx-morph-skip></div>{html}</form>'
    )


@tag
def form_field(field: BoundField) -> Markup:
    return part("parts/field.html", field=field)


@tag
@cache
def icon(name: str) -> Markup:
    """A drawing from parts/art.html. It is decoration: put words beside it."""
    return Markup('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>').format(name)


@tag
def invitation(path: str, label: str = "Copy invitation", code: str = "", unanswered: bool = False) -> Markup:
    """A QR code and a link to a path, at the address that phones can reach. If it stays `unanswered`, help unfolds."""
    link, *others = shareable_urls(current_request(), path)
    return part(
        "parts/invitation.html",
        link=link,
        qr=_qr(link),
        label=label,
        code=code,
        others={urlsplit(other).netloc: (other, _qr(other)) for other in others},
        only_here=only_this_machine(urlsplit(link).hostname or ""),
        by_choice=not listens_everywhere(),
        hosted=settings.PUBLIC_URL.startswith("https://"),
        system=sys.platform,
        port=urlsplit(link).port or 80,
        unanswered=unanswered,
    )


@lru_cache(maxsize=64)
def _qr(link: str) -> Markup:
    return Markup(segno.make(link, micro=False).svg_inline(omitsize=True, border=3, light="#fff"))


@as_filter
def when(moment: datetime, style: str = "time") -> Markup:
    """A `time`, `date` or `both`, which the page's script puts in the reader's zone."""
    shown = moment.strftime({"time": "%H:%M UTC", "date": "%d %B %Y", "both": "%d %B %Y, %H:%M UTC"}[style])
    return Markup(f'<time datetime="{moment.isoformat("T", "seconds")}" data-show="{style}">{shown}</time>')

"""The site's own parts of a page: addresses, forms, icons, invitations and times."""

import secrets
from datetime import datetime
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlsplit

import segno
from django.forms import BoundField
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from companion.addresses import listens_everywhere, only_this_machine, shareable_urls
from companion.posts import came_from, csrf_token_of, is_frozen
from companion.prose import prose
from companion.templating import Caller, as_filter, part, tag

as_filter(prose)
tag(cache(static))


@tag
@lru_cache(maxsize=4096)
def url(name: str, *arguments: Any) -> str:
    return reverse(name, args=arguments)


@tag
@pass_context
def querystring(context: Context, **changes: Any) -> str:
    query = context["request"].GET.copy()
    for name, value in changes.items():
        query[name] = value
    return f"?{query.urlencode()}"


@tag
@pass_context
def post_form(context: Context, action: str, *, caller: Caller, **attributes: str) -> Markup:
    return form_html(context["request"], action, caller(), **attributes)


def form_html(request: HttpRequest, action: str, html: str, **attributes: str) -> Markup:
    """An ordinary POST form that htmx sends in the background. `data_x="…"` becomes the attribute `data-x`."""
    if "hidden_fields" not in request.__dict__:
        request.__dict__["hidden_fields"] = (
            f'<input type="hidden" name="csrfmiddlewaretoken" value="{csrf_token_of(request)}">'
            f'<input type="hidden" name="token" value="{secrets.token_hex(8)}">'
            f'<input type="hidden" name="back" value="{escape(came_from(request) or request.get_full_path())}">'
        )
        if during := request.__dict__.get("during"):
            request.__dict__["hidden_fields"] += f'<input type="hidden" name="during" value="{during}">'
    if is_frozen(request, action):
        html = f'<fieldset class="frozen" disabled>{html}</fieldset>'
    hidden, action = request.__dict__["hidden_fields"], escape(action)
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
@pass_context
def invitation(context: Context, path: str, label: str = "Copy invitation") -> Markup:
    """A QR code and a link to a path, at the address that phones can reach."""
    link, *others = shareable_urls(context["request"], path)
    reach = {"only_here": only_this_machine(urlsplit(link).hostname or ""), "by_choice": not listens_everywhere()}
    return part("parts/invitation.html", link=link, others=others, qr=_qr(link), label=label, **reach)


@lru_cache(maxsize=64)
def _qr(link: str) -> Markup:
    return Markup(segno.make(link, micro=False).svg_inline(omitsize=True, border=3, light="#fff"))


@as_filter
def when(moment: datetime, style: str = "time") -> Markup:
    """A `time`, `date` or `both`, which the page's script puts in the reader's zone."""
    shown = moment.strftime({"time": "%H:%M UTC", "date": "%d %B %Y", "both": "%d %B %Y, %H:%M UTC"}[style])
    return Markup(f'<time datetime="{moment.isoformat("T", "seconds")}" data-show="{style}">{shown}</time>')

"""Asking for the printed book, watching it being made, and taking it away."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from campaigns.book import bindery
from campaigns.book.manuscript import span_named
from campaigns.book.printing import SIZES
from campaigns.chronicle.markdown import file_name
from campaigns.models import Era
from campaigns.state.addresses import url
from campaigns.state.scene import Scene
from campaigns.views.access import member_page, member_read, member_view, page
from companion.posts import done
from companion.refusals import require

VOLUME = 12
"""Eras. They fill about 300 pages."""


@member_page
def printed_book(request: HttpRequest, scene: Scene) -> HttpResponse:
    order = _order(scene, request.GET)
    binding = bindery.binding_of(order)
    context = {"order": order, "binding": binding, "query": _query(order), "books": _books(scene), "sizes": SIZES}
    watched = {order.topic: binding.changed if binding else 0}
    return page(request, scene, "chronicle/printed_book.html", context, also=watched)


def _make(request: HttpRequest, scene: Scene) -> HttpResponse:
    require(not scene.campaign.deleted_at, "This village has been deleted.")
    order = _order(scene, request.POST)
    bindery.place(order, scene.campaign)
    return done(request, url(scene, "printed-book") + _query(order))


make = require_POST(member_view(_make, put_away=True))


@member_read
def download(request: HttpRequest, scene: Scene) -> HttpResponse:
    order = _order(scene, request.GET)
    pdf = bindery.pdf_of(order)
    if pdf is None:
        return redirect(url(scene, "printed-book") + _query(order))
    title = f"{scene.campaign.name} - {_books(scene)[order.span]}"
    disposition = content_disposition_header(True, f"{file_name(title)}.pdf") or ""
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return HttpResponse(pdf, "application/pdf", headers=headers)


def _books(scene: Scene) -> dict[str, str]:
    """The titles on offer, by their spans of eras. A long history comes in volumes, since memory grows with a book."""
    latest = scene.era.ordinal
    volumes = [range(first, min(first + VOLUME, latest + 1)) for first in range(1, latest + 1, VOLUME)]
    eras = {f"{era.ordinal}-{era.ordinal}": era.title for era in scene.rows(Era).defer("opening", "closing")}
    if latest <= VOLUME:
        return {f"1-{latest}": "The whole history"} | eras
    return {f"{volume[0]}-{volume[-1]}": span_named(volume) for volume in volumes} | eras


def _order(scene: Scene, asked: QueryDict) -> bindery.Order:
    """What is not on offer gives way to the first that is, as “the whole history” changes with each new era."""
    books = _books(scene)
    span = next(span for span in (asked.get("eras", ""), *books) if span in books)
    size = next(size for size in (asked.get("size", ""), *SIZES) if size in SIZES)
    first, last = map(int, span.split("-"))
    return bindery.Order(scene.campaign.id, scene.campaign.key, range(first, last + 1), size)


def _query(order: bindery.Order) -> str:
    return f"?{urlencode({'eras': order.span, 'size': order.size})}"

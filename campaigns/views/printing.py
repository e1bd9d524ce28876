"""Asking for the printed book, watching it being made, and taking it away."""

from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from campaigns.book import bindery
from campaigns.book.printing import SIZES
from campaigns.chronicle.markdown import file_name
from campaigns.models import Era
from campaigns.state.addresses import url
from campaigns.state.scene import Scene
from campaigns.views.access import member_page, member_read, member_view, page
from companion.posts import done
from companion.refusals import require


@member_page
def printed_book(request: HttpRequest, scene: Scene) -> HttpResponse:
    order = _order(scene, request.GET)
    binding = bindery.binding_of(order)
    context = {"order": order, "binding": binding, "query": _query(order), "titles": _titles(scene), "sizes": SIZES}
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
    title = _titles(scene)[order.era] if order.era else scene.campaign.name
    disposition = content_disposition_header(True, f"{file_name(title)}.pdf") or ""
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return HttpResponse(pdf, "application/pdf", headers=headers)


def _order(scene: Scene, asked: QueryDict) -> bindery.Order:
    eras = {"": None} | {str(number): number for number in _titles(scene)}
    era, size = asked.get("era", ""), asked.get("size", "a5")
    if era not in eras or size not in SIZES:
        raise Http404
    return bindery.Order(scene.campaign.id, scene.campaign.key, eras[era], size)


def _titles(scene: Scene) -> dict[int, str]:
    return {era.number: era.title for era in scene.rows(Era).defer("opening", "closing")}


def _query(order: bindery.Order) -> str:
    return f"?{urlencode({'era': order.era or '', 'size': order.size})}"

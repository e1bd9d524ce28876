"""Serving pictures."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaigns.pictures.addresses import SVG
from campaigns.pictures.portraits import TRADES, drawn_portrait

A_DAY = 24 * 3600


@require_safe
@cache_control(private=True, max_age=A_DAY)
def portrait(request: HttpRequest, trade: str, number: int, sitting: int) -> HttpResponse:
    """It follows from its address alone, and tells nothing about any village."""
    if trade not in TRADES:
        raise Http404
    return HttpResponse(drawn_portrait(trade, number, sitting), SVG)

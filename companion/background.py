"""Telling a page's own requests from those of a browser that loads a whole page."""

from django.http import HttpRequest

HEADER = "HX-Request"


def in_background(request: HttpRequest) -> bool:
    """htmx, our scripts and the live socket all set the header, and want only a part of a page in answer."""
    return "HTTP_HX_REQUEST" in request.META

"""Where a page finds a picture: at an address of the site, or inside itself if it is a file that people take away."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from campaigns.models import Campaign
from campaigns.pictures import store
from campaigns.pictures.portraits import drawn_portrait, trade_of
from companion.tags import url
from companion.templating import current_page

SVG = "image/svg+xml"

_embedding: ContextVar[Campaign | None] = ContextVar("embedding", default=None)


@contextmanager
def pictures_embedded(campaign: Campaign) -> Iterator[None]:
    """Whatever is drawn meanwhile carries its pictures within it."""
    before = _embedding.set(campaign)
    try:
        yield
    finally:
        _embedding.reset(before)


def portrait_address(occupation: str, number: int, sitting: int) -> str:
    if _embedding.get():
        return as_data(SVG, drawn_portrait(trade_of(occupation), number, sitting).encode())
    return url("portrait", trade_of(occupation), number, sitting)


def picture_address(digest: str, size: str = "medium") -> str:
    """Empty where the picture cannot be shown, as on a page outside its village. `size` is one of `store.SIZES`."""
    if campaign := _embedding.get():
        picture = store.fetch(campaign, digest, "medium" if size == "full" else size)
        return as_data(picture.content_type, picture.data) if picture else ""
    page = current_page.get(None)
    route = page.request.resolver_match if page else None
    for name, key in (("picture", "key"), ("tv-picture", "tv_key")):
        if route and key in route.kwargs:
            return url(name, route.kwargs[key], digest, size)
    return ""


def as_data(content_type: str, data: bytes) -> str:
    return f"data:{content_type};base64,{b64encode(data).decode()}"

"""What boards are drawn with: the form for a seat's moves, and the ordinary playing card."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from django.http import HttpRequest
from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from companion.tags import form_html, url
from companion.templating import Caller, as_filter, current_page, current_request, part, tag
from games.engine import deck
from games.tables.boards import Board
from games.wyatt_earp.board.faces import FACES, Face

_L, _M, _R = 52, 66, 80
_PIPS = {
    "2": [(_M, 52), (_M, 112)],
    "3": [(_M, 48), (_M, 82), (_M, 116)],
    "4": [(x, y) for x in (_L, _R) for y in (58, 112)],
    "5": [(x, y) for x in (_L, _R) for y in (54, 116)] + [(_M, 85)],
    "6": [(x, y) for x in (_L, _R) for y in (54, 86, 118)],
    "7": [(x, y) for x in (_L, _R) for y in (60, 90, 120)] + [(_R, 30)],
    "8": [(x, y) for x in (_L, _R) for y in (51, 75, 99, 123)],
    "9": [(x, y) for x in (_L, _R) for y in (51, 75, 99, 123)] + [(_R, 27)],
    "10": [(x, y) for x in (_L, _R) for y in (51, 75, 99, 123)] + [(_R, 27), (24, 123)],
}


@tag
@pass_context
def move_form(context: Context, board: Board | None = None, *, caller: Caller, **attributes: str) -> Markup:
    """A form for the viewer's seat. Every control named `move` that it sends is played, in order, all or none.

    A macro must pass `board`. A board's own template need not.
    """
    board = board or context["board"]
    # Enter on a ticked card presses a form's first button. A disabled one stops that from playing a move.
    fields = (
        f'<button hidden disabled></button><input type="hidden" name="seat" value="{board.seat}">'
        f'<input type="hidden" name="seen" value="{board.counter}">{caller()}'
    )
    return form_html(current_request(), url("move", board.key), fields, **attributes)


@as_filter
def log_items(log: list[tuple[str, str]]) -> Markup:
    return Markup("".join(map(_log_item, log)))


@lru_cache(maxsize=4096)
def _log_item(line: tuple[str, str]) -> str:
    return Markup('<li id="told-{}">{}</li>').format(*line)


class Bearing(NamedTuple):
    """Someone whose face a card bears in place of its pips."""

    name: str
    portrait: str
    """The address of a square picture."""
    tale: str = ""
    """The address of what a tap on the card shows."""


def dress_cards(request: HttpRequest, bearings: Mapping[str, Callable[[], Bearing]]) -> None:
    """These cards bear a face wherever the page draws them. Each is worked out only if it is drawn."""
    request.card_bearings = bearings  # type: ignore[attr-defined]


@tag
def playing_card(code: str = "") -> Markup:
    """A card of the 54, or with no code a card's back. Its width is the CSS property --card."""
    page = current_page.get(None)
    bearing = getattr(page and page.request, "card_bearings", {}).get(code)
    return drawn_card(code, bearing and bearing())


@tag
@lru_cache(maxsize=512)
def drawn_card(code: str, bearing: Bearing | None = None) -> Markup:
    if not code:
        return part("parts/card.html", code="")
    rank = deck.rank_of(code)
    pips = [(x - 11, y - 11) for x, y in _PIPS.get(rank, ())]
    suit = deck.printed_suit(code)
    return part(
        "parts/card.html", code=code, name=deck.card_name(code), rank=rank, suit=suit, pips=pips, bearing=bearing
    )


@as_filter
def suit_name(suit: str) -> str:
    return deck.SUITS[suit]


@tag
@cache
def suit_sign(letter: str) -> Markup:
    """A suit's sign in its colour. It is decoration: put the suit's name beside it."""
    return Markup('<svg class="icon suit suit-{0}" aria-hidden="true"><use href="#suit-{0}"/></svg>').format(letter)


@as_filter
def face(code: str) -> Face:
    """A card of Wyatt Earp, for a replay, which has only its code."""
    return FACES[code]

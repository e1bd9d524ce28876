"""What is seen to cross the board when a move is made."""

from typing import Literal, NamedTuple

Place = int | str
"""A seat's number, or another name. The board marks each place with `data-place`."""


class Motion(NamedTuple):
    thing: Literal["card", "coin", "shot"]
    source: Place
    target: Place


def cards(source: Place, target: Place, count: int = 1) -> list[Motion]:
    return [Motion("card", source, target)] * count


def coin(source: Place, target: Place) -> list[Motion]:
    return [Motion("coin", source, target)]


def shot(source: Place, target: Place) -> list[Motion]:
    return [Motion("shot", source, target)]

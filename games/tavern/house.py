"""How the house sets a table when nobody says otherwise."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from games.engine import FirstGame, Game, Option, SearchingCoach
from games.tables.actions import Sitter

NAMELESS = "Traveller"
REGULARS = ("Bramble", "Cinder", "Dunnock", "Fennel", "Gorse", "Juniper", "Mallow", "Nettle", "Sorrel", "Teasel")

COACH = Option("coach", "Hints from the coach", {"on": "On", "off": "Off"})
PARTNERS_SIT_OPPOSITE = {"cinch"}


def options_of(game: Game[Any, Any]) -> tuple[Option, ...]:
    return (*game.options, COACH) if game.coach else game.options


def first_game(game: Game[Any, Any]) -> FirstGame | None:
    return game.coach.first_game if isinstance(game.coach, SearchingCoach) else None


def without_lesson(game: Game[Any, Any], options: Mapping[str, str]) -> dict[str, str]:
    """A guided game's options would make the next one a lesson too."""
    first = first_game(game)
    guided = first.options if first and "lesson" in options else ()
    return {key: value for key, value in options.items() if key not in guided}


def seats_near(game: Game[Any, Any], wanted: int) -> int:
    return min(game.seat_counts, key=lambda count: abs(count - wanted))


def strongest(game: Game[Any, Any]) -> str:
    return list(game.bots)[-1]


def regulars(game: Game[Any, Any], taken: Collection[str]) -> Iterator[Sitter]:
    """Bots for the empty seats, under names that nobody at the table has."""
    names = {name.casefold() for name in taken}
    return (Sitter(name, bot=strongest(game)) for name in REGULARS if name.casefold() not in names)

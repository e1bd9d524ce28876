"""What an omen reads in a hand. All of it was played face up."""

from dataclasses import dataclass
from typing import Literal

from campaigns.models import Guild, Season
from campaigns.state.scene import Scene
from games.cinch.result import HandResult
from games.cinch.seats import SEATS, team_of

Joker = Literal["none", "low", "high"]


@dataclass(frozen=True)
class Signs:
    bidder: Guild
    made: bool
    jack: Guild | None
    """Who took the Jack of trumps, unless it was discarded."""
    joker_lost: Joker
    """By the side that won the telling, to the other. If it lost both, the Low one counts."""


def signs_of(scene: Scene, season: Season) -> Signs:
    result, seated = season.result, scene.guilds_numbered(season.seats)
    assert result is not None
    jack = _taker(season, result, "jack", f"J{result.trump}")
    others = [seat for seat in SEATS if team_of(seat) != team_of(result.storyteller)]
    low, high = (_taker(season, result, point, point.upper()) in others for point in ("low", "high"))
    lost: Joker = "low" if low else "high" if high else "none"
    return Signs(seated[result.bidder], result.made, None if jack is None else seated[jack], lost)


def _taker(season: Season, result: HandResult, point: str, card: str) -> int | None:
    """With real cards only the side is known, and the card goes to whichever of its seats took more tricks."""
    if result.piles:
        return next((seat for seat in SEATS if card in result.piles[seat]), None)
    side = [seat for seat in SEATS if team_of(seat) == season.takers.get(point)]
    return max(side, key=lambda seat: result.tricks[seat], default=None)

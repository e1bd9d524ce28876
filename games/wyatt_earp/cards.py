"""The 78 cards. Like cards share one code: an outlaw card is written `belle`, and her Photo `photo-belle`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

OUTLAWS = {
    "billy": "Billy the Kid",
    "butch": "Butch Cassidy",
    "sundance": "Sundance Kid",
    "dalton": "Bob Dalton",
    "hardin": "Wes Hardin",
    "jesse": "Jesse James",
    "belle": "Belle Starr",
}
PHOTOS = {f"photo-{outlaw}": outlaw for outlaw in OUTLAWS}
BANK = "bank"
STAGECOACH = "stagecoach"
FASTEST_GUN = "fastest-gun"
MOST_WANTED = "most-wanted"
HIDEOUT = "hideout"
EARP = "earp"
DEEDS = (BANK, STAGECOACH, FASTEST_GUN)
"""The cards that a hit adds to a group of your own."""

THOUSAND = 1000
TO_OPEN = 3


class Card(NamedTuple):
    name: str
    copies: int
    points: int = 0
    reward: int = 0


CARDS = {
    **{outlaw: Card(name, copies=7, points=2) for outlaw, name in OUTLAWS.items()},
    **{photo: Card(f"Photo of {OUTLAWS[of]}", copies=1, points=4, reward=1000) for photo, of in PHOTOS.items()},
    BANK: Card("Bank Robbery", copies=4, points=2, reward=1000),
    STAGECOACH: Card("Stagecoach Robbery", copies=2, points=1, reward=3000),
    FASTEST_GUN: Card("Fastest Gun", copies=3, points=3, reward=1000),
    MOST_WANTED: Card("Most Wanted", copies=3),
    HIDEOUT: Card("Hideout", copies=3),
    EARP: Card("Wyatt Earp", copies=7),
}
DECK = tuple(code for code, card in CARDS.items() for _ in range(card.copies))

_PLACE = {code: place for place, code in enumerate(CARDS)}


def in_order(cards: Iterable[str]) -> list[str]:
    """Outlaws as the posters hang, then the sheriff cards."""
    return sorted(cards, key=_PLACE.__getitem__)


def reward_for_laying(count: int) -> int:
    """Each outlaw card after the first that is laid together adds to the reward."""
    return (count - 1) * THOUSAND


def printed_points(group: Sequence[str]) -> int:
    return sum(CARDS[card].points for card in group)


def capture_points(group: Sequence[str]) -> int:
    return 0 if HIDEOUT in group else printed_points(group)


def dollars(amount: int) -> str:
    return f"${amount:,}"

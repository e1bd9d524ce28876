"""What is printed on each card."""

from typing import NamedTuple

from games.engine.wording import counted
from games.wyatt_earp.cards import CARDS, OUTLAWS, PHOTOS, dollars


class Face(NamedTuple):
    code: str
    name: str
    label: str
    art: str
    """A drawing in static/img/wyatt-earp.svg."""
    kind: str
    points: int
    rule: str


_LABELS = {"stagecoach": "Coach", "fastest-gun": "Fastest", "most-wanted": "Wanted"}
_OUTLAW_RULE = "{points} each. Every card after the first that you lay together adds $1,000."
_PHOTO_RULE = "{points} and {reward} more reward, with no shot."
_DEED_RULE = "On a hit, your group gains {points} and its reward {reward}."
_RULES = {
    "bank": _DEED_RULE,
    "stagecoach": _DEED_RULE,
    "fastest-gun": _DEED_RULE + " The earlier Fastest Gun goes.",
    "most-wanted": "Ask for an outlaw card, or shoot to rob a group.",
    "hideout": "On a hit, another player’s group counts for nothing.",
    "earp": "Draw two, take a discard, or shoot to lift a Hideout from your group.",
}


def _face(code: str) -> Face:
    card = CARDS[code]
    if code in OUTLAWS:
        kind, label, rule = "outlaw", code.title(), _OUTLAW_RULE
    elif code in PHOTOS:
        kind, label, rule = "photo", "Photo", _PHOTO_RULE
    else:
        kind, label, rule = "sheriff", _LABELS.get(code, code.title()), _RULES[code]
    rule = rule.format(points=counted(card.points, "point"), reward=dollars(card.reward))
    return Face(code, card.name, label, PHOTOS.get(code, code), kind, card.points, rule)


FACES = {code: _face(code) for code in CARDS}

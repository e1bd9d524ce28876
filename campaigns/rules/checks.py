"""Which dice a hero rolls, and what comes of the total."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import TypedDict

ATTRIBUTES = ("body", "mind", "faith", "luck")
ATTRIBUTE_RANGE = range(1, 6)
HERO_POINTS = range(ATTRIBUTE_RANGE[0] * len(ATTRIBUTES), ATTRIBUTE_RANGE[-1] * len(ATTRIBUTES) + 1)
TARGETS = {"easy": 6, "fair": 10, "hard": 15, "heroic": 20}
FATAL_MISS = 10
HURT_FOR = 2  # season endings: this one's, and the next


class Skill(TypedDict):
    name: str
    attribute: str


class Bonus(TypedDict):
    """Magical bonuses add `dice` and crafted ones `pips`. `aim` names an attribute, a skill or a circumstance."""

    kind: str
    amount: int
    aim: str


@dataclass(frozen=True)
class Pool:
    dice: int
    pips: int

    def __str__(self) -> str:
        return f"{self.dice}d6{self.pips:+}" if self.pips else f"{self.dice}d6"

    @property
    def totals(self) -> range:
        return range(self.dice + self.pips, 6 * self.dice + self.pips + 1)


def pool_for(
    score: int, aims: Collection[str], bonuses: Iterable[Bonus], *, extra_dice: int = 0, ailing: bool = False
) -> Pool:
    """`aims` are the attribute, the skill if there is one, and the circumstances that the roller ticked."""
    wanted = {aim.casefold() for aim in aims}
    counted = [bonus for bonus in bonuses if bonus["aim"].casefold() in wanted]
    dice = score + extra_dice + sum(bonus["amount"] for bonus in counted if bonus["kind"] == "dice")
    pips = sum(bonus["amount"] for bonus in counted if bonus["kind"] == "pips")
    return Pool(max(1, dice - ailing), pips)


def circumstances(aims: Iterable[str], skills: Iterable[Skill]) -> list[str]:
    """The aims that are neither an attribute nor one of these skills, each once."""
    known = {*ATTRIBUTES, *(skill["name"].casefold() for skill in skills)}
    return [aim for key, aim in {aim.casefold(): aim for aim in aims}.items() if key not in known]


def names_foe(aim: str, foe: str) -> bool:
    """Whether a circumstance such as “against goblins” names a foe such as “The bog goblin”."""
    wanted = _nouns(aim)
    return bool(wanted) and wanted <= _nouns(foe)


def _nouns(text: str) -> set[str]:
    words = set(re.findall(r"\w+", text.casefold())) - {"against", "vs", "versus", "the", "a", "an"}
    return {word.removesuffix("s") for word in words}


def bonus_name(bonus: Bonus) -> str:
    unit = {"dice": ("die", "dice"), "pips": ("pip", "pips")}[bonus["kind"]][abs(bonus["amount"]) != 1]
    aim = bonus["aim"].title() if bonus["aim"].casefold() in ATTRIBUTES else bonus["aim"]
    return f"{bonus['amount']:+} {unit}: {aim}"


@dataclass(frozen=True)
class Upshot:
    """What a check proposes."""

    success: bool
    gold: int = 0
    weakens: int = 0
    hurt: bool = False
    dies: bool = False


def against_threat(total: int, strength: int, *, deadly: bool = False, left: int | None = None) -> Upshot:
    """`strength` is what the roll was made against, and decides it. `left` is what the threat has by now."""
    left = strength if left is None else left
    if total >= strength:
        return Upshot(success=True, gold=left, weakens=left)
    weakens = max(0, min(total // 2, left - 1))
    return Upshot(success=False, weakens=weakens, hurt=True, dies=deadly or strength - total >= FATAL_MISS)


def for_goal(total: int, target: int, reward: int) -> Upshot:
    return Upshot(success=total >= target, gold=reward if total >= target else 0)

"""What an expression is made of, once it has been read."""

import math
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

Number = int | Fraction
Place = tuple[int, int]

FATE_FACES = range(-1, 2)
OPERATORS: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "%": operator.mod,
    "**": operator.pow,
}
COMBINATIONS: dict[str, Callable[[Number, Number], Number]] = {**OPERATORS, "max": max, "min": min}
FUNCTIONS: dict[str, Callable[[Number], Number]] = {
    "": lambda value: value,
    "-": lambda value: -value,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value: math.floor(value + Fraction(1, 2)),
    "abs": lambda value: max(value, -value),
}
COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "=": operator.eq,
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
}


class Condition(NamedTuple):
    sign: str
    number: float


Conditions = tuple[Condition, ...]


def meets(value: float, conditions: Conditions) -> bool:
    return any(COMPARISONS[sign](value, number) for sign, number in conditions)


class Keep(NamedTuple):
    drop: bool
    highest: bool
    number: int


def kept(keeps: tuple[Keep, ...], size: int) -> slice:
    """Which of so many values, sorted from low to high, still count."""
    left = range(size)
    for drop, highest, number in keeps:
        cut = max(len(left) - number, 0) if highest else number
        left = left[cut:] if highest != drop else left[:cut]
    return slice(left.start, left.stop)


@dataclass(frozen=True, kw_only=True)
class Term:
    place: Place = field(compare=False)
    tag: str = ""


@dataclass(frozen=True)
class Constant(Term):
    value: Number


@dataclass(frozen=True)
class Pool(Term):
    """Dice of one kind. Their modifiers apply in the order of these fields, however they were typed."""

    count: int
    faces: range
    rerolls: Conditions = ()
    reroll_once: bool = False
    explodes: Conditions = ()
    explode_once: bool = False
    compound: bool = False
    penetrate: bool = False
    minimum: int | None = None
    maximum: int | None = None
    keeps: tuple[Keep, ...] = ()
    successes: Conditions = ()
    failures: Conditions = ()
    order: int = 0  # 1 shows the dice from low to high, and -1 from high to low

    def worth(self, face: int, extra: bool = False) -> int:
        """What a face counts as. An extra die is one that an explosion added."""
        if self.minimum is not None:
            face = max(face, self.minimum)
        if self.maximum is not None:
            face = min(face, self.maximum)
        return face - (extra and self.penetrate)

    def score(self, worth: int) -> int:
        """What a kept die adds to the total."""
        return meets(worth, self.successes) - meets(worth, self.failures) if self.successes else worth

    def share(self, conditions: Conditions) -> Fraction:
        """The share of the faces that meet any of the conditions, without visiting a million of them."""
        edges = {edge for _, number in conditions for edge in (int(number), int(number) + 1) if edge in self.faces}
        starts = sorted({self.faces.start, *edges})
        runs = zip(starts, [*starts[1:], self.faces.stop], strict=True)
        return Fraction(sum(stop - start for start, stop in runs if meets(start, conditions)), len(self.faces))

    def chance_to_explode(self) -> Fraction:
        """For a die whose rerolls are over."""
        rerolled = self.share(self.rerolls)
        at_once = self.share(self.rerolls + self.explodes) - rerolled
        return at_once + rerolled * self.share(self.explodes) if self.reroll_once else at_once / (1 - rerolled)


@dataclass(frozen=True)
class Counted(Term):
    """Dice whose number is rolled first: (1d4)d6."""

    count: "Node"
    most: Pool  # the dice, when there are as many as there can be

    def pool(self, count: Number) -> Pool:
        return replace(self.most, count=int(count), tag=self.tag)


@dataclass(frozen=True)
class Brackets(Term):
    function: str
    inside: "Node"


@dataclass(frozen=True)
class Group(Term):
    """Totals in braces, of which some may be kept: {1d8, 1d6}kh."""

    members: tuple["Node", ...]
    keeps: tuple[Keep, ...]


@dataclass(frozen=True)
class Chain(Term):
    """A sum, a product or a power, worked from left to right."""

    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]


Node = Constant | Pool | Counted | Brackets | Group | Chain


@dataclass(frozen=True)
class Formula:
    """A total, what it must reach to pass, and how many times it is rolled."""

    tree: Node
    target: Condition | None = None
    repeats: int = 1

    def passes(self, total: float) -> bool | None:
        return meets(total, (self.target,)) if self.target else None


def pools(node: Node) -> Iterator[Pool]:
    match node:
        case Pool():
            yield node
        case Counted():
            yield from pools(node.count)
            yield node.most
        case Brackets():
            yield from pools(node.inside)
        case Group():
            for member in node.members:
                yield from pools(member)
        case Chain():
            yield from pools(node.first)
            for _, term in node.rest:
                yield from pools(term)


def always_whole(node: Node) -> bool:
    match node:
        case Constant():
            return node.value.denominator == 1
        case Pool() | Counted():
            return True
        case Brackets():
            return node.function in ("floor", "ceil", "round") or always_whole(node.inside)
        case Group():
            return all(map(always_whole, node.members))
        case Chain():
            return always_whole(node.first) and all(sign != "/" and always_whole(term) for sign, term in node.rest)


def plain(value: Number) -> int | float:
    """A total as people and JSON know it."""
    return int(value) if value.denominator == 1 else float(value)

"""Throwing the dice."""

from collections import deque
from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Any

from msgspec.structs import replace

from games.dice.notation import Expression, read
from games.dice.rolled import Die, Result, Rolled
from games.dice.terms import (
    FATE_FACES,
    FUNCTIONS,
    OPERATORS,
    Brackets,
    Chain,
    Constant,
    Counted,
    Group,
    Keep,
    Node,
    Number,
    Place,
    Pool,
    kept,
    meets,
    plain,
)


def roll(text: str, rng: Random | None = None) -> Rolled:
    """Roll a line of dice notation, or raise DiceError. Each throw is one call of rng.randint."""
    expression = read(text)
    cups = [_Cup(rng or SystemRandom()) for _ in range(expression.repeats)]
    totals = [cup.total(expression.tree) for cup in cups]
    results = tuple(Result(total, expression.passes(total)) for total in map(plain, totals))
    dice = tuple(replace(die, repeat=repeat) for repeat, cup in enumerate(cups) for die in cup.dice)
    rolled = Rolled(expression.formula, plain(sum(totals)), expression.label, expression.reading, dice)
    if len(results) > 1:
        return replace(rolled, rolls=results)
    return replace(rolled, working=_working(expression, cups[0].subtotals), passed=results[0].passed)


def _working(expression: Expression, subtotals: list[tuple[Place, int]]) -> str:
    working, at = "", expression.start
    for (start, end), subtotal in sorted(subtotals):
        if start < at:  # these dice only gave the number of others
            continue
        working += expression.typed[at:start] + (f"({subtotal})" if subtotal < 0 and working else str(subtotal))
        at = end
    return working + expression.typed[at : expression.end]


class _Cup:
    """Works out a total, and remembers every die that it threw."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.dice: list[Die] = []
        self.subtotals: list[tuple[Place, int]] = []

    def total(self, node: Node) -> Number:
        match node:
            case Constant():
                return node.value
            case Pool():
                return self._pool(node, node.place)
            case Counted():
                return self._pool(node.pool(self.total(node.count)), node.place)
            case Brackets():
                return FUNCTIONS[node.function](self.total(node.inside))
            case Group():
                return self._group(node)
            case Chain():
                total = self.total(node.first)
                for sign, term in node.rest:
                    total = OPERATORS[sign](total, self.total(term))
                return total

    def _group(self, group: Group) -> Number:
        totals, throws = [], []
        for member in group.members:
            first = len(self.dice)
            totals.append(self.total(member))
            throws.append(range(first, len(self.dice)))
        return sum(totals[index] for index in self._keep(group.keeps, totals, throws))

    def _pool(self, pool: Pool, place: Place) -> int:
        first = len(self.dice)
        dice = self._throw(pool)
        worths = [sum(self._worth(throw) for throw in throws) for throws in dice]
        subtotal = 0
        for index in self._keep(pool.keeps, worths, dice):
            worth = worths[index]
            self._mark(dice[index][0], success=meets(worth, pool.successes), failure=meets(worth, pool.failures))
            subtotal += pool.score(worth)
        self.dice[first:] = sorted(self.dice[first:], key=lambda die: die.face * pool.order)
        self.subtotals.append((place, subtotal))
        return subtotal

    def _throw(self, pool: Pool) -> list[list[int]]:
        """For each die that stands, its places in self.dice: one, or several where explosions compound."""
        standing: list[list[int]] = []
        waiting: deque[tuple[list[int], bool, bool]] = deque(([], False, False) for _ in range(pool.count))
        while waiting:
            throws, extra, again = waiting.popleft()
            face = self.rng.randint(pool.faces[0], pool.faces[-1])
            die = Die(len(pool.faces), face, len(self.subtotals), pool.tag, fate=pool.faces == FATE_FACES)
            if meets(face, pool.rerolls) and not (again and pool.reroll_once):
                self.dice.append(replace(die, rerolled=True))
                waiting.append((throws, extra, True))
                continue
            if not throws:
                standing.append(throws)
            throws.append(len(self.dice))
            exploded = meets(face, pool.explodes) and not (extra and pool.explode_once)
            worth = pool.worth(face, extra)
            self.dice.append(replace(die, exploded=exploded, counts_as=None if worth == face else worth))
            if exploded:
                waiting.append((throws if pool.compound else [], True, False))
        return standing

    def _keep(self, keeps: tuple[Keep, ...], values: Sequence[Number], throws: Sequence[Sequence[int]]) -> list[int]:
        staying = sorted(range(len(values)), key=values.__getitem__)[kept(keeps, len(values))]
        for index in set(range(len(values))).difference(staying):
            for throw in throws[index]:
                self._mark(throw, dropped=True)
        return staying

    def _worth(self, throw: int) -> int:
        die = self.dice[throw]
        return die.face if die.counts_as is None else die.counts_as

    def _mark(self, throw: int, **marks: Any) -> None:
        self.dice[throw] = replace(self.dice[throw], **marks)

"""The steps that lead from an expression to its distribution."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, reduce

from games.dice.errors import TooCostlyError
from games.dice.limits import bounds
from games.dice.plan import MAX_TOTALS, Plan, Step
from games.dice.terms import FUNCTIONS, Brackets, Chain, Constant, Counted, Group, Node, Pool, kept, meets

# Explosions are followed until a longer run is less likely than this, for each set of dice.
NEGLIGIBLE = Fraction(1, 1_000_000)

Weights = dict[int, int]


class Planner:
    def __init__(self, tree: Node) -> None:
        self.plan = Plan()
        self.cut_offs: list[int] = []
        self.last = self._step(tree)

    def _step(self, node: Node) -> Step:
        """Narrowed to the range that the limits allowed, outside which a divisor might seem to be zero."""
        step, (low, high) = self._term(node), bounds(node)
        step.low, step.high = max(step.low, low), min(step.high, high)
        return step

    def _term(self, node: Node) -> Step:
        match node:
            case Constant():
                return self.plan.table({node.value: 1})
            case Pool():
                return self._pool(node)
            case Counted():
                count = self._step(node.count)
                counts = range(int(count.low), int(count.high) + 1)
                return self.plan.choose(count, {each: self._pool(node.pool(each)) for each in counts})
            case Brackets():
                return self._brackets(node)
            case Group():
                return self._group(node)
            case Chain():
                step = self._step(node.first)
                for sign, term in node.rest:
                    step = self.plan.combine(step, sign, self._step(term))
                return step

    def _brackets(self, brackets: Brackets) -> Step:
        inside = self._step(brackets.inside)
        if not brackets.function:
            return inside
        function = FUNCTIONS[brackets.function]
        ends = [function(end) for end in (inside.low, inside.high, min(max(0, inside.low), inside.high))]
        return self.plan.apply(function, inside, min(ends), max(ends), whole=brackets.function not in ("-", "abs"))

    def _group(self, group: Group) -> Step:
        members = [self._step(member) for member in group.members]
        which = kept(group.keeps, len(members))
        if sign := _pairwise_sign(which, len(members)):
            return reduce(lambda a, b: self.plan.combine(a, sign, b), members)
        return self.plan.keep(dict.fromkeys(members, 1), which)

    def _pool(self, pool: Pool) -> Step:
        if not pool.count:
            return self.plan.table({0: 1})
        faces = self._faces(pool)
        if pool.keeps and pool.explodes and not pool.compound:
            return self._growing_pool(pool, faces)
        if not pool.keeps and not pool.compound:
            return self.plan.add_up(self._run(pool, faces, pool.score), pool.count)
        die = self._run(pool, faces, int)
        which = kept(pool.keeps, pool.count)
        sign = _pairwise_sign(which, pool.count)
        if sign == "+":
            return self.plan.add_up(self._scored(pool, die), pool.count)
        if sign:
            return self._scored(pool, self.plan.repeat(die, sign, pool.count))
        return self._keep(pool, {die: pool.count})

    def _faces(self, pool: Pool) -> Weights:
        """How likely each face is, once the rerolls are over."""
        sides = len(pool.faces)
        if sides > MAX_TOTALS:
            raise TooCostlyError
        # Going through the faces is part of planning, so it is overpriced to keep refusals quick.
        self.plan.charge(sides * (20 + 2 * len(pool.rerolls + pool.explodes)))
        staying = {face for face in pool.faces if not meets(face, pool.rerolls)}
        if pool.reroll_once:
            return {face: sides * (face in staying) + sides - len(staying) for face in pool.faces}
        return dict.fromkeys(staying, 1)

    def _table(self, pool: Pool, faces: Weights, score: Callable[[int], int], extra: bool = False) -> Step:
        self.plan.charge(len(faces) * (10 + 2 * len(pool.failures)))
        weights: Counter[int] = Counter()
        for face, weight in faces.items():
            weights[score(pool.worth(face, extra))] += weight
        return self.plan.table(weights)

    def _run(self, pool: Pool, faces: Weights, score: Callable[[int], int]) -> Step:
        """One die and all that its explosions add, built from the last throw back to the first."""
        exploding, calm = _split(pool, faces)
        if not exploding:
            return self._table(pool, faces, score)
        run = self._table(pool, faces, score, extra=True)
        for throw in reversed(range(1 if pool.explode_once else self._longest_run(pool))):
            longer = self.plan.combine(self._table(pool, exploding, score, extra=throw > 0), "+", run)
            ways = {longer: sum(exploding.values())}
            if calm:
                ways[self._table(pool, calm, score, extra=throw > 0)] = sum(calm.values())
            run = self.plan.mix(ways)
        return run

    def _longest_run(self, pool: Pool) -> int:
        explosions = max(1, math.floor(math.log(NEGLIGIBLE / pool.count, pool.chance_to_explode())))
        self.cut_offs.append(explosions)
        return explosions

    def _growing_pool(self, pool: Pool, faces: Weights) -> Step:
        """Keeping from dice that explosions add to: one case for each number of explosions."""
        exploding, calm = _split(pool, faces)
        if not exploding:
            return self._keep(pool, {self._table(pool, faces, int): pool.count})
        if pool.penetrate:
            raise TooCostlyError
        hot, cold, either = (self._table(pool, part or faces, int) for part in (exploding, calm, faces))
        cases = {}
        for explosions, chance in self._explosions(pool):
            others = {cold: pool.count - explosions, either: explosions} if pool.explode_once else {cold: pool.count}
            cases[self._keep(pool, {hot: explosions, **others})] = chance
        scale = math.lcm(*(chance.denominator for chance in cases.values()))
        return self.plan.mix({case: int(chance * scale) for case, chance in cases.items() if chance})

    def _explosions(self, pool: Pool) -> Iterator[tuple[int, Fraction]]:
        dice, p = pool.count, pool.chance_to_explode()
        if pool.explode_once:
            yield from ((k, math.comb(dice, k) * p**k * (1 - p) ** (dice - k)) for k in range(dice + 1))
            return
        k, covered = 0, Fraction(0)
        while 1 - covered >= NEGLIGIBLE:
            chance = math.comb(dice + k - 1, k) * p**k * (1 - p) ** dice
            yield k, chance
            k, covered = k + 1, covered + chance
        self.cut_offs.append(k - 1)

    def _keep(self, pool: Pool, counts: dict[Step, int]) -> Step:
        which = kept(pool.keeps, sum(counts.values()))
        if which.start == which.stop:
            return self.plan.table({0: 1})
        return self.plan.keep(counts, which, cache(pool.score) if pool.successes else None)

    def _scored(self, pool: Pool, die: Step) -> Step:
        if not pool.successes:
            return die
        self.plan.charge(die.size * len(pool.failures) / 2)
        return self.plan.apply(pool.score, die, -bool(pool.failures), 1, whole=True)


def _split(pool: Pool, faces: Weights) -> tuple[Weights, Weights]:
    exploding = {face: weight for face, weight in faces.items() if meets(face, pool.explodes)}
    return exploding, {face: weight for face, weight in faces.items() if face not in exploding}


def _pairwise_sign(which: slice, size: int) -> str | None:
    """Keeping all, the highest or the lowest can be done two at a time, which is far cheaper."""
    return {(0, 1): "min", (size - 1, size): "max", (0, size): "+"}.get((which.start, which.stop))

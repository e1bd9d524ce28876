"""What an expression may ask for. All of it is checked before any die is thrown, so a refusal never depends on luck."""

from fractions import Fraction
from itertools import product

from games.dice.errors import DiceError
from games.dice.terms import (
    COMBINATIONS,
    FUNCTIONS,
    OPERATORS,
    Brackets,
    Chain,
    Constant,
    Counted,
    Formula,
    Group,
    Node,
    Number,
    Pool,
    always_whole,
    kept,
    pools,
)

MAX_LENGTH = 500
MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_BRACKETS = 20
MAX_REPEATS = 100
MAX_TARGET_LENGTH = 16
MAX_TOTAL = 10**15  # whole numbers up to here survive any JSON reader
# Rerolls and explosions have no fixed end, so these two bound their averages.
MAX_THROWS = 3_000
MAX_THROWS_A_DIE = 100
# One die in e**50 runs to this many times its average number of throws.
LONGEST_RUN = 50
# Even 2 to this power is past MAX_TOTAL, so no range needs a higher one worked out.
HIGHEST_POWER = MAX_TOTAL.bit_length()

Range = tuple[Number, Number]


def check(formula: Formula) -> None:
    check_dice(list(pools(formula.tree)), formula.repeats)
    _check_total([end * formula.repeats for end in bounds(formula.tree)], formula.tree)


def most_dice(count: Node) -> int:
    """The most that a rolled number of dice can come to."""
    check_dice(list(pools(count)))
    _check_natural(count, "The number of dice")
    return int(bounds(count)[1])


def _check_natural(node: Node, what: str) -> None:
    if not always_whole(node) or bounds(node)[0] < 0:
        raise DiceError(f"{what} must always be a whole number, 0 or more. Use floor() or max().", *node.place)


def _check_total(ends: list[Number], node: Node) -> None:
    if max(-min(ends), max(ends)) > MAX_TOTAL:
        raise DiceError(f"That could come to more than the limit of {MAX_TOTAL:,}.", *node.place)


def check_count(dice: int, last: Pool) -> None:
    if dice > MAX_DICE:
        raise DiceError(f"That is too many dice: the limit is {MAX_DICE:,} in one roll.", *last.place)


def check_dice(pools: list[Pool], repeats: int = 1) -> None:
    dice, throws = 0, Fraction(0)
    for pool in pools:
        dice += pool.count * repeats
        check_count(dice, pool)
        each = _throws_a_die(pool)
        throws += pool.count * repeats * each
        if each > MAX_THROWS_A_DIE or throws > MAX_THROWS:
            raise DiceError(
                "Those rerolls or explosions would go on too long: the limit is an average of "
                f"{MAX_THROWS_A_DIE} throws a die, and {MAX_THROWS:,} in one roll.",
                *pool.place,
            )


def _throws_a_die(pool: Pool) -> Fraction:
    rerolled = pool.share(pool.rerolls)
    if rerolled == 1 and not pool.reroll_once:
        raise DiceError("Every face would be rerolled, so the roll would never end.", *pool.place)
    to_settle = 1 + rerolled if pool.reroll_once else 1 / (1 - rerolled)
    explodes = pool.chance_to_explode()
    if pool.explode_once:
        return to_settle * (1 + explodes)
    if explodes == 1:
        raise DiceError("Every die would explode, so the roll would never end.", *pool.place)
    return to_settle / (1 - explodes)


def bounds(node: Node) -> Range:
    """A range that holds every total. Refuses what might divide by zero or grow too large."""
    match node:
        case Constant():
            ends = [node.value]
        case Pool():
            ends = _pool_ends(node)
        case Counted():
            ends = [end for count in bounds(node.count) for end in _pool_ends(node.pool(count))]
        case Brackets():
            low, high = bounds(node.inside)
            ends = [FUNCTIONS[node.function](end) for end in (low, high, min(max(0, low), high))]
        case Group():
            sides = zip(*map(bounds, node.members), strict=True)
            ends = [sum(sorted(side)[kept(node.keeps, len(side))]) for side in sides]
        case Chain():
            ends = _chain_ends(node)
    _check_total(ends, node)
    return min(ends), max(ends)


def _pool_ends(pool: Pool) -> list[Number]:
    most = pool.count
    if pool.explodes:
        most *= 2 if pool.explode_once else int(LONGEST_RUN / (1 - pool.chance_to_explode()))
    fewest, most_kept = (len(range(size)[kept(pool.keeps, size)]) for size in (pool.count, most))
    worths = [pool.worth(pool.faces[0], extra=bool(pool.explodes)), pool.worth(pool.faces[-1])]
    if pool.successes:
        worths = [-1 if pool.failures else 0, 1]
    return [dice * worth for dice in (fewest, most if pool.compound else most_kept) for worth in worths]


def _chain_ends(chain: Chain) -> list[Number]:
    low, high = bounds(chain.first)
    for sign, term in chain.rest:
        other = bounds(term)
        if sign in ("/", "%") and other[0] <= 0 <= other[1]:
            verb = "divides" if other[0] == other[1] else "could divide"
            raise DiceError(f"That {verb} by zero.", *term.place)
        if sign == "**":
            _check_natural(term, "A power")
            if not always_whole(chain.first):
                raise DiceError("Only a whole number can be raised to a power.", *chain.first.place)
        low, high = combined((low, high), sign, other)
    return [low, high]


def combined(a: Range, sign: str, b: Range) -> Range:
    """A range that holds whatever the sign makes of a number from each range."""
    if sign == "%":
        return min(0, b[0]), max(0, b[1])
    if sign == "**":
        b = min(b[0], HIGHEST_POWER), min(b[1], HIGHEST_POWER)
        if a[0] < 0:
            furthest = OPERATORS[sign](max(-a[0], a[1]), b[1])
            return -furthest, furthest
    ends = [COMBINATIONS[sign](x, y) for x, y in product(a, b)]
    return min(ends), max(ends)

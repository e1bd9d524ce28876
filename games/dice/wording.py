"""How an expression was read, in words."""

from collections.abc import Iterator

from games.dice.terms import (
    FATE_FACES,
    Brackets,
    Chain,
    Conditions,
    Constant,
    Counted,
    Formula,
    Group,
    Keep,
    Node,
    Pool,
    plain,
)

SIDES = {1: "one", 2: "two", 3: "three", 4: "four", 6: "six", 8: "eight", 10: "ten", 12: "twelve", 20: "twenty"}
OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by", "%": "modulo", "**": "to the power of"}
FUNCTIONS = {
    "": "({})",
    "-": "minus {}",
    "floor": "({}) rounded down",
    "ceil": "({}) rounded up",
    "round": "({}) rounded to the nearest whole number",
    "abs": "({}) without its sign",
}
CONDITIONS = {
    "=": "{}",
    ">": "strictly more than {}",
    ">=": "{} or more",
    "<": "strictly less than {}",
    "<=": "{} or less",
}


def reading(formula: Formula) -> str:
    words = in_words(formula.tree)
    if formula.target:
        words += f", passing on a total of {_any((formula.target,))}"
    return words if formula.repeats == 1 else f"{formula.repeats} separate rolls of {words}"


def in_words(node: Node) -> str:
    match node:
        case Constant():
            words = str(plain(node.value))
        case Pool():
            words = ", ".join([_dice(node, str(node.count)), *_modifiers(node)])
        case Counted():
            words = ", ".join([_dice(node.most, in_words(node.count)), *_modifiers(node.most)])
        case Brackets():
            words = FUNCTIONS[node.function].format(in_words(node.inside))
        case Group():
            members = "; ".join(map(in_words, node.members))
            words = ", ".join([f"the totals ({members})", *map(_keep, node.keeps)]) + (
                "" if node.keeps else " added up"
            )
        case Chain():
            words = _link(node.first)
            for sign, term in node.rest:
                words += f"{',' if ', ' in words else ''} {OPERATORS[sign]} {_link(term)}"
    return f"{words} [{node.tag}]" if node.tag else words


def _link(term: Node) -> str:
    """A product within a sum gets brackets, since words have no precedence."""
    return f"({in_words(term)})" if isinstance(term, Chain) else in_words(term)


def _dice(pool: Pool, count: str) -> str:
    sides, dice = len(pool.faces), "die" if count == "1" else "dice"
    if pool.faces == FATE_FACES:
        return f"{count} Fate {dice}"
    if sides == 100:
        return f"{count} percentile {dice} (1 to 100)"
    if sides in SIDES:
        return f"{count} {SIDES[sides]}-sided {dice}"
    return f"{count} {dice} of {sides:,} sides"


def _modifiers(pool: Pool) -> Iterator[str]:
    if pool.rerolls:
        yield f"rerolling {_any(pool.rerolls)} {'once' if pool.reroll_once else 'every time'}"
    if pool.explodes:
        extra = "adding another throw to the same die" if pool.compound else "rolling another die"
        note = " (worth 1 less)" if pool.penetrate else " (once only)" if pool.explode_once else ""
        yield f"{extra}{note} on {_any(pool.explodes)}"
    if pool.minimum is not None:
        yield f"counting each as at least {pool.minimum}"
    if pool.maximum is not None:
        yield f"counting each as at most {pool.maximum}"
    yield from map(_keep, pool.keeps)
    if pool.successes:
        yield f"counting a success for each that shows {_any(pool.successes)}"
    if pool.failures:
        yield f"taking one away for each that shows {_any(pool.failures)}"
    if pool.order:
        yield f"sorted from {'low to high' if pool.order > 0 else 'high to low'}"


def _keep(keep: Keep) -> str:
    words = f"{'dropping' if keep.drop else 'keeping'} the {'highest' if keep.highest else 'lowest'}"
    return words if keep.number == 1 else f"{words} {keep.number}"


def _any(conditions: Conditions) -> str:
    return " or ".join(CONDITIONS[sign].format(number) for sign, number in conditions)

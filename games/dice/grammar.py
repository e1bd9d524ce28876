"""The grammar of a formula, and the terms built from it."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args
from lark.exceptions import VisitError

from games.dice import modifiers
from games.dice.errors import DiceError
from games.dice.limits import MAX_REPEATS, MAX_SIDES, MAX_TARGET_LENGTH, check_count, most_dice
from games.dice.modifiers import Modifier
from games.dice.terms import (
    FATE_FACES,
    Brackets,
    Chain,
    Condition,
    Constant,
    Counted,
    Formula,
    Group,
    Keep,
    Node,
    Place,
    Pool,
    plain,
    pools,
)

D20 = range(1, 21)

_MODIFIER = "|".join(sorted(modifiers.NAMES, key=len, reverse=True)).replace("-", "- *")
_UNCONDITIONAL = "|".join([*modifiers.KEEPS, *modifiers.SORTS]).replace("-", "- *")
_SIGN = ">=|<=|==|=>|=<|[<>=≥≤]"
_SIGNS = {"≥": ">=", "=>": ">=", "≤": "<=", "=<": "<=", "==": "="}
_PARTS = re.compile(rf"({_MODIFIER})?\s*({_SIGN})?\s*([0-9]+)?")

# A modifier is one token with its condition, so that in 1d6!>=5 the condition belongs to the explosion.
# A keep or a sort takes none, so in 2d20kh>=15 it counts successes. A TARGET is a condition that no dice have taken.
GRAMMAR = rf"""
?formula: once
        | NUMBER "#" once -> repeated
        | "repeat" OPEN once "," NUMBER CLOSE -> repeat_call
once: sum [TARGET]
?sum: product (ADD product)*
?product: signed ((MULTIPLY | TIMES) signed)*
?signed: ADD* power
?power: tagged (POWER tagged)?
?tagged: (number | pool | counted | brackets | group) TAG?
number: NUMBER
pool: DICE MODIFIER*
counted: brackets DICE MODIFIER*
brackets: [FUNCTION] OPEN sum CLOSE
group: OPEN_BRACE sum ("," sum)* CLOSE_BRACE MODIFIER*
     | EXTREME OPEN sum ("," sum)+ CLOSE -> extreme

DICE.2: /([0-9]+ *)?[dwк] *([0-9]+|%|f)/
MODIFIER.1: /({_UNCONDITIONAL})(?= *({_SIGN}))|({_MODIFIER})( *({_SIGN}) *[0-9]+| *[0-9]+)?|({_SIGN}) *[0-9]+/
TARGET: /({_SIGN}) *-?[0-9]*\.?[0-9]+/
NUMBER: /[0-9]*\.?[0-9]+/
TAG: /\[[^][]*\]/
FUNCTION: "floor" | "ceil" | "round" | "abs"
EXTREME: "max" | "min"
ADD: "+" | "-"
MULTIPLY: "*" | "/" | "%"
POWER.1: "**"
TIMES.2: /(?<=[ )\]])x(?= *[0-9(])/
OPEN: "("
CLOSE: ")"
OPEN_BRACE: "{{"
CLOSE_BRACE: "}}"
%ignore " "
"""


def _place(token: Token) -> Place:
    start = token.start_pos or 0
    return start, start + len(token)


def _count_and_sides(dice: Token) -> list[str]:
    return re.split(" *[dwк] *", dice)


def _modifier(token: Token) -> Modifier:
    name, sign, number = _PARTS.findall(token.replace(" ", ""))[0]
    return Modifier(name or "cs", _SIGNS.get(sign, sign) or None, int(number) if number else None, _place(token))


@v_args(inline=True)
class _Terms(Transformer[Token, Formula]):
    def __init__(self, typed: str, advantage: Modifier | None) -> None:
        super().__init__()
        self.typed = typed
        self.advantage = advantage

    def once(self, tree: Node, target: Token | None) -> Formula:
        if self.advantage and [pool.count for pool in pools(tree) if pool.faces == D20] != [2]:
            raise self.advantage.refusal(modifiers.NEEDS_A_D20)
        if not target:
            return Formula(tree)
        if any(pool.place[1] == tree.place[1] and not pool.tag for pool in pools(tree)):
            raise DiceError("To compare the total, put it in brackets, as in (4dF)>=-1.", *_place(target))
        sign, number = re.findall(rf"({_SIGN}) *(.*)", target)[0]
        if len(number) > MAX_TARGET_LENGTH:
            raise DiceError(f"That target is too long: the limit is {MAX_TARGET_LENGTH} figures.", *_place(target))
        return Formula(tree, Condition(_SIGNS.get(sign, sign), plain(Fraction(number))))

    def repeated(self, times: Token, once: Formula) -> Formula:
        if "." in times or not 1 <= int(times) <= MAX_REPEATS:
            raise DiceError(f"A roll can be repeated from 1 to {MAX_REPEATS} times.", *_place(times))
        return replace(once, repeats=int(times))

    def repeat_call(self, _opening: Token, once: Formula, times: Token, _closing: Token) -> Formula:
        return self.repeated(times, once)

    def number(self, token: Token) -> Node:
        return Constant(Fraction(token) if "." in token else int(token), place=_place(token))

    def pool(self, dice: Token, *rest: Token) -> Node:
        pool = self._pool(int(_count_and_sides(dice)[0] or 1), dice, rest)
        return modifiers.with_advantage(pool, self.advantage) if self.advantage and pool.faces == D20 else pool

    def counted(self, count: Node, dice: Token, *rest: Token) -> Node:
        if _count_and_sides(dice)[0]:
            raise DiceError(f"A sign such as + or * is missing before “{dice}”.", *_place(dice))
        most = self._pool(most_dice(count), dice, rest)
        if self.advantage and most.faces == D20:
            raise self.advantage.refusal(modifiers.NEEDS_A_D20)
        return Counted(count, most, place=(count.place[0], most.place[1]))

    def _pool(self, count: int, dice: Token, rest: tuple[Token, ...]) -> Pool:
        sides = _count_and_sides(dice)[1]
        faces = FATE_FACES if sides == "f" else range(1, 1 + (100 if sides == "%" else int(sides)))
        if not faces:
            raise DiceError("A die needs at least one side.", *_place(dice))
        if faces[-1] > MAX_SIDES:
            raise DiceError(f"That is too many sides: the limit is {MAX_SIDES:,}.", *_place(dice))
        place = _place(dice)[0], _place((dice, *rest)[-1])[1]
        pool = Pool(count, faces, place=place)
        check_count(pool.count, pool)  # before the modifiers, which measure a range of that length
        return modifiers.modified(pool, [_modifier(each) for each in rest])

    def brackets(self, function: Token | None, opening: Token, inside: Node, closing: Token) -> Node:
        return Brackets(str(function or ""), inside, place=(_place(function or opening)[0], _place(closing)[1]))

    def group(self, *parts: Any) -> Node:
        members = tuple(part for part in parts if not isinstance(part, Token))
        keeps = [_modifier(part) for part in parts[len(members) + 2 :]]
        if keeps and len(members) == 1:
            raise keeps[0].refusal("Put commas between the totals to choose from, as in {1d8, 1d6}kh.")
        return Group(members, modifiers.keeps(keeps, len(members)), place=(_place(parts[0])[0], _place(parts[-1])[1]))

    def extreme(self, name: Token, _: Token, *parts: Any) -> Node:
        return Group(parts[:-1], (Keep(False, name == "max", 1),), place=(_place(name)[0], _place(parts[-1])[1]))

    def tagged(self, term: Node, tag: Token) -> Node:
        start, end = _place(tag)
        return replace(term, tag=self.typed[start + 1 : end - 1].strip())

    def signed(self, *parts: Any) -> Node:
        term: Node = parts[-1]
        negative = parts[:-1].count("-") % 2
        return Brackets("-", term, place=(_place(parts[0])[0], term.place[1])) if negative else term

    def sum(self, first: Node, *parts: Any) -> Node:
        signs = [str(sign).replace("x", "*") for sign in parts[::2]]
        return Chain(first, tuple(zip(signs, parts[1::2], strict=True)), place=(first.place[0], parts[-1].place[1]))

    product = power = sum


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, start="formula", parser="lalr", maybe_placeholders=True)


def parse(formula: str, typed: str, advantage: Modifier | None = None) -> Formula:
    """The formula is the typed text made regular, character for character, so places hold for both."""
    try:
        return _Terms(typed, advantage).transform(_parser().parse(formula))
    except UnexpectedInput as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        raise _explain(formula, typed, len(formula) if ended else error.pos_in_stream or 0) from None
    except VisitError as error:
        raise error.orig_exc from None


# What stands before the place, what stands at it, and the cause. The first row that fits is given.
_CAUSES = [
    (r"(^|[^a-z0-9]|(?<![a-z0-9])[0-9]+ *)$", r"d(?![a-z0-9%])", "Say how many sides the dice have, as in 2d6."),
    (r"", r"\*\*", "“{}” needs one number on each side. Use brackets, as in 2**(1d4**2)."),
    (r"\.[0-9]+ *$", r"d *[0-9%f]+", "The number of dice must be a whole number."),
    (r"", rf"({_SIGN}) *(?![ 0-9<>=])", "A number is missing after “{}”."),
    (r"", _SIGN, "“{}” goes straight after dice to count successes, as in 5d10>=7, or last of all, as in 2d6+1>=8."),
    (r"", r"@[\w.{}|]*", "“{}” belongs to a character sheet elsewhere. Type its number instead."),
    (r"", r"\[(?!.*\])", "This bracket is never closed."),
    (r"", r"\[[^]]*\]", "A label in square brackets goes straight after dice or a number, as in 2d6[fire]."),
    (r"^ *$", r"[a-z][^ ]*(?= .*d[0-9])", "Put the dice first and the label after them, as in 1d20+5 # {}."),
    (r"(^|[-+*/({,#]) *$", r"[^ ]+", "Dice or a number should come here, as in 2d6+1, not “{}”."),
    (r"", r"[])}]", "This bracket closes nothing."),
    (r"", r",", "Roll one thing at a time, or join them with +. Write numbers without commas."),
    (r"", r"[0-9({][^ ]*", "A sign such as + or * is missing before “{}”. If it is a label, put # before it."),
    (r"", r"[^ +*/()-]+|.", "“{}” is not dice notation. If it is a label, put # before it."),
]


def _explain(formula: str, typed: str, at: int) -> DiceError:
    if found := re.match(r" *([0-9]+)(?:x *| +(?=[0-9]))(?=[0-9]*[dwк][0-9%f])", formula):
        times, dice = found[1], typed[found.end() : len(formula)]
        cause = f"For separate rolls write {times}#{dice}, and to multiply write {times}*{dice}."
        return DiceError(cause, found.start(1), found.end())
    if re.fullmatch(r" *repeat *\([^,]*\)", formula):
        return DiceError("Say how many times, as in repeat(4d6k3, 6).", len(formula) - 1)
    if at == len(formula):
        opened = [bracket.start() for bracket in re.finditer(r"[({]", formula)]
        if opened and formula[-1] not in "+-*/%,":
            return DiceError("A bracket is never closed.", opened[0])
        return DiceError(f"Dice or a number should follow “{typed[at - 1]}”.", at - 1)
    # The parser may have taken the first letters of an unknown word for a modifier.
    while formula[at].isalpha() and at and formula[at - 1].isalpha():
        at -= 1
    for before, place, cause in _CAUSES:
        if re.search(before, formula[:at]) and (found := re.compile(place).match(formula, at)):
            return DiceError(cause.format(typed[at : found.end()].strip()), at, found.end())
    return DiceError("That is not dice notation.", at)

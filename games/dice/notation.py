"""From a line as it was typed or pasted to an expression that is safe to roll."""

import re
import string
from dataclasses import dataclass

from games.dice import limits
from games.dice.errors import DiceError
from games.dice.modifiers import Modifier
from games.dice.terms import Formula
from games.dice.wording import reading

# Every replacement is one character for one, so that a refusal can point into what was typed.
_WIDE = {0xFEE0 + ord(narrow): narrow for narrow in string.printable if not narrow.isspace()}
_REGULAR = str.maketrans(
    {
        **dict(zip(string.ascii_uppercase, string.ascii_lowercase, strict=True)),
        **dict.fromkeys("−–—‐‑‒➖", "-"),
        **dict.fromkeys("×✕✖⋅·", "*"),
        **dict.fromkeys("÷➗", "/"),
        "➕": "+",
        "К": "к",
    }
)
_SPACE = re.compile(r"[\s\u200b\u200e\u200f\u2060\ufeff]")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_TAG = re.compile(r"\[[^][]*\]")
_WRAPPING = re.compile(r"^ *(`{1,3}|\[\[)(.*?)(`{1,3}|\]\]) *$|^ *(\[\[)(.*?)(\]\])")
_INLINE_COUNT = re.compile(r"\[\[([^][]*)\]\](?= *d *[0-9%]|[wк][0-9%]|df)")
# A # between a number and dice repeats them. Any other starts a label.
_REPEATS = re.compile(r" *[0-9]+ *#(?=(?:[-+*/({ 0-9.,]|floor|ceil|round|abs|min|max)*(?:d[0-9%f]|(?<! )[wк][0-9%]))")
_ADVANTAGE = re.compile(r"(?:with )?(adv|dis)(?:(?<=adv)antage|(?<=dis)advantage)?(?![\w'’]|-[a-z])")
_COMMAND = re.compile(r" *(?:[/!.](?:roll|r|publicroll|pr)|roll)(?![a-ce-z])(?: *dice:)?")
_HIDDEN_COMMAND = re.compile(r" *(/(?:gm|blind|self|b|s)r(?:oll)?)\b")
# Unmarked, a label starts at the first word that could not be notation, even mistyped.
_LABEL = re.compile(
    r"""\#|(?<=\ )(?=[^\x00-\x7f≥≤]|[a-z"']|\([a-z]{3}[^0-9(]*$)(?!
        [a-z]{1,3}[0-9<>=≥≤%] | df(?![a-z]{3}) | (?:kh|kl|dh|dl|ro|rr|[dkrx])(?![a-z'’-])
        | (?<=-\ )[lh]\b | (?<=[-+*/(,_]\ )к[0-9%]
        | (?:min|max|cs)\ +[0-9<>=≥≤] | (?:floor|ceil|round|abs|min|max)\ *\(
    )""",
    re.VERBOSE,
)
# Lines that other tools read in ways too different to choose between.
_AMBIGUOUS = {
    r"(?<= )[!x](?= +[a-z]{3})": "To explode, put “{}” straight after the dice. To start a label, use #.",
    r"d[0-9]+ +d(4|6|8|10|12|20|100)\b": "Put + between the dice, or write dl to drop the lowest.",
    r"(?:(?<=\b1d20)|(?<=\bd20))cs>[0-9]+": (
        "In Roll20 “{}” only marks a critical, so leave it out. To count a success, write it without cs."
    ),
}
# Unmarked labels that were more likely meant to change the roll.
_DOUBTFUL = {
    r"(?<![a-z0-9])[0-9]*d[0-9]+|[+*] *[0-9]+|(?<![a-z0-9])- *[0-9]+": (
        "“{}” would only be part of the label. Move it before the words, or start the label with #."
    ),
    r"^(with )?(adv|dis|(dis)?advantage)\b": (
        "Say adv or dis once, straight after the roll. If “{}” is a label, put # before it."
    ),
    r"^(keep|drop|reroll|explode|plus|minus|times) +(the |low|high|on |[0-9])": (
        "Words do not change a roll: write it as in 4d6kh3+2. If this is a label, put # before it."
    ),
}


@dataclass(frozen=True, kw_only=True)
class Expression(Formula):
    """The places in the tree index the typed line, of which the formula is typed[start:end]."""

    typed: str
    start: int
    end: int
    label: str

    @property
    def formula(self) -> str:
        return self.typed[self.start : self.end]

    @property
    def reading(self) -> str:
        return reading(self)


def read(text: str) -> Expression:
    """Understand a line without rolling it. Whatever this accepts can be rolled."""
    from games.dice.grammar import parse  # importing lark would slow every start

    if len(text.rstrip()) > limits.MAX_LENGTH:
        _check_brackets(text[: limits.MAX_LENGTH])
        raise DiceError(f"That is too long: the limit is {limits.MAX_LENGTH} characters.", limits.MAX_LENGTH, len(text))
    typed = _SPACE.sub(" ", text.rstrip())
    if found := _UNPRINTABLE.search(typed):
        raise DiceError("There is an unprintable character here.", found.start())
    line = _without_command(typed.translate(_WIDE).translate(_REGULAR))
    untagged = _TAG.sub(lambda tag: "_" * len(tag[0]), line)
    if repeats := _REPEATS.match(untagged):
        untagged = _covered(untagged, repeats.end() - 1, repeats.end(), "_")
    start = len(line) - len(line.lstrip())
    _refuse_any(_AMBIGUOUS, untagged, 0)
    advantage = _find_advantage(untagged, start)
    if advantage:
        line, untagged = (_covered(each, *advantage.place) for each in (line, untagged))
    label_start = _find_label(untagged, start)
    formula = line[:label_start].rstrip().removesuffix(":")
    if not formula.strip():
        raise DiceError("There is nothing to roll. Type some dice, such as 2d6+1.", 0, len(typed))
    _check_brackets(untagged[:label_start])
    parsed = parse(formula, typed, advantage)
    limits.check(parsed)
    label = typed[label_start + line.startswith("#", label_start) : len(line.rstrip())].strip()
    end = max(len(formula), advantage.place[1] if advantage else 0)
    return Expression(parsed.tree, parsed.target, parsed.repeats, typed=typed, start=start, end=end, label=label)


def _covered(line: str, start: int, end: int, cover: str = " ") -> str:
    return line[:start] + cover * (end - start) + line[end:]


def _without_command(line: str) -> str:
    """Blank out what a chat needs around a roll: /roll, [[…]] or backticks. In [[3d6]]d2 they are brackets."""
    line = _INLINE_COUNT.sub(r"( \1 )", line)
    if found := _WRAPPING.match(line):
        start, end = found.span(2 if found[1] else 5)
        line = " " * start + line[start:end] + " " * (found.end() - end) + line[found.end() :]
    if found := _HIDDEN_COMMAND.match(line):
        raise DiceError(f"Leave out “{found[1]}”, and choose who sees the roll on the page.", *found.span(1))
    if found := _COMMAND.match(line):
        return " " * found.end() + line[found.end() :]
    return line


def _find_advantage(line: str, start: int) -> Modifier | None:
    """It is a rule only as the first word after the dice."""
    words = _LABEL.search(line, start + 1)
    found = _ADVANTAGE.match(line, words.start()) if words else None
    return Modifier("kh" if found[1] == "adv" else "kl", None, 1, found.span()) if found else None


def _find_label(line: str, start: int) -> int:
    found = _LABEL.search(line, start + (not line.startswith("#", start)))
    if not found:
        return len(line)
    _refuse_any(_DOUBTFUL, line, found.start())
    return found.start()


def _refuse_any(causes: dict[str, str], line: str, at: int) -> None:
    """Whatever follows a # is a label beyond doubt, so no match may start there."""
    for pattern, cause in causes.items():
        found = re.search(pattern, line[at:])
        if found and "#" not in line[: at + found.start()]:
            raise DiceError(cause.format(found[0]), at + found.start(), at + found.end())


def _check_brackets(formula: str) -> None:
    depth = 0
    for at, character in enumerate(formula):
        depth += (character in "({") - (character in ")}")
        if depth > limits.MAX_BRACKETS:
            raise DiceError(f"Those brackets go too deep: the limit is {limits.MAX_BRACKETS} levels.", at)

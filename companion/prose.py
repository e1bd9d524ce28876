"""Markdown, with raw HTML off so that people's text stays text, and with a limit on the work that one text can ask for.

A few lines of Markdown can describe a table of a million cells, or repeat one long address a thousand times. A text
that passes a limit is never refused or cut: it is shown as it was typed, without formatting.
"""

from functools import lru_cache
from typing import Any

from django.utils.html import escape
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.parser_inline import ParserInline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

MOST_STEPS = 30_000
"""A step is a line looked at, a piece of markup tried, or an element made. A long story takes a few thousand."""
STEPS_A_CHARACTER = 10
DEEPEST = 24
"""Of quotations, lists and emphasis within each other. A list counts twice."""
ADDRESS_GROWTH = 12
"""How many times longer than the text its links' addresses may be. One character can be written as twelve."""


class _TooIntricate(Exception):
    pass


class Allowance:
    """The work that a text may still ask for. Parts of a text that are parsed separately share one."""

    def __init__(self, text: str) -> None:
        self.steps = min(MOST_STEPS, 100 + STEPS_A_CHARACTER * len(text))

    def spend(self, steps: int, depth: int = 0) -> None:
        self.steps -= steps
        if self.steps < 0 or depth > DEEPEST:
            raise _TooIntricate


class _CountingInline(ParserInline):
    def skipToken(self, state: StateInline) -> None:
        """Each `[` looks ahead for its `]`, also over markup that it already knows and runs no rule for."""
        state.env["allowance"].spend(1)
        super().skipToken(state)


def typed_markdown() -> MarkdownIt:
    # Pictures would be fetched from other sites. Line breaks are kept, since people write verse and lists on phones.
    # The parser drops whatever is nested past `maxNesting`, so our own limit comes first.
    markdown = MarkdownIt("js-default", {"breaks": True, "maxNesting": DEEPEST + 4})
    markdown.inline = _CountingInline()
    markdown.disable("image")
    markdown.block.ruler.before(
        "table", "count", _count_line, {"alt": ["paragraph", "reference", "blockquote", "list"]}
    )
    markdown.inline.ruler.before("text", "count", _count_markup)
    markdown.add_render_rule("unformatted", _write_unformatted)
    return markdown


def parsed(markdown: MarkdownIt, text: str, allowance: Allowance, *, inline: bool = False) -> list[Token]:
    """The text's tokens, or past a limit one token of the type `unformatted`."""
    parse = markdown.parseInline if inline else markdown.parse
    try:
        allowance.spend(10)
        tokens = parse(text, {"allowance": allowance, "counted": 0})
        _check_inline(text, [child for token in tokens for child in token.children or ()])
    except _TooIntricate:
        return [Token("unformatted", "", 0, content=text.replace("\0", "\ufffd"), block=not inline)]
    return tokens


def _count_line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A rule that never matches. Each block asks it whether a line ends the block, so it sees every row of a table."""
    made, state.env["counted"] = len(state.tokens) - state.env["counted"], len(state.tokens)
    state.env["allowance"].spend(1 + made, state.level)
    return False


def _count_markup(state: StateInline, silent: bool) -> bool:
    state.env["allowance"].spend(1)
    return False


def _check_inline(text: str, tokens: list[Token]) -> None:
    """Emphasis is paired up, and references are filled in, after the rules have run."""
    addresses = sum(len(str(value)) for token in tokens for value in token.attrs.values())
    deepest = max((token.level for token in tokens), default=0)
    if addresses > ADDRESS_GROWTH * len(text) or deepest > DEEPEST:
        raise _TooIntricate


def _write_unformatted(renderer: Any, tokens: list[Token], index: int, options: Any, env: Any) -> str:
    lines = escape(tokens[index].content).replace("\n", "<br>\n")
    return f"<p>{lines}</p>\n" if tokens[index].block else lines


TYPED = typed_markdown()
MANUAL = MarkdownIt("js-default")


@lru_cache(maxsize=256)
def prose(text: str) -> SafeString:
    return SafeString(TYPED.renderer.render(parsed(TYPED, text, Allowance(text)), TYPED.options, {}))

"""What Obsidian adds to Markdown, so that people's notes read here as they do there: callouts, highlights and tasks."""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_CALLOUT = re.compile(r"\[!(?P<kind>[^\]\n]{1,80})\](?P<fold>[+-]?)[ \t]*(?P<title>[^\n]*)\n?")
_HIGHLIGHT = re.compile(r"(?<![\w=])==(?=[^\s=])(?:[^\n=]|=(?!=)){1,1000}(?<![\s\\])==(?!=)")
_TASK = re.compile(r"\[(?P<mark>[^\[\]\n])\](?:[ \t]+|$)")
_TONES = {
    "bad": ("warning", "caution", "attention", "danger", "error", "failure", "fail", "missing", "bug"),
    "good": ("tip", "hint", "success", "check", "done"),
}


def extend(markdown: MarkdownIt) -> None:
    markdown.core.ruler.after("block", "callouts", _read_callouts)
    markdown.core.ruler.after("callouts", "tasks", _read_tasks)
    markdown.inline.ruler.before("emphasis", "highlight", _read_highlight)
    markdown.add_render_rule("task", _write_task)
    markdown.add_render_rule("th_open", _write_cell)
    markdown.add_render_rule("td_open", _write_cell)


def _opening_with_a_paragraph(tokens: list[Token], kind: str) -> Iterator[int]:
    """From the last to the first, so that tokens can be put in without moving those still to come."""
    places = reversed(range(len(tokens) - 3))
    return (at for at in places if tokens[at].type == kind and tokens[at + 1].type == "paragraph_open")


def _read_callouts(state: StateCore) -> None:
    """A quotation that begins with `[!warning] Its title`. The title becomes a paragraph of its own."""
    tokens = state.tokens
    for at in _opening_with_a_paragraph(tokens, "blockquote_open"):
        quote, opening, words, closing = tokens[at : at + 4]
        if found := _CALLOUT.match(words.content):
            kind = found["kind"].partition("|")[0].strip().lower()
            tone = next((tone for tone, kinds in _TONES.items() if kind in kinds), "")
            quote.attrs["class"], quote.meta["callout"] = (
                f"callout {tone}".strip(),
                f"[!{found['kind']}]{found['fold']}",
            )
            title = words.copy(content=found["title"].strip() or kind.capitalize(), children=[])
            words.content = words.content[found.end() :]
            heading = [opening.copy(attrs={"class": "callout-title"}), title, closing.copy()]
            tokens[at + 1 : at + (1 if words.content else 4)] = heading


def _read_tasks(state: StateCore) -> None:
    """An item of a list that begins with `[ ]`, or with a mark between the brackets if it is done."""
    for at in _opening_with_a_paragraph(state.tokens, "list_item_open"):
        item, _, words = state.tokens[at : at + 3]
        if found := _TASK.match(words.content):
            item.attrs["class"] = "task"
            words.content = words.content[found.end() :]
            words.children = [Token("task", "", 0, content=found["mark"])]


def _read_highlight(state: StateInline, silent: bool) -> bool:
    found = _HIGHLIGHT.match(state.src, state.pos, state.posMax)
    if found is None or silent:
        return False
    end, state.pos, state.posMax = state.posMax, found.start() + 2, found.end() - 2
    state.push("mark_open", "mark", 1).markup = "=="
    state.md.inline.tokenize(state)
    state.push("mark_close", "mark", -1).markup = "=="
    state.pos, state.posMax = found.end(), end
    return True


def _write_task(renderer: Any, tokens: list[Token], index: int, options: Any, env: Any) -> str:
    state = 'aria-label="To do"' if tokens[index].content == " " else 'aria-label="Done" checked'
    return f'<input type="checkbox" disabled {state}> '


def _write_cell(renderer: Any, tokens: list[Token], index: int, options: Any, env: Any) -> str:
    """The Content-Security-Policy forbids the `style` that would align it."""
    cell = tokens[index]
    side = str(cell.attrs.get("style", "")).removeprefix("text-align:")
    return f'<{cell.tag} class="to-{side}">' if side else f"<{cell.tag}>"

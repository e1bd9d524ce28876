"""People's Markdown, in which `[[Name]]` and `[[Name|other words]]` are links and `%%…%%` is a private passage."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from html import unescape
from typing import Any, NamedTuple

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from campaigns.chronicle import obsidian_syntax
from campaigns.models.almanac import EMBEDDED
from companion.private_passages import MARK
from companion.prose import Allowance, parsed, typed_markdown

# Unicode keeps these for a program's own use, and any that a text holds are replaced before it is parsed.
BAR, PLACE, CUT = "\ufdd0", "\u2e4f\ufdd1", "\ufdd2"
_RESERVED = re.compile("[\ufdd0-\ufdd2]")

LINK = re.compile(
    rf"\[\[(?!\s*[]|{BAR}])(?P<name>(?:(?!\[\[)[^\n|{BAR}\ufdd1]){{1,250}}?)"
    rf"(?:\\?[|{BAR}](?P<words>(?:(?!\[\[)[^\n\ufdd1]){{1,250}}?))?]](?!])"
)
CODE = re.compile(r"(?:```(?s:.*?)(?:```|\Z)|`[^`\n]{1,1000}`)")
_PICTURE = re.compile(rf"!\[([^\[\]\n\ufdd1]{{0,300}})]{EMBEDDED.pattern}")
_BLOCK_START = re.compile(r"(#{1,6}|[-*>]) ")
_PASSAGE = re.compile(f"{MARK}(.*?){MARK}", re.DOTALL)
_TAG = re.compile(r"<[^>]*>")
_PRIVATE = (
    '<{0} class="aside"><span class="unseen">Private: </span>{1}<span class="unseen"> End of private.</span></{0}>'
)


class Link(NamedTuple):
    name: str
    words: str


class Picture(NamedTuple):
    digest: str
    words: str


class PrivatePassage(NamedTuple):
    place: str
    """What stands for it in the rest of the text."""
    tokens: list[Token]
    is_block: bool


def words_of(link: re.Match[str]) -> str:
    return (link["words"] or link["name"]).strip()


def linked(words: str, address: str) -> SafeString:
    return format_html('<a class="named" href="{}">{}</a>', address, words) if address else escape(words)


def told(text: str, address_of: Callable[[str], str], picture_at: Callable[[str], str] = lambda _: "") -> SafeString:
    """A name or a picture with no address is left as plain words."""

    @lru_cache(maxsize=None, typed=True)
    def html(piece: Link | Picture) -> str:
        if isinstance(piece, Link):
            return linked(piece.words, address_of(piece.name))
        address = picture_at(piece.digest)
        return format_html('<img src="{}" alt="{}">', address, piece.words) if address else escape(piece.words)

    return SafeString("".join(piece if isinstance(piece, str) else html(piece) for piece in _rendered(text)))


def as_read(text: str) -> str:
    """The words that a page shows, without their formatting."""
    return unescape(_TAG.sub("", re.sub(r'<span class="unseen">[^<]*', "", told(text, lambda name: ""))))


def names_in(text: str) -> list[str]:
    return list(dict.fromkeys(piece.name for piece in _rendered(text) if isinstance(piece, Link)))


def names_typed(text: str) -> set[str]:
    """Nearly `names_in`, without the cost of parsing, for when there are thousands of texts to look through."""
    return {link["name"].strip() for link in LINK.finditer(CODE.sub("", text))}


def parse(text: str) -> tuple[list[Token], list[PrivatePassage]]:
    """Each private passage is parsed apart, so that no formatting runs into or out of one."""
    allowance = Allowance(text)
    passages: list[PrivatePassage] = []

    def set_apart(found: re.Match[str]) -> str:
        if not (words := found[1].strip()):
            return ""
        # It begins and ends with punctuation, as the marks do, so that emphasis next to it still pairs up.
        place, is_block = f"{PLACE}{len(passages)}{PLACE[::-1]}", "\n" in words or bool(_BLOCK_START.match(words))
        passages.append(PrivatePassage(place, parsed(_MARKDOWN, words, allowance, inline=not is_block), is_block))
        return f"\n\n{place}\n\n" if is_block else place

    # A table would take the bar in a link for the end of a cell.
    barless = LINK.sub(lambda link: link[0].replace("|", BAR), _RESERVED.sub("\ufffd", text))
    return parsed(_MARKDOWN, _PASSAGE.sub(set_apart, barless), allowance), passages


def put_together(written: str, passages: Sequence[tuple[str, str]]) -> str:
    """Fills each place with its passage. One whose place was lost, as in an address, goes at the end."""
    waiting = dict(passages)
    whole = re.sub(rf"{PLACE}\d+{PLACE[::-1]}", lambda place: waiting.pop(place[0], ""), written)
    return " ".join([whole, *waiting.values()]).replace(BAR, "|")


@lru_cache(maxsize=256)
def _rendered(text: str) -> tuple[str | Link | Picture, ...]:
    """Runs of HTML, and the links between them, whose addresses depend on the reader. Tokens are too big to keep."""
    found: list[Link | Picture] = []

    def html(tokens: list[Token]) -> str:
        return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {"links": found}))

    tokens, passages = parse(text)
    private = [(one.place, _PRIVATE.format("div" if one.is_block else "span", html(one.tokens))) for one in passages]
    alone = {f"<p>{one.place}</p>": one.place for one in passages if one.is_block}
    public = re.sub(rf"<p>{PLACE}\d+{PLACE[::-1]}</p>", lambda p: alone.get(p[0], p[0]), html(tokens))
    # No passage may be put inside a tag, such as in a link's title.
    public = _TAG.sub(lambda tag: tag[0].replace(PLACE, ""), public) if passages else public
    runs = put_together(public, private).split(CUT)
    return tuple(found[int(run)] if place % 2 else run for place, run in enumerate(runs))


def _read_link(state: StateInline, silent: bool) -> bool:
    link = LINK.match(state.src, state.pos, state.posMax)
    if link is None or state.linkLevel:
        return False
    if not silent:
        token = state.push("named", "", 0)
        token.content, token.meta = words_of(link).replace(BAR, "|"), {"name": link["name"].strip()}
    state.pos = link.end()
    return True


def _write_link(renderer: Any, tokens: list[Token], index: int, options: Any, env: dict[str, Any]) -> str:
    env["links"].append(Link(tokens[index].meta["name"], tokens[index].content))
    return f"{CUT}{len(env['links']) - 1}{CUT}"


def _read_picture(state: StateInline, silent: bool) -> bool:
    """Only the village's own pictures are shown. Any other would be fetched from another site."""
    picture = _PICTURE.match(state.src, state.pos, state.posMax)
    if picture is None:
        return False
    if not silent:
        token = state.push("picture", "", 0)
        token.content, token.meta = picture[1].replace(BAR, "|"), {"digest": picture[2]}
    state.pos = picture.end()
    return True


def _write_picture(renderer: Any, tokens: list[Token], index: int, options: Any, env: dict[str, Any]) -> str:
    env["links"].append(Picture(tokens[index].meta["digest"], tokens[index].content))
    return f"{CUT}{len(env['links']) - 1}{CUT}"


_MARKDOWN = typed_markdown().use(obsidian_syntax.extend)
_MARKDOWN.inline.ruler.before("link", "picture", _read_picture)
_MARKDOWN.add_render_rule("picture", _write_picture)
_MARKDOWN.inline.ruler.before("link", "named", _read_link)
_MARKDOWN.add_render_rule("named", _write_link)

"""People's texts, written out again so that Obsidian and strict Markdown readers show what our pages show.

A text is parsed as it is for a page. Whatever was only text there is escaped, so `$5`, `==` and `#4` stay as written.
"""

import re
from collections.abc import Callable, Iterable

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from campaigns.chronicle import links
from companion.private_passages import MARK

WriteLink = Callable[[links.Link | links.Picture], str]

LINE_BREAK = "  \n"
# A `!` before a link would make it a picture, and a `%` at either end could join the marks of a comment.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$^]|&(?=#?\w+;)|[=%](?=[=%])|(?<=[=%])[=%]|^[-+=%]|[!%]$")
_LIST_NUMBER = re.compile(r"^\d+(?=[.)])")


def escaped(text: str) -> str:
    return _LIST_NUMBER.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", text.replace("\n", " ")))


def rewritten(text: str, write_link: WriteLink) -> str:
    """Private passages become Obsidian's comments."""
    tokens, passages = links.parse(text)
    writer = _Writer(write_link)
    comments = [
        (passage.place, ("\n" if passage.is_block else "").join([MARK, writer.whole(passage.tokens), MARK]))
        for passage in passages
    ]
    return links.put_together(writer.whole(tokens), comments)


class _Writer:
    def __init__(self, write_link: WriteLink) -> None:
        self.write_link = write_link

    def whole(self, tokens: list[Token]) -> str:
        return self.blocks(SyntaxTreeNode(tokens))

    def blocks(self, parent: SyntaxTreeNode, gap: str = "\n\n") -> str:
        return gap.join(map(self.block, parent.children))

    def block(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "inline":
                return self.inline(node)
            case "heading":
                return f"{'#' * int(node.tag[1])} {self.blocks(node).replace(LINE_BREAK, ' ')}"
            case "blockquote":
                callout = f"{node.meta['callout']} " if "callout" in node.meta else ""
                return _indented(callout + self.blocks(node), "> ", "> ")
            case "bullet_list" | "ordered_list":
                return self.items(node)
            case "table":
                return self.table(node)
            case "fence" | "code_block":
                # Without its language, since Obsidian runs some, such as `query`.
                fence = _fence_for(node.content, 3)
                return f"{fence}\n{node.content.removesuffix(chr(10))}\n{fence}"
            case "hr":
                return "___"
            case "unformatted":
                return LINE_BREAK.join(escaped(line.strip()) for line in node.content.split("\n"))
        return self.blocks(node)

    def items(self, node: SyntaxTreeNode) -> str:
        is_loose = any(part.type == "paragraph" and not part.hidden for item in node.children for part in item.children)
        gap = "\n\n" if is_loose else "\n"
        marked = ((f"{item.info}{item.markup} ", self.blocks(item, gap)) for item in node.children)
        return gap.join(_indented(text, marker, " " * len(marker)) for marker, text in marked)

    def table(self, node: SyntaxTreeNode) -> str:
        head, *body = (row for part in node.children for row in part.children)
        sides = (str(cell.attrs.get("style", "")).removeprefix("text-align:") for cell in head.children)
        rule = [{"left": ":--", "center": ":-:", "right": "--:"}.get(side, "---") for side in sides]
        return "\n".join(map(_row, [self.cells(head), rule, *map(self.cells, body)]))

    def cells(self, row: SyntaxTreeNode) -> list[str]:
        """A bar in code is not escaped yet, and would end the cell."""
        return [re.sub(rf"(?<!\\)[|{links.BAR}]", r"\\|", self.blocks(cell)) for cell in row.children]

    def inline(self, parent: SyntaxTreeNode) -> str:
        return "".join(map(self.span, parent.children))

    def span(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "softbreak" | "hardbreak":
                return LINE_BREAK
            case "named":
                return self.write_link(links.Link(node.meta["name"], node.content))
            case "picture":
                return self.write_link(links.Picture(node.meta["digest"], node.content))
            case "task":
                return f"[{node.content}] "
            case "code_inline":
                fence = _fence_for(node.content, 1)
                room = " " * (
                    bool(node.content.strip()) and not {"`", " "}.isdisjoint(node.content[0] + node.content[-1])
                )
                return f"{fence}{room}{node.content}{room}{fence}"
            case "link":
                address = re.sub(r"[()]|&(?=#?\w+;)", r"\\\g<0>", str(node.attrs["href"])).replace(MARK, "%25%")
                title = (
                    f' "{escaped(str(node.attrs["title"])).replace(chr(34), "&quot;")}"'
                    if "title" in node.attrs
                    else ""
                )
                return f"[{self.inline(node)}]({address or '<>'}{title})"
            case "em" | "strong" | "s" | "mark":
                return f"{node.markup}{self.inline(node)}{node.markup}"
        return escaped(node.content.replace(links.BAR, "|"))


def _fence_for(code: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", code))])


def _indented(text: str, first: str, rest: str) -> str:
    return first + text.replace("\n", f"\n{rest}")


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"

"""Texts as trees for layout/prose.typ. A node is a string, a list of nodes, or a dictionary with a `kind`."""

from collections.abc import Iterable
from typing import Any

from markdown_it.tree import SyntaxTreeNode

from campaigns.book.index import Index
from campaigns.book.plates import Plates
from campaigns.chronicle import links
from campaigns.chronicle.narration.voice import Name, Sentence

Node = Any


class Prose:
    def __init__(self, index: Index, plates: Plates) -> None:
        self.index, self.plates = index, plates

    def typed(self, text: str, at: int) -> list[Node]:
        """Markdown, from the record numbered `at`. Private passages are never printed."""
        tokens, _ = links.parse(text)
        return [self._node(node, at) for node in SyntaxTreeNode(tokens).children]

    def narrated(self, sentences: Iterable[Sentence]) -> list[Node]:
        runs = [run for sentence in sentences for run in (" ", *sentence.runs)][1:]
        return [self.name(run.number, run.name) if isinstance(run, Name) else run for run in runs]

    def name(self, number: int, name: str) -> Node:
        return {"kind": "name", "key": self.index.key(number, name), "body": name}

    def _node(self, node: SyntaxTreeNode, at: int) -> Node:
        body = [self._node(child, at) for child in node.children]
        match node.type:
            case "text":
                return _words(node.content)
            case "named":
                key = self.index.linked(node.meta["name"], at)
                return {"kind": "name", "key": key, "body": node.content} if key else node.content
            case "picture":
                plate = self.plates.picture(node.meta["digest"])
                return {"kind": "picture", "plate": plate, "body": node.content} if plate else node.content
            case "code_inline" | "fence" | "code_block" | "unformatted" | "task":
                return {"kind": node.type, "body": _words(node.content).rstrip("\n")}
            case "link":
                return {"kind": "link", "address": _words(str(node.attrs["href"])), "body": body}
            case "bullet_list":
                of_tasks = all(item.attrs.get("class") == "task" for item in node.children)
                return {"kind": node.type, "of_tasks": of_tasks, "body": body}
            case "paragraph" if node.attrs.get("class") == "callout-title":
                return {"kind": "heading", "body": body}
            case "ordered_list":
                return {"kind": node.type, "start": int(node.attrs.get("start", 1)), "body": body}
            case "table":
                return {"kind": "table", "body": [row["body"] for part in body for row in part["body"]]}
        return {"kind": node.type, "body": body}


def _words(text: str) -> str:
    return links.put_together(text, [])

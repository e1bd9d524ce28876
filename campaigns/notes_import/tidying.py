"""What notes hold besides our Markdown: a little HTML, footnotes, and pictures that are given by reference.

The almanac shows HTML as the text that it is, so the tags that only format a note are rewritten as Markdown or dropped.
"""

import re

from campaigns.chronicle.links import CODE
from companion.private_passages import MARK

_AS_MARKDOWN = {"b": "**", "strong": "**", "i": "*", "em": "*", "s": "~~", "del": "~~", "mark": "=="}
_DROPPED = ("span", "font", "u", "sub", "sup", "small", "center", "div", "p", "details", "summary")

_UNTIDY = re.compile(
    rf"{CODE.pattern}|{MARK}(?s:.*?)(?:{MARK}|\Z)"
    r"|<!--(?P<comment>(?s:.*?))(?:-->|\Z)"
    rf"|</?(?P<tag>(?i:br|{'|'.join([*_AS_MARKDOWN, *_DROPPED])}))(?: ?/| [^<>\n=]{{1,30}}=[^<>\n]{{1,300}})?>"
    r"|(?<![\\\[])\[\^(?P<footnote>[^\s\[\]]{1,40})]"
    r"|!\[(?P<label>[^\[\]\n]{0,300})]\[(?P<reference>[^\[\]\n]{1,100})]",
    re.MULTILINE,
)
_DEFINITION = re.compile(r"^\[(?P<reference>[^\[\]\n^]{1,100})]: *<?(?P<address>[^\s<>]{1,500})>?", re.MULTILINE)
_TABLE_ROW = re.compile(r"^[> ]*\|.*<br.*", re.MULTILINE | re.IGNORECASE)
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


def tidied(note: str) -> str:
    """Code and `%%comments%%` stay as they were typed."""
    addresses = {found["reference"].lower(): found["address"] for found in _DEFINITION.finditer(note)}

    def tidy(found: re.Match[str]) -> str:
        if found["comment"]:
            return f"{MARK} {found['comment'].strip().replace(MARK, '% %')} {MARK}"
        if tag := (found["tag"] or "").lower():
            return "\n" if tag == "br" else _AS_MARKDOWN.get(tag, "")
        if found["footnote"]:
            return rf"\[{found['footnote']}]"
        if found["reference"] and (address := addresses.get(found["reference"].lower())):
            return f"![{found['label']}](<{address}>)"
        return found[0]

    # A new line would end a table's row.
    return _UNTIDY.sub(tidy, _TABLE_ROW.sub(lambda row: _BREAK.sub(" · ", row[0]), note))

"""Turning a note's links and embeds into ours. In a vault they name files, and in the almanac they name entries."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePosixPath
from urllib.parse import unquote

from campaigns.chronicle.links import CODE
from campaigns.chronicle.plain_letters import name_key

PICTURES = {".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".gif"}
NOTES = {".md", ".markdown"}

_MARKUP = re.compile(
    rf"(?P<code>{CODE.pattern})"
    r"|(?P<embed>!?)\[\[(?P<target>[^\[\]|\n]{1,300}?)(?:(?P<bar>\\?\|)(?P<words>[^\[\]\n]{0,300}))?]]"
    r"|(?P<image>!?)\[(?P<label>(?:[^\[\]\n\\]|\\.){0,300})]"
    r"\((?:<(?P<wrapped>[^<>\n]{1,500})>|(?P<address>(?:[^()\"\n]|\([^()\n]{0,100}\)){1,500}))(?:\"[^\"\n]{0,200}\")?\)"
    r"|<img [^<>\n]{0,300}?src=[\"'](?P<src>[^\"'<>\n]{1,500})[\"'][^<>\n]{0,300}>"
    r"|(?P<block_id>(?<!\S)\^[A-Za-z0-9-]{1,40}$)"
    r"|(?<!\S)#(?P<tag>[\w/-]{1,100})",
    re.MULTILINE,
)
_ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:(?! )|//")
_SIZE = re.compile(r"(^|\\?\|)\s*\d+(x\d+)?\s*$")
# Obsidian lets a lone bar stand for a table's empty heading.
_HEADLESS_TABLE = re.compile(r"^([> ]{0,20})\| *\n(?=[> ]{0,20}(\|?[-:| ]{3,200})$)", re.MULTILINE)


class Index:
    """Finds a file as Obsidian does: by its path from the note or from the top, or else by the end of its path."""

    def __init__(self, paths: Iterable[PurePosixPath]) -> None:
        self._endings: dict[str, list[PurePosixPath]] = defaultdict(list)
        self._whole: dict[str, PurePosixPath] = {}
        for path in sorted(paths, key=lambda path: len(path.parts)):
            for written in {path, path.with_suffix("")} if path.suffix.lower() in NOTES else {path}:
                self._whole[name_key(str(written))] = path
                for start in range(len(written.parts)):
                    self._endings[name_key("/".join(written.parts[start:]))].append(path)

    def find(self, target: str, note: PurePosixPath) -> PurePosixPath | None:
        nearby, key = posixpath.normpath(f"{note.parent}/{target}"), name_key(target.lstrip("./"))
        found = self._whole.get(name_key(nearby)) or self._whole.get(key)
        return found or next(iter(self._endings.get(key) or self._endings.get(key.rpartition("/")[2], [])), None)


class Relinker:
    """Rewrites one note. `picture` stores a file and gives its digest, or nothing if it cannot."""

    def __init__(
        self,
        note: PurePosixPath,
        index: Index,
        names: Mapping[PurePosixPath, str],
        picture: Callable[[PurePosixPath], str],
    ) -> None:
        self.note, self.index, self.names, self.picture = note, index, names, picture
        self.tags: list[str] = []
        """Those that stand in the text, as `#this` does."""

    def rewritten(self, text: str) -> str:
        return _MARKUP.sub(self._rewrite, _HEADLESS_TABLE.sub(_heading_row, text)).strip()

    def digest_of(self, target: str) -> str:
        file = target.partition("#")[0].strip()
        path = self.index.find(file, self.note) if posixpath.splitext(file)[1].lower() in PICTURES else None
        return self.picture(path) if path and path.suffix.lower() in PICTURES else ""

    def _rewrite(self, found: re.Match[str]) -> str:
        if found["tag"] and not found["tag"].isdecimal():
            self.tags.append(found["tag"])
        if found["target"]:
            target, words = found["target"].strip(), found["words"] or ""
            return self._picture(target, words) or self._link(target, words, found["bar"] or "|")
        if address := (found["wrapped"] or found["address"] or found["src"] or "").strip():
            label = found["label"] or ""
            if _ELSEWHERE.match(address):
                # We fetch nothing from other sites, so a picture there becomes a link to it.
                is_picture = found["image"] or found["src"]
                return f"[{label or 'A picture'}](<{address}>)" if is_picture else found[0]
            return self._picture(unquote(address), label) or self._link(unquote(address), label, "|")
        return "" if found["block_id"] else found[0]

    def _picture(self, target: str, words: str) -> str:
        if digest := self.digest_of(target):
            return f"![{_plain(_SIZE.sub('', words))}](picture:{digest})"
        is_missing = PurePosixPath(target).suffix.lower() in PICTURES
        return f"*(missing picture: {_plain(PurePosixPath(target).name)})*" if is_missing else ""

    def _link(self, target: str, words: str, bar: str) -> str:
        """An embedded note becomes a link too. A file such as a PDF has no entry to link to."""
        file, _, heading = target.partition("#")
        heading, words = "" if heading.startswith("^") else heading, _plain(words)
        if not file.strip():
            return words or heading
        path = self.index.find(file.strip(), self.note)
        if path and path.suffix.lower() not in NOTES:
            return f"*({words + ': ' if words else ''}{_plain(path.name)}, not imported)*"
        stem = re.sub(r"\.md$", "", file.rpartition("/")[2].strip(), flags=re.IGNORECASE)
        name = self.names.get(path, stem) if path else stem
        words = words or (f"{stem} › {heading}" if heading else stem)
        if not name or set(name) & set("[]|"):
            name = stem
        return f"[[{name}]]" if words == name else f"[[{name}{bar}{words}]]" if name else words


def _plain(words: str) -> str:
    """Without what would end a link early, or start a private passage."""
    return " ".join(re.sub(r"[\[\]|]|%%", " ", re.sub(r"\\(?=\W)", "", words)).replace("\\", "").split())


def _heading_row(found: re.Match[str]) -> str:
    columns = len(re.findall(r"-+", found[2]))
    return f"{found[1]}{'| ' * columns}|\n" if columns else found[0]

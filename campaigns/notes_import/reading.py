"""From a vault's files to drafts of entries. A file that cannot be used is listed with the reason."""

import re
import unicodedata
from base64 import b64decode
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from io import BytesIO
from pathlib import PurePosixPath

from django.core.exceptions import ValidationError
from msgspec import Struct

from campaigns.chronicle.plain_letters import name_key
from campaigns.models import Lore
from campaigns.models.almanac import MOST_LABELS
from campaigns.notes_import.files import File
from campaigns.notes_import.front_matter import FrontMatter
from campaigns.notes_import.linking import NOTES, PICTURES, Index, Relinker
from campaigns.notes_import.tidying import tidied
from campaigns.pictures import preparing
from campaigns.pictures.preparing import Prepared
from companion.forms import LineField, ProseField
from companion.models import NAME_LIMIT, TEXT_LIMIT
from companion.private_passages import split
from companion.refusals import Refusal, require

MOST_NOTES = 5_000
MOST_TEXT_MB = 20
MOST_PICTURES = 1_000
MOST_MEGAPIXELS = 3_000
"""In all the pictures of one import, since the time that they take goes by this."""
LONGEST_NOTE = 8 * TEXT_LIMIT
"""In bytes, with its front matter. No longer file can hold a text that is within the limit."""
TOO_LONG = f"It is longer than the limit of {TEXT_LIMIT:,} characters. Split it into two notes."
A_DRAWING = "It is an Excalidraw drawing."
UNKNOWN = "It is not a Markdown note, or a JPEG, PNG, WebP, HEIC or GIF picture."

KIND_WORDS = {
    Lore.Kind.PERSON: "person people npc pc character villager villain hero heroe",
    Lore.Kind.PLACE: "place location settlement town city citie village region building geography atlas dungeon",
    Lore.Kind.FACTION: "faction organization organisation group guild cult family familie",
    Lore.Kind.THREAD: "thread quest plot hook rumour rumor mystery mysterie adventure",
}
"""A note's type, tags or folders say what it is if they hold one of these words, with or without an s."""
_KINDS = {word: kind for kind, words in KIND_WORDS.items() for word in words.split()}
_PICTURE_PROPERTIES = ("image", "picture", "portrait", "cover", "banner", "img", "art")
_INLINE_PICTURE = re.compile(
    r"data:image/(?P<type>png|jpeg|gif|webp);base64,(?P<data>(?:[A-Za-z0-9+/]{4})+(?:[A-Za-z0-9+/]{2,3})?)=*"
)
_PLACEHOLDER = re.compile(r"<%|\{\{")


class Draft(Struct):
    path: str
    name: str
    kind: str
    text: str
    """With its comments, which become private passages."""
    aliases: list[str]
    tags: list[str]
    picture: str


class Skipped(Struct):
    path: str
    why: str


class Vault(Struct):
    drafts: list[Draft]
    pictures: list[str]
    """The digest of each file that a note shows."""
    skipped: list[Skipped]


Keep = Callable[[Prepared, list[str]], str]
"""Stores a picture, given the digests of those stored before it."""


def read_vault(files: Sequence[File], keep: Keep) -> Vault:
    return _Reader(files, keep).read()


class _Reader:
    def __init__(self, files: Sequence[File], keep: Keep) -> None:
        self.files, self.keep = {file.path: file for file in files}, keep
        self.skipped: dict[PurePosixPath, str] = {}
        self.digests: dict[PurePosixPath, str] = {}
        self.pixels = 0

    def read(self) -> Vault:
        notes = self._notes()
        for path, note in notes.items():
            self._unpack_pictures(path, note)
        index, names = Index(self.files), _distinct({path: _title(path, note) for path, note in notes.items()})
        drafts = []
        for path, note in notes.items():
            try:
                drafts.append(self._draft(path, note, index, names))
            except Refusal as refusal:
                self.skipped[path] = str(refusal)
        for path in self.files.keys() - notes.keys() - self.digests.keys() - self.skipped.keys():
            is_picture = path.suffix.lower() in PICTURES
            self.skipped[path] = "No note shows this picture." if is_picture else UNKNOWN
        skipped = [Skipped(str(path), why) for path, why in sorted(self.skipped.items())]
        return Vault(drafts, list(self.digests.values()), skipped)

    def _notes(self) -> dict[PurePosixPath, FrontMatter]:
        files = [file for path, file in self.files.items() if path.suffix.lower() in NOTES]
        size = sum(file.size for file in files if file.size <= LONGEST_NOTE)
        require(files, "There are no Markdown notes in that. Their names end with .md.")
        require(len(files) <= MOST_NOTES, f"That has {len(files):,} notes, and the limit is {MOST_NOTES:,}.")
        require(size <= MOST_TEXT_MB * 2**20, f"Those notes hold more than the limit of {MOST_TEXT_MB} MB of text.")
        notes = {}
        for file in files:
            try:
                notes[file.path] = _note(file)
            except Refusal as refusal:
                self.skipped[file.path] = str(refusal)
        return notes

    def _unpack_pictures(self, path: PurePosixPath, note: FrontMatter) -> None:
        """Word processors and web clippers write them into the text, in Base64. Each becomes a file beside the note."""

        def unpack(found: re.Match[str]) -> str:
            data = b64decode(found["data"] + "==")
            file = path.with_name(f"{preparing.digest_of(data)[:8]}.{found['type']}")
            self.files[file] = File(file, len(data), partial(BytesIO, data))
            return file.name

        note.rest = _INLINE_PICTURE.sub(unpack, note.rest)

    def _draft(self, path: PurePosixPath, note: FrontMatter, index: Index, names: dict[PurePosixPath, str]) -> Draft:
        relinker, name, title = Relinker(path, index, names, self._picture), names[path], _title(path, note)
        require(len(note.rest) <= 2 * TEXT_LIMIT, TOO_LONG)
        heading, _, below = note.rest.strip().partition("\n")
        repeats_title = heading.startswith("# ") and name_key(heading[2:].replace("\\", "")) == name_key(title)
        text = _prose(relinker.rewritten(tidied(below if repeats_title else note.rest)))
        # A tag in a comment is as private as the comment.
        public = split(text)[0]
        in_text = [tag for tag in relinker.tags[: 10 * MOST_LABELS] if f"#{tag}" in public]
        tags = _labels(tag.lstrip("#") for tag in [*note.values("tags", "tag", split=r"[,\s]+"), *in_text])
        aliases = _labels([*note.values("aliases", "alias", split=","), path.stem, title])
        shown = (re.sub(r"^!?\[+|\|.*|]+$", "", value) for value in note.values(*_PICTURE_PROPERTIES))
        return Draft(
            path=str(path),
            name=name,
            kind=_kind([*note.values("type", "kind", "category"), *tags, *reversed(path.parent.parts)]),
            text=text,
            aliases=[alias for alias in aliases if alias not in (name, title)],
            tags=tags,
            picture=next(filter(None, map(relinker.digest_of, shown)), ""),
        )

    def _picture(self, path: PurePosixPath) -> str:
        if path not in self.digests and path not in self.skipped:
            try:
                require(self.files[path].size <= preparing.MOST_BYTES, preparing.TOO_LARGE)
                require(len(self.digests) < MOST_PICTURES, f"One import takes at most {MOST_PICTURES:,} pictures.")
                require(self.pixels < MOST_MEGAPIXELS * 10**6, f"One import takes {MOST_MEGAPIXELS:,} megapixels.")
                picture = preparing.prepared(self.files[path].read())
                self.pixels += picture.pixels_read
                self.digests[path] = self.keep(picture, list(self.digests.values()))
            except Refusal as refusal:
                self.skipped[path] = str(refusal)
        return self.digests.get(path, "")


def _note(file: File) -> FrontMatter:
    require(not file.path.stem.lower().endswith(".excalidraw"), A_DRAWING)
    require(file.size <= LONGEST_NOTE, TOO_LONG)
    try:
        text = file.read().decode("utf-8-sig")
    except UnicodeError as error:
        raise Refusal("It is not UTF-8 text. Save it again as UTF-8.") from error
    require("\0" not in text, "It is not UTF-8 text. Save it again as UTF-8.")
    note = FrontMatter(text.replace("\r\n", "\n").replace("\r", "\n"))
    require(not note.values("excalidraw-plugin"), A_DRAWING)
    return note


def _prose(text: str) -> str:
    """As a form would take it."""
    require(len(text) <= TEXT_LIMIT, TOO_LONG)
    try:
        return str(ProseField().clean(text))
    except ValidationError as error:
        raise Refusal(" ".join(error.messages)) from error


def _line(text: str) -> str:
    """A name that is too long is cut short, since the note would otherwise be lost for it."""
    whole = "".join(letter for letter in text[: 2 * NAME_LIMIT] if unicodedata.category(letter) != "Cs")
    return LineField().to_python(re.sub("%%+", "%", whole))[:NAME_LIMIT].strip()


def _labels(labels: Iterable[str]) -> list[str]:
    lines = (_line(label.strip("[]")) for label in labels if not _PLACEHOLDER.search(label))
    found: dict[str, str] = {}
    for line in filter(None, lines):
        found.setdefault(line.casefold(), line)
    return list(found.values())[:MOST_LABELS]


def _title(path: PurePosixPath, note: FrontMatter) -> str:
    titles = (_line(title) for title in note.values("title") if not _PLACEHOLDER.search(title))
    return next(filter(None, titles), "") or _line(path.stem) or "Untitled"


def _distinct(titles: dict[PurePosixPath, str]) -> dict[PurePosixPath, str]:
    """Notes that share a title are told apart by their folders, or else by their files' paths."""
    names = dict(titles)
    for mark in (lambda path: path.parent.name, lambda path: str(path.with_suffix(""))):
        bearers = Counter(map(name_key, names.values()))
        for path, name in names.items():
            if bearers[name_key(name)] > 1 and (where := _line(mark(path))[-50:]):
                names[path] = f"{titles[path][: NAME_LIMIT - len(where) - 3]} ({where})"
    return names


def _kind(clues: Iterable[str]) -> str:
    words = (word.removesuffix("s") for clue in clues for word in reversed(re.findall(r"[a-z]+", clue.lower())))
    return str(next((_KINDS[word] for word in words if word in _KINDS), Lore.Kind.TOPIC))

"""The files of a folder or a ZIP, within the limits on their size and number."""

import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from os import walk
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from companion.refusals import Refusal, require

MOST_FILES = 20_000
TOO_MANY = f"That holds more than the limit of {MOST_FILES:,} files. Import it a part at a time."
NOT_A_ZIP = "That is not a ZIP file, or it is damaged. Compress the folder of notes, and choose the ZIP."
_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini", "node_modules"}
_IN_UTF8 = 0x800
_ENCRYPTED = 0x1


class File(NamedTuple):
    path: PurePosixPath
    size: int
    open: Callable[[], IO[bytes]]

    def read(self) -> bytes:
        """No more than it was listed with, whatever it unpacks to."""
        try:
            with self.open() as file:
                return file.read(self.size)
        except (OSError, BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
            raise Refusal("It is damaged, or cannot be read.") from error


def files_at(path: Path) -> list[File]:
    return _listed(_in_folder(path))


def files_in_zip(packed: IO[bytes]) -> list[File]:
    """Notes are usually packed with the folder that holds them, which is no part of their paths."""
    # Opening a ZIP builds its whole index, so the index's lines are counted first.
    lines = sum(piece.count(b"PK\x01\x02") for piece in iter(partial(packed.read, 2**20), b""))
    require(lines <= 5 * MOST_FILES, TOO_MANY)
    try:
        archive = ZipFile(packed)
    except (BadZipFile, OSError, ValueError, NotImplementedError) as error:
        raise Refusal(NOT_A_ZIP) from error
    members = (info for info in archive.infolist() if info.filename and not info.filename.endswith(("/", "\\")))
    files = _listed(File(_path(_name_of(info)), info.file_size, partial(_unpack, archive, info)) for info in members)
    if len({file.path.parts[0] for file in files}) == 1 and all(len(file.path.parts) > 1 for file in files):
        return [file._replace(path=PurePosixPath(*file.path.parts[1:])) for file in files]
    return files


def _listed(files: Iterable[File]) -> list[File]:
    found: dict[PurePosixPath, File] = {}
    for file in files:
        if file.path.parts and not any(map(_is_clutter, file.path.parts)):
            found[file.path] = file
            require(len(found) <= MOST_FILES, TOO_MANY)
    return sorted(found.values(), key=lambda file: file.path)


def _is_clutter(name: str) -> bool:
    """Obsidian's settings and its trash are hidden folders, and operating systems leave files of their own."""
    return name.startswith(".") or name.lower() in _CLUTTER


def _in_folder(root: Path) -> Iterator[File]:
    for folder, subfolders, names in walk(root):
        subfolders[:] = [name for name in subfolders if not _is_clutter(name)]
        for path in (Path(folder, name) for name in names):
            yield File(_path(path.relative_to(root).as_posix()), path.lstat().st_size, partial(_open_plain, path))


def _open_plain(path: Path) -> IO[bytes]:
    require(path.is_file() and not path.is_symlink(), "It is a link to somewhere else, and not a file.")
    return path.open("rb")


def _unpack(archive: ZipFile, info: ZipInfo) -> IO[bytes]:
    require(not info.flag_bits & _ENCRYPTED, "It is locked with a password.")
    # Python unpacks the rarer methods without any limit on the result.
    require(info.compress_type in (ZIP_STORED, ZIP_DEFLATED), "It is packed in an unusual way. Use an ordinary ZIP.")
    return archive.open(info)


def _name_of(info: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so."""
    with suppress(UnicodeError):
        return info.filename if info.flag_bits & _IN_UTF8 else info.filename.encode("cp437").decode()
    return info.filename


def _path(name: str) -> PurePosixPath:
    printable = "".join(letter if letter >= " " else " " for letter in name.encode(errors="replace").decode())
    parts = unicodedata.normalize("NFC", printable[-1000:]).replace("\\", "/").split("/")
    return PurePosixPath(*(part for part in parts if part not in ("", "..")))

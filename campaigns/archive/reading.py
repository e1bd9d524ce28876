"""From a file's bytes to an archive whose every value has its type and is within its limits."""

import json
import re
from codecs import getincrementaldecoder

import msgspec

from campaigns.archive.format import BY_COMMAND, FORMAT, MAX_BYTES, TOO_LARGE, VERSION, Archive
from campaigns.archive.values import MISMATCHES
from companion.refusals import Refusal

# An export has a value for every 11 to 27 bytes, and one for every 7 in its densest part, a long list of dice.
# Only a third of the limit is for such values: the rest is room for pictures and notes.
MAX_VALUES = MAX_BYTES // 3 // 8
BYTES_A_VALUE = 5
SPARE_VALUES = 100_000
PIECE = 2**18
NOT_OURS = "That is not a Village Council archive. Choose the .json file that an export made."
PLAIN_WORDS = {
    **{f"`str` matching regex {pattern!r}": words for pattern, words in MISMATCHES.items()},
    "Object missing required field": "It lacks the field",
    "Object contains unknown field": "It has the unknown field",
    "Invalid enum value": "It cannot be",
    "got `float`": "got one with a decimal point",
    "`int`": "a whole number",
    "`float`": "a number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "an object",
}


class Flaw(Refusal):
    """`place` is a path into the file, such as `heroes[3].guild`."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"The archive is damaged at {place.strip('.') or 'its top level'}: {cause[:300]}")

    @classmethod
    def of_type(cls, error: msgspec.ValidationError, within: str = "") -> "Flaw":
        cause, _, path = str(error).partition(" - at `")
        for technical, plain in PLAIN_WORDS.items():
            cause = cause.replace(technical, plain)
        return cls(within + path.partition("$")[2].rstrip("`"), f"{cause[0].lower()}{cause[1:]}.")


class _Heading(msgspec.Struct):
    """Left as text, because anything could stand there."""

    format: msgspec.Raw = msgspec.Raw(b"null")
    version: msgspec.Raw = msgspec.Raw(b"null")


def read(data: bytes, *, any_size: bool = False) -> Archive:
    """Only whoever runs the server may ask for `any_size`, since memory grows with the file."""
    if len(data) > MAX_BYTES and not any_size:
        raise Refusal(TOO_LARGE)
    try:
        if (encoding := json.detect_encoding(data)) != "utf-8":
            data = data.decode(encoding).encode()
        _check_heading(data)
        _check_density(data, any_size)
        return msgspec.json.decode(data, type=Archive)
    except msgspec.ValidationError as error:
        raise Flaw.of_type(error) from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise _unreadable(data, str(error)) from error
    except RecursionError as error:
        raise Refusal(NOT_OURS) from error


def _check_heading(data: bytes) -> None:
    if not data.strip():
        raise Refusal("That file is empty.")
    if not re.match(rb"\s*\{", data) and FORMAT.encode() not in data[:1000]:
        raise Refusal(NOT_OURS)
    heading = msgspec.json.decode(data, type=_Heading)
    if _short(heading.format) != FORMAT:
        raise Refusal(NOT_OURS)
    if isinstance(version := _short(heading.version), int) and version > VERSION:
        raise Refusal(
            f"That archive is of version {version}, from a newer release; this one reads up to version "
            f"{VERSION}. Upgrade Village Council, and import it again."
        )


def _short(value: msgspec.Raw) -> object:
    return msgspec.json.decode(value) if len(value) < 200 else None


def _check_density(data: bytes, any_size: bool) -> None:
    """`[],` is three bytes in a file and sixty in memory, so a file is counted over before any of it is built."""
    allowed = SPARE_VALUES + len(data) // BYTES_A_VALUE
    values, in_text = 0, False
    plain = data.replace(b"\\\\", b"").replace(b'\\"', b"")  # now every quotation mark opens or closes a text
    for start in range(0, len(plain), PIECE):
        parts = plain[start : start + PIECE].split(b'"')
        between_texts = b"".join(parts[in_text::2])
        values += sum(map(between_texts.count, b",[{"))
        if values > allowed:
            raise Refusal("That file is packed with far more values than an archive of its size holds.")
        if values > MAX_VALUES and not any_size:
            raise Refusal(f"That file holds too many values to be imported from a page. {BY_COMMAND}")
        in_text ^= len(parts) % 2 == 0


def _unreadable(data: bytes, complaint: str) -> Refusal:
    if found := re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", complaint):
        return Flaw(_place(data, int(found[2])), f"it is not JSON there ({found[1]}).")
    try:
        getincrementaldecoder("utf-8")().decode(data)  # unlike bytes.decode, it lets a file end inside a character
    except UnicodeDecodeError as error:
        return Flaw(_place(data, error.start), "the text is not UTF-8. Save the file again as UTF-8.")
    return Refusal(f"The file is cut short: it ends at {_place(data, len(data))}. Copy or download it again.")


def _place(data: bytes, offset: int) -> str:
    line, start = data.count(b"\n", 0, offset) + 1, data.rfind(b"\n", 0, offset) + 1
    return f"line {line}, column {len(data[start:offset].decode(errors='replace')) + 1}"

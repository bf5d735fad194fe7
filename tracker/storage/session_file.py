"""The session file's text: one JSON object to a line, each ending in a checksum of the rest."""

import codecs
import re
import zlib
from functools import cache

import msgspec
from msgspec import Struct
from pydantic import BaseModel, TypeAdapter

from tracker import reading
from tracker.duel.errors import BadInput
from tracker.duel.validation import check
from tracker.session.records import FORMAT_VERSION, Header, Record
from tracker.storage.errors import NewerFormat

_OPENING = re.compile(r'\s*\{\s*"caughtsteel"\s*:\s*"duel"\s*,\s*"format"\s*:\s*(\d{1,9})')
MOST_LINES = 120_000
_CHECKSUM_LENGTH = len(',"crc":"00000000"}')


class Parsed(Struct, frozen=True):
    header: Header
    records: tuple[Record, ...]
    trusted: bytes
    """The lines that were read, as we write them."""
    damage: str = ""
    """What stopped the reading before the end of the file."""


def encode(record: BaseModel) -> bytes:
    return _with_checksum(record.model_dump_json(exclude_defaults=True).encode()[:-1]) + b"\n"


def is_session(text: str) -> bool:
    return _OPENING.match(text) is not None


def is_utf8(content: bytes) -> bool:
    return is_session(content[:200].decode("utf-8-sig", errors="replace"))


def parse(text: str) -> Parsed:
    """Read as far as the lines can be trusted. Without a sound header there is nothing to trust."""
    opening = _OPENING.match(text)
    if opening is None:
        raise BadInput("It is not a Caught Steel duel." if text.strip() else "It is empty.")
    if int(opening[1]) > FORMAT_VERSION:
        raise NewerFormat(int(opening[1]), FORMAT_VERSION)
    if text.count("\n") > MOST_LINES:
        raise BadInput(f"It has more than {MOST_LINES:,} lines.")
    first, *rest = (line.strip() for line in text.strip().encode().split(b"\n"))
    if (body := _body(first)) is None:
        raise BadInput("Its first line, which holds the fighters and the rules, is damaged.")
    header = check(Header, reading.parse_json(body.decode()), "Line 1")
    records: list[Record] = []
    lines, damage = [first], ""
    for place, line in enumerate(rest, 2):
        if not line:
            continue
        record = _record(line)
        if record is None or record.n != len(records) + 1:
            damage = f"Line {place} is {'out of order' if record else 'damaged or cut short'}."
            break
        records.append(record)
        lines.append(line)
    return Parsed(header, tuple(records), b"\n".join(lines) + b"\n", damage)


def decode(content: bytes) -> str:
    """Like `reading.decode`, but a byte that went bad in a session file spoils only its own line."""
    text = content.removeprefix(codecs.BOM_UTF8).decode(errors="replace")
    return text if is_session(text) else reading.decode(content)


def _with_checksum(unclosed: bytes) -> bytes:
    return b'%b,"crc":"%08x"}' % (unclosed, zlib.crc32(unclosed))


def _body(line: bytes) -> bytes | None:
    unclosed = line[:-_CHECKSUM_LENGTH]
    return unclosed + b"}" if _with_checksum(unclosed) == line else None


@cache
def _records() -> TypeAdapter[Record]:
    return TypeAdapter(Record)


def _record(line: bytes) -> Record | None:
    body = _body(line)
    try:
        return None if body is None else _records().validate_python(msgspec.json.decode(body))
    except (ValueError, RecursionError):
        return None

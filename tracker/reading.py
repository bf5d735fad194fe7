"""Reads the files that people bring, however their editor saved them."""

import codecs
import json
from pathlib import Path

from tracker.duel.errors import BadInput
from tracker.duel.validation import Json, first_repeat, quote

LARGEST_FILE = 64 * 2**20


def reason(error: OSError) -> str:
    """The system's own words for a failure, without its number or path."""
    return (error.strerror or str(error)).rstrip(".").lower()


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise BadInput("It is a folder, not a file.")
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except FileNotFoundError as error:
        raise BadInput("There is no such file.") from error
    except OSError as error:
        raise BadInput(f"It cannot be read: {reason(error)}.") from error
    if len(content) > LARGEST_FILE:
        raise BadInput(f"It is larger than {LARGEST_FILE // 2**20} MiB.")
    return content


def decode(content: bytes) -> str:
    """UTF-8, UTF-16 or, as older Windows programs save it, code page 1252. Lines come back ending in LF."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif content[:2].count(0) == 1:
        encodings = ["utf-16-le" if content[0] else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadInput("It is not a text file, or its encoding is unknown. Save it as UTF-8.")


def parse_json(text: str) -> object:
    if not text.strip():
        raise BadInput("It is empty.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        raise BadInput(
            f"It is not valid JSON: {cause} at line {error.lineno}, column {error.colno}."
        ) from error
    except RecursionError as error:
        raise BadInput("Its lists and objects are nested too deeply.") from error
    except ValueError as error:
        raise BadInput("It holds a number that is too long.") from error


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise BadInput(f"It gives {quote(first_repeat(key for key, _ in pairs))} twice in one object.")
    return fields


def _number(written: str) -> float:
    """Some programs write every number with a point."""
    number = float(written)
    return int(number) if number.is_integer() else number

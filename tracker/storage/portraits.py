"""Portraits are PNG files of our own, named for their content, so a duel can always find the one it had."""

import hashlib
import struct
from pathlib import Path

from tracker import reading
from tracker.duel.errors import BadInput
from tracker.storage.atomic import write_own
from tracker.storage.places import Places

LARGEST_PORTRAIT = 2**20
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PICTURE_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")


def path_of(places: Places, portrait: str) -> Path:
    return places.home / "portraits" / f"{portrait}.png"


def store(places: Places, png: bytes) -> str:
    picture = without_metadata(png)
    portrait = hashlib.sha256(picture).hexdigest()[:32]
    try:
        write_own(path_of(places, portrait), picture)
    except OSError as error:
        raise BadInput(f"The portrait cannot be saved: {reading.reason(error)}.") from error
    return portrait


def without_metadata(png: bytes) -> bytes:
    """Keep only the chunks that hold the picture. The others can tell who took it, and where."""
    if not png.startswith(_SIGNATURE) or len(png) > LARGEST_PORTRAIT:
        raise BadInput("A portrait in a roster file must be a PNG of at most 1 MiB.")
    kept, start = [_SIGNATURE], len(_SIGNATURE)
    while start + 12 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, start)
        if kind in _PICTURE_CHUNKS:
            kept.append(png[start : start + length + 12])
        start += length + 12
    return b"".join(kept)

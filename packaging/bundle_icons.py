"""Renders the program's icon in the form that each system wants."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from project import ROOT

SVG = ROOT / "resources" / "icons" / "app.svg"
SIDES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    written = QBuffer()
    QImageWriter(written, b"png").write(image)
    return bytes(written.data().data())


def ico() -> bytes:
    pictures = [png(side) for side in SIDES]
    directory, offset = struct.pack("<3H", 0, 1, len(SIDES)), 6 + 16 * len(SIDES)
    for side, picture in zip(SIDES, pictures, strict=True):
        # A side has one byte, in which 0 stands for 256.
        directory += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    return _block(b"icns", b"".join(_block(kind, png(side)) for kind, side in _ICNS_SIDES.items()))


def write_theme(folder: Path) -> None:
    """A Linux icon theme's folders."""
    icons = {f"{side}x{side}/apps/caughtsteel.png": png(side) for side in SIDES}
    for name, content in (icons | {"scalable/apps/caughtsteel.svg": SVG.read_bytes()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _block(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">4sI", kind, len(content) + 8) + content

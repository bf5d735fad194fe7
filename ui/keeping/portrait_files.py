"""Turns a picture into a portrait."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QRect, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from tracker.duel.errors import BadInput
from tracker.storage import portraits
from tracker.storage.places import Places
from ui.widgets.stamps import painter_on

SIDE = 384


def copy_in(places: Places, path: Path) -> str:
    """The middle square of the picture, drawn afresh so that nothing but its pixels comes along."""
    reader = QImageReader(str(path))
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    picture = reader.read()
    if picture.isNull():
        raise BadInput(f"{path.name} cannot be used as a portrait: {reader.errorString().lower()}.")
    side = min(picture.width(), picture.height())
    square = picture.copy(QRect((picture.width() - side) // 2, (picture.height() - side) // 2, side, side))
    portrait = QImage(SIDE, SIDE, QImage.Format.Format_ARGB32)
    portrait.fill(0)
    with painter_on(portrait) as painter:
        painter.drawImage(
            portrait.rect(), square.scaledToWidth(SIDE, Qt.TransformationMode.SmoothTransformation)
        )
    png = QBuffer()
    QImageWriter(png, b"png").write(portrait)
    return portraits.store(places, bytes(png.data().data()))

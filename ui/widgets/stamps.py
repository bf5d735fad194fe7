"""Draws a thing once and copies it from then on, since drawing is much of what a step costs.

A new stamp costs several times as much as drawing directly. So stamp small parts that come up again and
again, such as a die or a chip, and not the wholes that they make up.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import TypeVarTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPaintDevice, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from ui.theme import look

MOST_PIXELS = 4_000_000
"""At the design scale, and four bytes each."""
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform

Details = TypeVarTuple("Details")


class _Store:
    def __init__(self) -> None:
        self.pixmaps: OrderedDict[Hashable, QPixmap] = OrderedDict()
        self.pixels = 0

    def forget(self) -> None:
        self.pixmaps.clear()
        self.pixels = 0

    def keep(self, key: Hashable, pixmap: QPixmap, most: float) -> None:
        self.pixmaps[key] = pixmap
        self.pixels += pixmap.width() * pixmap.height()
        while self.pixels > most:
            _, oldest = self.pixmaps.popitem(last=False)
            self.pixels -= oldest.width() * oldest.height()


_store = _Store()
look.on_change(_store.forget)


def painter_on(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(_SMOOTH)
    return painter


def stamped(
    draw: Callable[[QPainter, int, int, *Details], None],
    details: tuple[*Details],
    width: int,
    height: int,
    ratio: float,
) -> QPixmap:
    """What `draw` paints from the origin, given the size and the details."""
    key = (draw, details, width, height, ratio)
    if (pixmap := _store.pixmaps.get(key)) is not None:
        _store.pixmaps.move_to_end(key)
        return pixmap
    pixmap = QPixmap(max(1, round(width * ratio)), max(1, round(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with painter_on(pixmap) as painter:
        draw(painter, width, height, *details)
    _store.keep(key, pixmap, MOST_PIXELS * (ratio * look.px(100) / 100) ** 2)
    return pixmap


def stamp(
    painter: QPainter, rect: QRect, draw: Callable[[QPainter, int, int, *Details], None], *details: *Details
) -> None:
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(rect.topLeft(), stamped(draw, details, rect.width(), rect.height(), ratio))


def stamp_whole(
    widget: QWidget, draw: Callable[[QPainter, int, int, *Details], None], *details: *Details
) -> None:
    """A whole paint event."""
    pixmap = stamped(draw, details, widget.width(), widget.height(), widget.devicePixelRatioF())
    with QPainter(widget) as painter:
        painter.drawPixmap(0, 0, pixmap)

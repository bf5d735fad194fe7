"""Draws a thing once and copies it from then on, since drawing is much of what a step costs."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPaintDevice, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from ui.theme import look

MOST_PIXELS = 4_000_000
"""At the design scale, and four bytes each."""
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform

Draw = Callable[[QPainter], object]


class _Store:
    def __init__(self) -> None:
        self.pixmaps: OrderedDict[Hashable, QPixmap] = OrderedDict()
        self.pixels = 0
        self.look: Hashable = None


_store = _Store()


def painter_on(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(_SMOOTH)
    return painter


def drawn(width: int, height: int, ratio: float, draw: Draw) -> QPixmap:
    pixmap = QPixmap(max(1, round(width * ratio)), max(1, round(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with painter_on(pixmap) as onto:
        draw(onto)
    return pixmap


def stamped(what: Hashable, width: int, height: int, ratio: float, draw: Draw) -> QPixmap:
    """`draw` paints from the origin. `what` must differ between any two things that look different."""
    if _store.look != (present := look.edition()):
        _store.pixmaps.clear()
        _store.pixels, _store.look = 0, present
    key = (what, width, height, ratio)
    if (pixmap := _store.pixmaps.get(key)) is not None:
        _store.pixmaps.move_to_end(key)
        return pixmap
    pixmap = drawn(width, height, ratio, draw)
    _keep(key, pixmap, MOST_PIXELS * (ratio * look.px(100) / 100) ** 2)
    return pixmap


def stamp(painter: QPainter, rect: QRect, what: Hashable, draw: Draw) -> None:
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(rect.topLeft(), stamped(what, rect.width(), rect.height(), ratio, draw))


def stamp_whole(widget: QWidget, what: Hashable, draw: Draw) -> None:
    """A whole paint event."""
    pixmap = stamped(what, widget.width(), widget.height(), widget.devicePixelRatioF(), draw)
    painter = QPainter(widget)
    painter.drawPixmap(0, 0, pixmap)
    painter.end()


def _keep(key: Hashable, pixmap: QPixmap, most: float) -> None:
    _store.pixmaps[key] = pixmap
    _store.pixels += pixmap.width() * pixmap.height()
    while _store.pixels > most:
        _, oldest = _store.pixmaps.popitem(last=False)
        _store.pixels -= oldest.width() * oldest.height()

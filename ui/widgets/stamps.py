"""Draws a thing once and copies it from then on, which is what keeps a step within one frame."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPaintDevice, QPainter, QPixmap

from ui.theme import look

MOST_PIXELS = 4_000_000
"""At the design scale, and four bytes each."""


class _Store:
    def __init__(self) -> None:
        self.pixmaps: OrderedDict[Hashable, QPixmap] = OrderedDict()
        self.pixels = 0
        self.look: Hashable = None


_store = _Store()


def painter_on(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    return painter


def stamp(painter: QPainter, rect: QRect, what: Hashable, draw: Callable[[QPainter], object]) -> None:
    """`draw` paints from the origin. `what` must differ between any two things that look different."""
    if _store.look != (present := look.edition()):
        _store.pixmaps.clear()
        _store.pixels, _store.look = 0, present
    width, height, ratio = rect.width(), rect.height(), painter.device().devicePixelRatioF()
    key = (what, width, height, ratio)
    if (pixmap := _store.pixmaps.get(key)) is not None:
        _store.pixmaps.move_to_end(key)
    elif width > 0 and height > 0:
        pixmap = QPixmap(rect.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with painter_on(pixmap) as onto:
            draw(onto)
        _keep(key, pixmap, MOST_PIXELS * (ratio * look.px(100) / 100) ** 2)
    else:
        return
    painter.drawPixmap(rect.topLeft(), pixmap)


def _keep(key: Hashable, pixmap: QPixmap, most: float) -> None:
    _store.pixmaps[key] = pixmap
    _store.pixels += pixmap.width() * pixmap.height()
    while _store.pixels > most:
        _, oldest = _store.pixmaps.popitem(last=False)
        _store.pixels -= oldest.width() * oldest.height()

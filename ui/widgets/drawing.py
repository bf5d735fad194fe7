"""Shapes and single lines of text, for the widgets that paint themselves."""

from functools import cache, lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QStaticText

from ui.theme.look import Type, colours, font_for, px
from ui.widgets.stamps import stamp

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
CAP = 12
"""The height of a panel’s rounded top, and of its foot."""
LARGEST_KEPT_BOX = 200
"""Smooth edges are slow to draw, so a box of up to this side squared is drawn once and copied."""


@cache
def _colour(name: str) -> QColor:
    return QColor(name)


def box(
    painter: QPainter,
    rect: QRect,
    radius: float,
    fill: str | None = None,
    edge: str | None = None,
    *,
    weight: float = 1,
    dashed: bool = False,
) -> None:
    width, height, shape = rect.width(), rect.height(), (radius, fill, edge, weight, dashed)
    if width * height <= px(LARGEST_KEPT_BOX) ** 2:
        stamp(painter, rect, draw_box, *shape)
    else:
        painter.translate(rect.topLeft())
        draw_box(painter, width, height, *shape)
        painter.translate(-rect.topLeft())


def draw_box(
    painter: QPainter,
    width: int,
    height: int,
    radius: float,
    fill: str | None,
    edge: str | None,
    weight: float,
    dashed: bool,
) -> None:
    line = max(1, px(weight)) if edge else 0
    if edge:
        painter.setPen(QPen(_colour(edge), line, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
    else:
        painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_colour(fill) if fill else Qt.BrushStyle.NoBrush)
    area = QRectF(line / 2, line / 2, width - line, height - line)
    painter.drawRoundedRect(area, px(radius), px(radius))


def fill(painter: QPainter, left: int, top: int, width: int, height: int, colour: str) -> None:
    painter.fillRect(left, top, width, height, _colour(colour))


def write(
    painter: QPainter, rect: QRect, text: str, style: Type, colour: str, align: Qt.AlignmentFlag = LEFT
) -> None:
    """One line, elided to fit."""
    width = rect.width()
    font, shaped, used, tall = _shaped(text, style, px(style.size), width)
    indent = 0 if align is LEFT else width - used if align is RIGHT else (width - used) // 2
    painter.setFont(font)
    painter.setPen(_colour(colour))
    painter.drawStaticText(rect.left() + indent, rect.top() + (rect.height() - tall + 1) // 2, shaped)


def width_of(text: str, style: Type) -> int:
    return _width(text, style, px(style.size))


def key_width(key: str) -> int:
    return max(px(18), width_of(key, Type.KEY) + px(8)) if key else 0


def key_cap(painter: QPainter, right: int, middle: int, key: str, colour: str | None = None) -> None:
    if width := key_width(key):
        stamp(painter, QRect(right - width, middle - px(9), width, px(18)), _key_cap, key, colour)


def _key_cap(painter: QPainter, width: int, height: int, key: str, colour: str | None) -> None:
    rect = QRect(0, 0, width, height)
    box(painter, rect, 4, edge=colour or colours().outline)
    write(painter, rect, key, Type.KEY, colour or colours().muted, CENTRE)


def surface(
    painter: QPainter, rect: QRect, dirty: QRect, edge: str, weight: float = 1, behind: str | None = None
) -> None:
    """A panel. Smooth edges are slow to draw, so only its top and foot are drawn as a rounded box.

    Given the colour `behind` its corners, it paints every pixel.
    """
    cap, line, width, height = px(CAP), max(1, px(weight)), rect.width(), rect.height()
    middle = QRect(line, cap, width - 2 * line, height - 2 * cap)
    # At a scale such as 125% the parts may not meet, and with nothing painted behind, a gap would show.
    painter.fillRect(dirty if behind else middle.intersected(dirty), _colour(colours().panel))
    if not middle.contains(dirty):
        for left in (0, width - line):
            fill(painter, left, cap, line, height - 2 * cap, edge)
        for top, shift in ((0, 0), (height - cap, -cap)):
            stamp(painter, QRect(0, top, width, cap), _end_of_a_panel, shift, edge, weight, behind)


def _end_of_a_panel(
    painter: QPainter, width: int, height: int, shift: int, edge: str, weight: float, behind: str | None
) -> None:
    if behind:
        fill(painter, 0, 0, width, height, behind)
    painter.translate(0, shift)
    draw_box(painter, width, 2 * height, 10, colours().panel, edge, weight, False)


@lru_cache(maxsize=4096)
def _width(text: str, style: Type, size: int) -> int:
    return QFontMetrics(font_for(text, style, size)).horizontalAdvance(text) + 1


@lru_cache(maxsize=4096)
def _shaped(text: str, style: Type, size: int, width: int) -> tuple[QFont, QStaticText, int, int]:
    """The font, the glyphs, and their width and height."""
    font = font_for(text, style, size)
    metrics, shown = QFontMetrics(font), " ".join(text.splitlines())
    if _width(shown, style, size) > width:
        shown = metrics.elidedText(shown, Qt.TextElideMode.ElideRight, width)
    shaped = QStaticText(shown)
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    return font, shaped, _width(shown, style, size) - 1, metrics.height()

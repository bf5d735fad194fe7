"""Shapes and single lines of text, for the widgets that paint themselves."""

from functools import cache, lru_cache, partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QStaticText

from ui.theme.look import Type, colours, px, sized_font
from ui.widgets.stamps import stamp

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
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
    shape = (rect.width(), rect.height(), radius, fill, edge, weight, dashed)
    if shape[0] * shape[1] <= px(LARGEST_KEPT_BOX) ** 2:
        stamp(painter, rect, shape, lambda onto: _draw_box(onto, 0, 0, *shape))
    else:
        _draw_box(painter, rect.left(), rect.top(), *shape)


def _draw_box(
    painter: QPainter,
    left: int,
    top: int,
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
    area = QRectF(left + line / 2, top + line / 2, width - line, height - line)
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
    def draw(onto: QPainter) -> None:
        rect = QRect(0, 0, width, px(18))
        box(onto, rect, 4, edge=colour or colours().outline)
        write(onto, rect, key, Type.KEY, colour or colours().muted, CENTRE)

    if width := key_width(key):
        stamp(painter, QRect(right - width, middle - px(9), width, px(18)), ("key", key, colour), draw)


def surface(painter: QPainter, rect: QRect, dirty: QRect, edge: str, weight: float = 1) -> None:
    """A panel. Smooth edges are slow to draw, so only its top and foot are drawn as a rounded box."""
    cap, line, width = px(12), max(1, px(weight)), rect.width()
    middle = rect.adjusted(0, cap, 0, -cap)
    painter.fillRect(middle.intersected(dirty), _colour(colours().panel))
    if not middle.adjusted(line, 0, -line, 0).contains(dirty):
        for left in (0, width - line):
            fill(painter, left, cap, line, middle.height(), edge)
        for top, shift in ((0, 0), (rect.height() - cap, -cap)):
            draw = partial(_end_of_a_panel, QRect(0, shift, width, 2 * cap), edge, weight)
            stamp(painter, QRect(0, top, width, cap), ("panel", shift, edge, weight), draw)


def _end_of_a_panel(rect: QRect, edge: str, weight: float, painter: QPainter) -> None:
    box(painter, rect, 10, colours().panel, edge, weight=weight)


@lru_cache(maxsize=4096)
def _width(text: str, style: Type, size: int) -> int:
    return QFontMetrics(sized_font(style, size)).horizontalAdvance(text) + 1


@lru_cache(maxsize=4096)
def _shaped(text: str, style: Type, size: int, width: int) -> tuple[QFont, QStaticText, int, int]:
    """The font, the glyphs, and their width and height."""
    font = sized_font(style, size)
    metrics = QFontMetrics(font)
    shown = metrics.elidedText(" ".join(text.splitlines()), Qt.TextElideMode.ElideRight, width)
    shaped = QStaticText(shown)
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    return font, shaped, metrics.horizontalAdvance(shown), metrics.height()

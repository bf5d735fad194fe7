"""An upright scroll bar that looks as the style sheet's do, and is much quicker to paint."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollBar

from ui.theme.look import colours, px
from ui.theme.style_sheet import SCROLL_BAR, SHORTEST_HANDLE
from ui.widgets.drawing import draw_box, fill


class ScrollBar(QScrollBar):
    """For use on a panel."""

    def sizeHint(self) -> QSize:
        return QSize(px(SCROLL_BAR), px(SHORTEST_HANDLE))

    def handle(self) -> QRect:
        """Empty when there is nothing to scroll."""
        most, page, height = self.maximum(), self.pageStep(), self.height()
        if not most:
            return QRect()
        length = min(height, max(px(SHORTEST_HANDLE), height * page // (most + page)))
        return QRect(0, (height - length) * self.value() // most, self.width(), length)

    def paintEvent(self, event: QPaintEvent) -> None:
        table, handle = colours(), self.handle().adjusted(px(2), px(2), -px(2), -px(2))
        with QPainter(self) as painter:
            fill(painter, 0, 0, self.width(), self.height(), table.panel)
            if handle.isValid():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(handle.topLeft())
                draw_box(painter, handle.width(), handle.height(), 2, table.outline, None, 1, False)

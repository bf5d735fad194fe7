"""Painted buttons that show their keys."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from ui.theme.look import Type, colours, px
from ui.widgets.drawing import CENTRE, box, key_cap, key_width, width_of, write
from ui.widgets.plain import tip
from ui.widgets.stamps import painter_on, stamp_whole

CONFIRM_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class Pressable(QAbstractButton):
    """Enter and Space press it at once, and a key that is held down presses it only once."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._label = ""
        # A click leaves the keyboard where it was, so that the next key still goes to play.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def text(self) -> str:
        return self._label

    def set_label(self, label: str, spoken: str = "") -> None:
        """Qt's own `setText` would read & as a shortcut, and lay the window out again."""
        self._label = label
        self.setAccessibleName(spoken or label)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in CONFIRM_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            self.click()


class Answer(Pressable):
    """Answers the waiting question. The second half of a double click must not answer the next one."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class Button(Pressable):
    def __init__(
        self,
        label: str = "",
        on_press: Callable[[], object] | None = None,
        key: str = "",
        *,
        primary: bool = False,
        hint: str = "",
        width: int = 0,
    ) -> None:
        """With a `width`, it keeps its size whatever its label."""
        super().__init__()
        self._key, self._primary, self._width = "", primary, width
        self.room_for_key = ""
        """A wider key that it may come to show, without changing size."""
        self._lit = False
        self.relabel(label, key, hint)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        if on_press:
            self.clicked.connect(lambda: on_press())

    def relabel(self, label: str, key: str = "", hint: str = "") -> None:
        if (label, key) != (self._label, self._key):
            width, self._key = self._wanted_width(), key
            self.set_label(label)
            if self._wanted_width() != width:
                self.updateGeometry()
            self.update()
        if hint != self.accessibleDescription():
            self.setAccessibleDescription(hint)
            self.setToolTip(tip(hint))

    def light(self, lit: bool) -> None:
        self._lit = lit
        self.update()

    def _wanted_width(self) -> int:
        if self._width:
            return px(self._width)
        key = max(key_width(self._key), key_width(self.room_for_key)) + px(3) if self._key else 0
        return width_of(self._label, Type.STRONG if self._primary else Type.BODY) + key + px(22)

    def sizeHint(self) -> QSize:
        return QSize(self._wanted_width(), px(34 if self._primary else 28))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(px(44), self.sizeHint().width()), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        focused, enabled = self.hasFocus(), self.isEnabled()
        look = _Look(self._primary, self._primary or self._lit, enabled, self.underMouse(), focused)
        if self._width:
            # Its label may be new each time.
            with painter_on(self) as painter:
                _draw(painter, self.width(), self.height(), self._label, self._key, look, shrinks=False)
        else:
            stamp_whole(self, _draw, self._label, self._key, look)


class _Look(NamedTuple):
    primary: bool
    lit: bool
    enabled: bool
    pointed_at: bool
    focused: bool


def _draw(
    painter: QPainter, width: int, height: int, label: str, key: str, look: _Look, *, shrinks: bool = True
) -> None:
    table, rect, filled = colours(), QRect(0, 0, width, height), look.enabled and look.lit
    fill = table.accent if filled else table.card if look.enabled else None
    edge = table.outline if look.enabled and look.pointed_at else None if filled else table.line
    ink = table.ink if filled else table.text if look.enabled else table.muted
    edge, weight = (table.text, 2) if look.focused else (edge, 1)
    box(painter, rect, 6, fill, edge, weight=weight, dashed=not look.enabled)
    area = rect.adjusted(px(6), 0, -px(6) - (key_width(key) + px(4) if key else 0), 0)
    style = Type.STRONG if look.primary else Type.BODY
    if shrinks and width_of(label, style) > area.width():
        # Squeezed by large text, it gives up its margins and a little size before any letters.
        style, area = Type.TINY, area.adjusted(-px(4), 0, px(4), 0)
    write(painter, area, label, style, ink, CENTRE)
    key_cap(painter, width - px(6), height // 2, key, ink if filled else None)

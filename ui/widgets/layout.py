"""Rows, columns and the surfaces that hold them."""

from collections.abc import Iterator

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QBoxLayout, QLayout, QScrollArea, QSizePolicy, QWidget

from ui.theme.look import PANEL, Type, colours, px
from ui.widgets.drawing import surface, width_of, write
from ui.widgets.stamps import painter_on

Part = QWidget | QLayout | None
"""None stands for the space that is left over."""
_SHOWN_OR_HIDDEN = Qt.WidgetAttribute.WA_WState_ExplicitShowHide


def row(*parts: Part, gap: int = 8, margin: int = 0, grow: Part = None) -> QBoxLayout:
    return _line(QBoxLayout.Direction.LeftToRight, parts, gap, margin, grow)


def column(*parts: Part, gap: int = 8, margin: int = 0, grow: Part = None) -> QBoxLayout:
    return _line(QBoxLayout.Direction.TopToBottom, parts, gap, margin, grow)


def _line(
    direction: QBoxLayout.Direction, parts: tuple[Part, ...], gap: int, margin: int, grow: Part
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part, int(part is grow))
        else:
            layout.addLayout(part, int(part is grow))
    return layout


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setViewport(QWidget())
    area.setWidget(content)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    for part in (area.viewport(), content):
        part.setAutoFillBackground(False)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


def show_if(widget: QWidget, wanted: bool) -> None:
    """Much cheaper than `setVisible` when nothing changes."""
    if widget.isHidden() == wanted or not widget.testAttribute(_SHOWN_OR_HIDDEN):
        widget.setVisible(wanted)


def opaque(*widgets: QWidget) -> None:
    """For what often changes. Each fills its own background, so nothing behind it is painted again."""
    for widget in widgets:
        widget.setBackgroundRole(QPalette.ColorRole.NoRole)
        widget.setAutoFillBackground(True)


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def controls_in(part: QWidget | QLayout) -> Iterator[QWidget]:
    """Everything that Tab can reach, in the order of the layouts."""
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            if (inner := item.widget() or item.layout()) is not None:
                yield from controls_in(inner)
    elif part.focusPolicy() & Qt.FocusPolicy.TabFocus and part.layout() is None:
        yield part
    elif (within := part.widget() if isinstance(part, QScrollArea) else part.layout()) is not None:
        yield from controls_in(within)


class Surface(QWidget):
    """A rounded panel."""

    def __init__(self, layout: QLayout | None = None) -> None:
        super().__init__()
        self.setBackgroundRole(PANEL)
        if layout is not None:
            self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            surface(painter, self.rect(), event.rect(), colours().line)


class Caption(QWidget):
    """One line in one of the theme's styles, elided to fit."""

    def __init__(
        self, text: str = "", style: Type = Type.SECTION, *, muted: bool | None = None, room_for: str = ""
    ) -> None:
        """With `room_for`, it stays as wide as that text, and a change moves nothing around it."""
        super().__init__()
        self._room_for = room_for
        self._style = style
        self._muted = style is Type.SECTION if muted is None else muted
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_text(text)

    def text(self) -> str:
        return self.accessibleName()

    def set_text(self, text: str) -> None:
        if text != self.text():
            self.setAccessibleName(text)
            if not self._room_for:
                self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(width_of(self._room_for or self.text(), self._style) + px(2), px(self._style.size * 1.5))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            write(
                painter,
                self.rect(),
                self.text(),
                self._style,
                colours().muted if self._muted else colours().text,
            )

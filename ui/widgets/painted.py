"""A widget that paints one value, and is painted again only when that value changes."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.widgets.stamps import painter_on

T = TypeVar("T", bound=Hashable)


class Painted(QWidget, Generic[T]):
    def __init__(self) -> None:
        super().__init__()
        self.value: T | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_value(self, value: T) -> None:
        if value == self.value:
            return
        size, self.value = self.sizeHint(), value
        self.setAccessibleName(self.describe(value))
        if self.sizeHint() != size:
            self.updateGeometry()
        self.update()

    def describe(self, value: T) -> str:
        """The value in words, for a screen reader."""
        raise NotImplementedError

    def draw(self, painter: QPainter, value: T) -> None:
        raise NotImplementedError

    def resizeEvent(self, event: QResizeEvent) -> None:
        """What wraps may need another height."""
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (value := self.value) is not None:
            with painter_on(self) as painter:
                self.draw(painter, value)

"""Sheets that fill the window, one over another."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from ui.widgets.layout import column
from ui.widgets.sheet import NOT_WHILE_SAFE, Sheet


class Pages(QWidget):
    changed = Signal()
    refused = Signal(str)

    def __init__(self, safe_to_show: Callable[[], bool]) -> None:
        super().__init__()
        self._safe_to_show = safe_to_show
        self._sheets: list[Sheet] = []
        self._stack = QStackedWidget()
        self.setLayout(column(self._stack, margin=10))

    @property
    def top(self) -> Sheet | None:
        return self._sheets[-1] if self._sheets else None

    def open(self, sheet: Sheet) -> None:
        if self._safe_to_show() and not sheet.public:
            sheet.finished.emit()
            sheet.deleteLater()
            self.refused.emit(NOT_WHILE_SAFE)
            return
        self._sheets.append(sheet)
        self._stack.addWidget(sheet)
        sheet.finished.connect(lambda: self._close(sheet))
        self._show_top()

    def open_alone(self, make: Callable[[], Sheet]) -> None:
        self.close_all()
        self.open(make())

    def close_all(self) -> None:
        for sheet in reversed(self._sheets[:]):
            sheet.finished.emit()
        self.changed.emit()

    def take_focus(self) -> None:
        if self.top:
            self.top.take_focus()

    def _close(self, sheet: Sheet) -> None:
        if sheet in self._sheets:
            self._sheets.remove(sheet)
            self._stack.removeWidget(sheet)
            sheet.hide()
            sheet.deleteLater()
            self._show_top()

    def _show_top(self) -> None:
        if self.top:
            self._stack.setCurrentWidget(self.top)
        self.changed.emit()

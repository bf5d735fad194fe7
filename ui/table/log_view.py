"""The log. A step costs the same however long it has grown, since only the rows in view are measured."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from ui.models.log_model import LogModel, LogRow
from ui.table.log_rows import ROW, Setting, forget_rows, lay_out, paint_frame
from ui.theme.look import Type, colours, px
from ui.widgets.buttons import CONFIRM_KEYS
from ui.widgets.drawing import CENTRE, write
from ui.widgets.scroll_bar import ScrollBar


class LogView(QTableView):
    """A table of one column. A list view would measure every row again whenever one is added."""

    correction_wanted = Signal(QModelIndex)

    def __init__(self, model: LogModel) -> None:
        super().__init__()
        self._model = model
        self._tints: tuple[str, ...] = ()
        self._fitting = False
        self._at_end = True
        self._last_row: LogRow | None = None
        # Handed a plain widget of Qt's making, PySide would load every widget class to find out which it is.
        self.setViewport(QWidget())
        self.setVerticalScrollBar(ScrollBar())
        self.setFrameShape(QTableView.Shape.NoFrame)
        self.setModel(model)
        self.setAccessibleName("Dice log")
        for part in (self.viewport(), self.verticalScrollBar()):
            part.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        # A bar that came and went would change the width, and with it every row's height.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(px(ROW))
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.clicked.connect(self.toggle)
        model.modelReset.connect(forget_rows)

    def use_tints(self, tints: Sequence[str]) -> None:
        self._tints = tuple(tints)

    def _setting(self) -> Setting:
        return Setting(tuple(self._model.names), self._tints, self.viewport().width())

    def show_end(self) -> None:
        rows = self._model.rows
        last = rows[-1] if rows else None
        if not self._at_end or last is not self._last_row:
            self._at_end, self._last_row = True, last
            self._fit()

    def toggle(self, index: QModelIndex) -> None:
        self._model.toggle(index)
        self._at_end = False
        self.scrollTo(index)
        self._fit()
        self.scrollTo(index)

    def _scrolled(self, value: int) -> None:
        if not self._fitting:
            self._at_end = value == self.verticalScrollBar().maximum()
            self._fit()

    def _fit(self) -> None:
        """Give the rows in view their true heights, working from the edge that must stay put."""
        if self._fitting or not self.isVisible():
            return
        self._fitting = True
        rows, setting, room = self._model.rows, self._setting(), self.viewport().height() + px(ROW) * 4
        # Left to themselves, new rows and new heights would each have the log painted again a moment later.
        self.verticalHeader().blockSignals(True)
        for index in (
            range(len(rows) - 1, -1, -1) if self._at_end else range(max(0, self.rowAt(0)), len(rows))
        ):
            height = lay_out(rows[index], setting).height
            if height != self.rowHeight(index):
                self.setRowHeight(index, height)
            room -= height
            if room <= 0:
                break
        self.verticalHeader().blockSignals(False)
        self.doItemsLayout()
        if self._at_end:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
        self._fitting = False

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        """Qt's own would first move the pixels, which a step then paints over."""
        self.verticalHeader().setOffset(self.verticalScrollBar().value())
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        at_end = self._at_end
        super().resizeEvent(event)
        self._at_end = at_end
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._fit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        self.correction_wanted.emit(self.indexAt(event.pos()) if by_mouse else self.currentIndex())

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.setCurrentIndex(self._model.index(len(self._model.rows) - 1))
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in CONFIRM_KEYS and self.currentIndex().isValid():
            self.toggle(self.currentIndex())
        elif event.text():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Not through a delegate: for each row, Qt would ask the model a dozen things that are not used."""
        rows, viewport, setting = self._model.rows, self.viewport(), self._setting()
        focused = self.currentIndex().row() if self.hasFocus() else None
        with QPainter(viewport) as painter:
            painter.fillRect(event.rect(), QColor(colours().panel))
            if not rows:
                text = "Every roll appears here. Click one to see its sum."
                write(painter, viewport.rect(), text, Type.BODY, colours().muted, CENTRE)
            first, bottom = max(0, self.rowAt(0)), viewport.height()
            top = self.rowViewportPosition(first)
            for index in range(first, len(rows)):
                row, height = rows[index], self.rowHeight(index)
                if row.opened or index == focused:
                    frame = QRect(0, top, setting.width, height)
                    paint_frame(painter, frame, opened=row.opened, focused=index == focused)
                lay_out(row, setting).paint(painter, top)
                top += height
                if top >= bottom:
                    break

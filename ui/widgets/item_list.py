"""A list of two-line items, with a search field if it is wanted."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ui.models.items import Item, ItemModel
from ui.models.log_model import Index
from ui.theme.look import Type, colours, px
from ui.widgets.drawing import CENTRE, box, write
from ui.widgets.fields import text_field
from ui.widgets.layout import column
from ui.widgets.stamps import painter_on

_STEERING = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class _Rows(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(60), px(44))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, area = colours(), option.rect.adjusted(px(10), px(4), -px(8), -px(4))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            box(painter, option.rect.adjusted(1, 1, -1, -1), 6, table.card, table.accent)
        detail = index.data(Qt.ItemDataRole.AccessibleDescriptionRole)
        write(painter, area.adjusted(0, 0, 0, -px(17)), index.data(), Type.STRONG, table.text)
        write(painter, area.adjusted(0, px(18), 0, 0), detail, Type.SMALL, table.muted)
        painter.restore()


class _View(QListView):
    def __init__(self, empty: str) -> None:
        super().__init__()
        self._empty = empty

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.text() == "?":
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with painter_on(self.viewport()) as painter:
                write(painter, self.viewport().rect(), self._empty, Type.BODY, colours().muted, CENTRE)


class ItemList(QWidget):
    selected = Signal()
    activated = Signal()

    def __init__(self, name: str, *, searchable: bool = False, empty: str = "Nothing here.") -> None:
        super().__init__()
        self.model, self.view = ItemModel(), _View(empty)
        self.view.setModel(self.model)
        self.view.setItemDelegate(_Rows(self.view))
        self.view.setUniformItemSizes(True)
        self.view.setAccessibleName(name)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.search = text_field(f"Search the {name.lower()}", "Search")
        self.setLayout(column(self.search, self.view))
        self.search.setVisible(searchable)
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._search)
        self.view.selectionModel().currentChanged.connect(self.selected)
        self.view.doubleClicked.connect(self.activated)

    @property
    def value(self) -> Any:
        index = self.view.currentIndex()
        return self.model.shown[index.row()].value if index.isValid() else None

    def show_items(self, items: Sequence[Item], select: Callable[[Any], bool] = lambda value: False) -> None:
        self.model.set_items(items)
        self._select(next((row for row, item in enumerate(self.model.shown) if select(item.value)), 0))

    def _search(self, text: str) -> None:
        self.model.search(text)
        self._select(0)

    def _select(self, row: int) -> None:
        if self.model.shown:
            self.view.setCurrentIndex(self.model.index(row))
        else:
            self.selected.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.KeyPress and event.key() in _STEERING:
            # The arrows move through the list without leaving the search field.
            QApplication.sendEvent(self.view, QKeyEvent(event.type(), event.key(), event.modifiers()))
            return True
        # Several pasted lines are no search, so the window gets them to import.
        pasting = event.type() == QEvent.Type.ShortcutOverride and event.matches(
            QKeySequence.StandardKey.Paste
        )
        return pasting and "\n" in QApplication.clipboard().text().strip()

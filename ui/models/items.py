"""A list of two-line items that can be searched."""

import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt

from ui.models.log_model import Index

_ROOT = QModelIndex()


class Item(NamedTuple):
    title: str
    detail: str
    value: Any


def _folded(text: str) -> str:
    """A search takes no notice of case or accents."""
    if text.isascii():
        return text.lower()
    return "".join(
        each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each)
    )


class ItemModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.shown: list[Item] = []
        self._items: Sequence[Item] = ()
        self._folded: list[str] | None = None
        self._wanted: list[str] = []

    def set_items(self, items: Sequence[Item]) -> None:
        self._items, self._folded = items, None
        self._filter()

    def search(self, text: str) -> None:
        self._wanted = _folded(text).split()
        self._filter()

    def _filter(self) -> None:
        self.beginResetModel()
        self.shown = list(self._items)
        if self._wanted:
            self._folded = self._folded or [_folded(f"{item.title} {item.detail}") for item in self._items]
            found = zip(self._items, self._folded, strict=True)
            self.shown = [item for item, text in found if all(word in text for word in self._wanted)]
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return self.shown[index.row()].title
        if index.isValid() and role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return self.shown[index.row()].detail
        return None

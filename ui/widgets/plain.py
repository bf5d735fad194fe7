"""Qt guesses at markup in labels, tips and menus. Users' text goes through these, and stays text."""

import html
import sys

from PySide6 import QtGui
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel


class Label(QLabel):
    def __init__(self, text: str = "", role: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(text)


def tip(text: str) -> str:
    return f"<p>{html.escape(text).replace(chr(10), '<br>')}</p>" if text else ""


def literal(text: str) -> str:
    """For a button or a menu, where & marks a shortcut."""
    return text.replace("&", "&&")


def native(key: str) -> str:
    """A key as this system writes it: on macOS, Ctrl+V is ⌘V."""
    if len(key) < 2 or sys.platform != "darwin":
        return key
    return QtGui.QKeySequence(key).toString(QtGui.QKeySequence.SequenceFormat.NativeText)

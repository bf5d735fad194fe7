"""Tells a screen reader what has happened."""

from PySide6 import QtGui
from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, text: str) -> None:
    # PySide builds a class when it is first named, and the first frame can do without these.
    if widget.window().isVisible():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))

"""A titled form with a button to finish it. Enter presses that button, and Escape leaves."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from tracker.duel.errors import Refusal
from ui.theme.look import Type
from ui.widgets.buttons import Button
from ui.widgets.layout import Caption, Surface, column, controls_in, holder, row, scrolling
from ui.widgets.plain import Label
from ui.widgets.speech import announce

NOT_WHILE_SAFE = "That could show a secret. Press F8 first, to stop keeping this window safe to show."


class Sheet(Surface):
    finished = Signal()

    public = False
    """It can hold no secret, so it may open while the window is safe to show."""

    def __init__(self, title: str, action: str = "") -> None:
        """With no `action`, there is only something to read."""
        super().__init__()
        self.setAccessibleName(title)
        self._heading, self._action = title, action
        self._first: QWidget = self
        self._confirming: list[Button] = []
        self.complaint = Label(role="harm", wrap=True)

    def lay_out(self, body: QLayout | QWidget, first: QWidget | None = None, *extras: QWidget) -> None:
        """A layout scrolls if it must. `extras` are more buttons, and `first` starts with the keyboard."""
        leave = Button("Cancel" if self._action else "Close", self.finished.emit, "Esc")
        confirm = [Button(self._action, self.confirm, "Enter", primary=True)] if self._action else []
        content = body if isinstance(body, QWidget) else scrolling(holder(body))
        footer = row(self.complaint, *extras, leave, *confirm, grow=self.complaint)
        self.setLayout(
            column(Caption(self._heading, Type.QUESTION), content, footer, gap=10, margin=16, grow=content)
        )
        self._first, self._confirming = first or (*confirm, leave)[0], confirm
        self.order_tabs()

    def submit(self) -> bool:
        """Do what the sheet is for, and say whether to close it. A refusal is shown, and leaves it open."""
        return True

    def take_focus(self) -> None:
        self._first.setFocus(Qt.FocusReason.TabFocusReason)

    def complain(self, reason: str) -> None:
        self.complaint.setText(reason)
        announce(self, reason)

    @contextmanager
    def complaining(self) -> Iterator[None]:
        """A refusal from within is shown at the foot of the sheet."""
        self.complaint.clear()
        try:
            yield
        except Refusal as refusal:
            self.complain(str(refusal))

    def confirm(self) -> None:
        with self.complaining():
            if self.submit():
                self.finished.emit()

    def rename_action(self, action: str) -> None:
        for button in self._confirming:
            button.relabel(action, "Enter")

    def order_tabs(self) -> None:
        """Make Tab follow the layout. Qt's own order is the one in which controls were made."""
        for first, second in pairwise(controls_in(self)):
            QWidget.setTabOrder(first, second)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.finished.emit()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        elif not event.isAutoRepeat():
            self.confirm()

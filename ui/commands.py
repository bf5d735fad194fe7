"""One table of commands feeds the menu, the keys, the buttons and the list of keys."""

from collections.abc import Callable, Iterable

from msgspec import Struct
from PySide6 import QtGui, QtWidgets
from PySide6.QtWidgets import QWidget

from ui.widgets.buttons import Button
from ui.widgets.plain import literal, native


class Command(Struct, frozen=True):
    name: str
    label: str
    group: str
    """The submenu that it is in. With none, it is at the top of the menu."""
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    """A single character works while a question is showing. Anything longer is a Qt shortcut."""
    when: Callable[[], object] = lambda: True
    """Whether the screen that it belongs to is showing."""
    offered: Callable[[], object] = lambda: True
    """Whether there is anything for it to do there."""
    ticked: Callable[[], bool] = lambda: False

    @property
    def available(self) -> bool:
        return bool(self.when() and self.offered())

    @property
    def shown_key(self) -> str:
        return native(self.keys[0]) if self.keys else ""

    def try_to_run(self) -> None:
        if self.available:
            self.run()


class Commands:
    def __init__(self, commands: Iterable[Command]) -> None:
        self.all = {command.name: command for command in commands}

    def add_shortcuts(self, window: QWidget) -> None:
        for command in self.all.values():
            if shortcuts := [QtGui.QKeySequence(key) for key in command.keys if len(key) > 1]:
                action = QtGui.QAction(command.label, window)
                action.setShortcuts(shortcuts)
                action.setAutoRepeat(command.name in ("undo", "redo"))
                action.triggered.connect(lambda _=False, command=command: command.try_to_run())
                window.addAction(action)

    def for_key(self, key: str) -> Callable[[], object] | None:
        return next((each.run for each in self.all.values() if key in each.keys and each.available), None)

    def button(self, name: str, *, primary: bool = False) -> Button:
        command = self.all[name]
        return Button(command.label, command.try_to_run, command.shown_key, primary=primary)

    def fill(self, menu: "QtWidgets.QMenu") -> None:
        submenus = {"": menu}
        for command in (each for each in self.all.values() if each.name != "menu"):
            if command.group not in submenus:
                submenus[command.group] = menu.addMenu(command.group)
            action = submenus[command.group].addAction(f"{literal(command.label)}\t{command.shown_key}")
            action.setCheckable(command.ticked())
            action.setChecked(command.ticked())
            action.setEnabled(command.available)
            action.triggered.connect(lambda _=False, command=command: command.try_to_run())

"""Everything that the menu and the keys can do."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from tracker.duel.text import capital, words
from tracker.exporters.announcement import announcement
from tracker.session import new_duels
from tracker.session.session import Session
from tracker.storage.settings import LARGEST_TEXT, SMALLEST_TEXT
from ui.commands import Command
from ui.keeping.house_rules import HouseRulesPage
from ui.keeping.library import LibraryPage
from ui.keeping.roster import RosterPage
from ui.setup.new_duel import NewDuelPage
from ui.shell.help import KeysSheet, ReferenceSheet
from ui.table.sheets.abandoned import AbandonedSheet
from ui.table.sheets.dice_setting import DiceSheet
from ui.table.sheets.export import ExportSheet
from ui.table.sheets.improvising import FreeRollSheet, ImprovisedMoveSheet
from ui.table.sheets.narration import NarrationSheet
from ui.table.sheets.newcomer import NewcomerSheet
from ui.theme.colours import THEMES
from ui.widgets import file_dialogs
from ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from ui.shell.window import MainWindow

TEXT_STEP = 10


def command_table(window: "MainWindow") -> list[Command]:
    return [*_places(window), *_play(window), *_this_duel(window), *_view(window), *_help(window)]


def _places(window: "MainWindow") -> Iterator[Command]:
    controller, pages, intake = window.controller, window.pages, window.intake

    def open_file() -> None:
        if path := file_dialogs.to_open(
            window, "Open a duel", "Duels and scripts (*.duel *.json)", controller.desk.places.sessions
        ):
            controller.open(path)

    def page(make: Callable[[], Sheet]) -> Callable[[], None]:
        return lambda: pages.open_alone(make)

    yield Command("home", "Start screen", "", window.go_home, ("Alt+Home",))
    yield Command("new", "New duel…", "", page(lambda: NewDuelPage(controller, pages, intake)), ("Ctrl+N",))
    yield Command("open", "Open…", "", open_file, ("Ctrl+O",))
    yield Command("library", "All duels", "", page(lambda: LibraryPage(controller)), ("Ctrl+L",))
    yield Command("roster", "Roster", "", page(lambda: RosterPage(controller, intake)), ("Ctrl+R",))
    yield Command("paste", "Paste fighters", "", intake.paste, ("Ctrl+V",))
    yield Command("import", "Import a file…", "", intake.browse, ("Ctrl+I",))
    yield Command("house_rules", "House rules", "", page(lambda: HouseRulesPage(controller, intake)))


def _play(window: "MainWindow") -> Iterator[Command]:
    controller = window.controller

    def play(
        name: str,
        label: str,
        run: Callable[[], object],
        *keys: str,
        when: Callable[[], object] = lambda: True,
    ) -> Command:
        return Command(name, label, "Play", run, keys, lambda: window.at_table and when())

    def sheet(make: Callable[[], Sheet]) -> Callable[[], None]:
        return lambda: window.table.open_sheet(make())

    def can_join() -> bool:
        return (
            bool(controller.moment.prompt)
            and len(controller.moment.names) < controller.session.rule_set.most_fighters
        )

    def copy_announcement() -> None:
        line = announcement(controller.session)
        QGuiApplication.clipboard().setText(line)
        window.table.prompt.say(f"Copied: {line}")

    improvise = sheet(lambda: ImprovisedMoveSheet(controller, controller.moment.asked or 0))
    yield play(
        "undo",
        "Undo",
        partial(controller.change, Session.undo),
        "Ctrl+Z",
        when=lambda: controller.moment.undo,
    )
    yield play(
        "redo",
        "Redo",
        partial(controller.change, Session.redo),
        "Ctrl+Shift+Z",
        "Ctrl+Y",
        when=lambda: controller.moment.redo,
    )
    yield play("ruling", "Ruling…", lambda: window.table.rule_on(controller.moment.asked), "U")
    yield play("narrate", "Narrate", sheet(lambda: NarrationSheet(controller)), "/")
    yield play("improvise", "Improvise", improvise, "!", when=lambda: controller.moment.scene.improvise)
    yield play("join", "Newcomer", sheet(lambda: NewcomerSheet(controller)), "J", when=can_join)
    yield play("free_roll", "Free roll…", sheet(lambda: FreeRollSheet(controller)), "Ctrl+F")
    yield play("correct", "Correct a past step…", lambda: window.table.correct(), "Ctrl+E")
    yield play(
        "abandoned", "Bring back abandoned steps…", sheet(lambda: AbandonedSheet(controller)), "Ctrl+B"
    )
    yield play("dice", "Real dice…", sheet(lambda: DiceSheet(controller)), "Ctrl+D")
    yield play("announce", "Copy the last round for chat", copy_announcement, "F2", "Ctrl+C")


def _this_duel(window: "MainWindow") -> Iterator[Command]:
    controller, group = window.controller, "This duel"

    def save_copy() -> None:
        if path := file_dialogs.to_save(window, "Save a copy", controller.duel.path.name):
            controller.attempt(lambda: controller.duel.save_copy(path), f"A copy is in {path}.")

    def next_duel() -> None:
        window.pages.open(NewDuelPage(controller, window.pages, window.intake).following(controller.session))

    def is_over() -> bool:
        return window.at_table and controller.moment.prompt is None

    def at_table() -> bool:
        return window.at_table

    # These keys are on no card, so a key meant for one more blow cannot start another duel.
    yield Command(
        "rematch",
        "Rematch",
        group,
        lambda: controller.start(lambda: new_duels.rematch(controller.session)),
        ("1",),
        is_over,
    )
    yield Command("next", "Next duel…", group, next_duel, ("2",), is_over)
    yield Command(
        "export",
        "Export…",
        group,
        lambda: window.table.open_sheet(ExportSheet(controller)),
        ("Ctrl+P",),
        at_table,
    )
    yield Command("save_copy", "Save a copy…", group, save_copy, ("Ctrl+Shift+S",), at_table)


def _view(window: "MainWindow") -> Iterator[Command]:
    def resize_text(change: int) -> None:
        size = window.controller.desk.settings.text_size + change
        window.restyle(text_size=min(max(size, SMALLEST_TEXT), LARGEST_TEXT))

    for theme in THEMES:
        yield Command(theme, f"{capital(words(theme))} theme", "View", partial(window.restyle, theme=theme))
    yield Command("larger", "Larger text", "View", partial(resize_text, TEXT_STEP), ("Ctrl++", "Ctrl+="))
    yield Command("smaller", "Smaller text", "View", partial(resize_text, -TEXT_STEP), ("Ctrl+-",))
    yield Command(
        "usual_size", "Usual text size", "View", partial(window.restyle, text_size=100), ("Ctrl+0",)
    )
    yield Command("dismiss", "Dismiss notices", "View", lambda: window.banners.dismiss(), ("Ctrl+K",))


def _help(window: "MainWindow") -> Iterator[Command]:
    def reference() -> None:
        window.table.open_sheet(ReferenceSheet(window.controller.session.rule_set.id, window.table.topic))

    yield Command("reference", "Rules reference", "", reference, ("F1",), lambda: window.at_table)
    yield Command(
        "keys",
        "Keys",
        "",
        lambda: window.pages.open(KeysSheet(window.commands)),
        ("?",),
        lambda: not window.pages.top,
    )
    yield Command("menu", "Menu", "", lambda: window.top_bar.open_menu(), ("F10",))
    yield Command("quit", "Quit", "", window.close, ("Ctrl+Q",))

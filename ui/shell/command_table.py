"""Everything that the menu and the keys can do."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from tracker.duel.text import capital, words
from tracker.storage.settings import LARGEST_TEXT, SMALLEST_TEXT
from ui.audience.settings_sheet import StreamSheet
from ui.commands import Command
from ui.keeping.house_rules import HouseRulesPage
from ui.keeping.library import LibraryPage
from ui.keeping.roster import RosterPage
from ui.shell.duel_commands import playing, practice, this_duel
from ui.shell.help import KeysSheet, ReferenceSheet
from ui.theme.colours import THEMES
from ui.theme.look import px, scale_for
from ui.widgets import file_dialogs
from ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from ui.shell.window import MainWindow

TEXT_STEP = 10


def command_table(window: "MainWindow") -> list[Command]:
    groups = (_places, playing, this_duel, practice, _audience, _view, _help)
    return [command for group in groups for command in group(window)]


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
    yield Command("new", "New duel…", "", page(intake.new_duel_page), ("Ctrl+N",))
    yield Command("open", "Open…", "", open_file, ("Ctrl+O",))
    yield Command("library", "All duels", "", page(lambda: LibraryPage(controller)), ("Ctrl+L",))
    yield Command("roster", "Roster", "", page(lambda: RosterPage(controller, intake)), ("Ctrl+R",))
    yield Command("paste", "Paste fighters", "", intake.paste, ("Ctrl+V",))
    yield Command("import", "Import a file…", "", intake.browse, ("Ctrl+I",))
    yield Command("house_rules", "House rules", "", page(lambda: HouseRulesPage(controller, intake)))


def _audience(window: "MainWindow") -> Iterator[Command]:
    controller, broadcaster, group = window.controller, window.broadcaster, "Audience"
    yield Command(
        "streaming",
        "Streaming…",
        group,
        lambda: window.pages.open_alone(lambda: StreamSheet(controller, broadcaster)),
    )
    yield Command("hold", "Hold, or let go", group, broadcaster.hold, ("F5",))
    yield Command("reveal", "Reveal a beat", group, broadcaster.reveal, ("F6",))
    yield Command("blank", "Blank, or show", group, broadcaster.blank, ("F7",))
    yield Command("safe", "Make this window safe to show", group, controller.toggle_safety, ("F8",))
    yield Command("audience", "Audience window", group, broadcaster.toggle_audience_window, ("F9",))


def _view(window: "MainWindow") -> Iterator[Command]:
    def resize_text(change: int) -> None:
        size = window.controller.desk.settings.text_size + change
        size = min(max(size, SMALLEST_TEXT), LARGEST_TEXT)
        if change > 0 and px(100) == round(100 * scale_for(window.width(), window.height(), size)):
            window.controller.noticed.emit("The text is as large as this window can hold.")
        else:
            window.restyle(text_size=size)

    def in_use(theme: str) -> bool:
        return window.controller.desk.settings.theme == theme

    for theme in THEMES:
        yield Command(
            theme,
            f"{capital(words(theme))} theme",
            "View",
            partial(window.restyle, theme=theme),
            ticked=partial(in_use, theme),
        )
    yield Command("larger", "Larger text", "View", partial(resize_text, TEXT_STEP), ("Ctrl++", "Ctrl+="))
    yield Command("smaller", "Smaller text", "View", partial(resize_text, -TEXT_STEP), ("Ctrl+-",))
    yield Command(
        "usual_size", "Usual text size", "View", partial(window.restyle, text_size=100), ("Ctrl+0",)
    )
    yield Command("dismiss", "Dismiss notices", "View", lambda: window.banners.dismiss(), ("Ctrl+K",))


def _help(window: "MainWindow") -> Iterator[Command]:
    def reference() -> None:
        window.pages.open(ReferenceSheet(window.controller.session.rule_set.id, window.table.topic))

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

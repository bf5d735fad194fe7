"""Opens each page and sheet. They are many, so this is not loaded until the window has been painted."""

from typing import TYPE_CHECKING

from ui.audience.settings_sheet import StreamSheet
from ui.keeping.house_rules import HouseRulesPage
from ui.keeping.intake import Intake
from ui.keeping.library import LibraryPage
from ui.keeping.roster import RosterPage
from ui.practice.review import ReviewSheet
from ui.practice.sheets import DistributionSheet, PlayersSheet
from ui.shell.help import KeysSheet, ReferenceSheet
from ui.table.sheets.abandoned import AbandonedSheet
from ui.table.sheets.dice_setting import DiceSheet
from ui.table.sheets.export import ExportSheet
from ui.table.sheets.improvising import FreeRollSheet, ImprovisedMoveSheet
from ui.table.sheets.narration import NarrationSheet
from ui.table.sheets.newcomer import NewcomerSheet

if TYPE_CHECKING:
    from ui.shell.window import MainWindow


class Sheets:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._controller, self._pages = window, window.controller, window.pages
        self._at_table = window.table.open_sheet
        self.intake = Intake(window.controller, window.pages, window.analysis)

    # Pages, which fill the window

    def new_duel(self) -> None:
        self._pages.open_alone(self.intake.new_duel_page)

    def next_duel(self) -> None:
        self._pages.open(self.intake.new_duel_page().following(self._controller.session))

    def library(self) -> None:
        self._pages.open_alone(lambda: LibraryPage(self._controller))

    def roster(self) -> None:
        self._pages.open_alone(lambda: RosterPage(self._controller, self.intake))

    def house_rules(self) -> None:
        self._pages.open_alone(lambda: HouseRulesPage(self._controller, self.intake))

    def streaming(self) -> None:
        self._pages.open_alone(lambda: StreamSheet(self._controller, self._window.broadcaster))

    def reference(self) -> None:
        self._pages.open(ReferenceSheet(self._controller.session.rule_set.id, self._window.table.topic))

    def keys(self) -> None:
        self._pages.open(KeysSheet(self._window.commands))

    # Sheets, which leave the fighters in view

    def narration(self) -> None:
        self._at_table(NarrationSheet(self._controller))

    def improvised_move(self) -> None:
        self._at_table(ImprovisedMoveSheet(self._controller, self._controller.moment.asked or 0))

    def newcomer(self) -> None:
        self._at_table(NewcomerSheet(self._controller))

    def free_roll(self) -> None:
        self._at_table(FreeRollSheet(self._controller))

    def abandoned_steps(self) -> None:
        self._at_table(AbandonedSheet(self._controller))

    def real_dice(self) -> None:
        self._at_table(DiceSheet(self._controller))

    def export(self) -> None:
        self._at_table(ExportSheet(self._controller))

    def distribution(self) -> None:
        self._at_table(DistributionSheet(self._controller))

    def players(self) -> None:
        self._at_table(PlayersSheet(self._controller))

    def review(self) -> None:
        self._at_table(ReviewSheet(self._controller, self._window.analysis))

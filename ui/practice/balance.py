"""How even a match is, while it is being set up."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from tracker.duel.errors import Refusal
from tracker.session.session import Session
from ui.practice.analysis import Analysis, in_words
from ui.widgets.plain import Label
from ui.widgets.prose import shorten

MILLISECONDS_AFTER_AN_EDIT = 500


class Balance(Label):
    def __init__(self, analysis: Analysis, set_up: Callable[[], Session]) -> None:
        super().__init__(wrap=True)
        self._analysis, self._set_up = analysis, set_up
        self._pause = QTimer(self, singleShot=True, interval=MILLISECONDS_AFTER_AN_EDIT)
        self._pause.timeout.connect(self._ask)
        analysis.updated.connect(self._show)

    def start_over(self) -> None:
        """The fighters have changed, so what was shown no longer holds."""
        self._pause.start()
        self.setText("Chance to win: …")

    def give_back(self) -> None:
        self._pause.stop()
        self._analysis.lend(None)

    def _ask(self) -> None:
        try:
            self._analysis.lend(self._set_up())
        except Refusal:
            self._analysis.lend(None)

    def _show(self) -> None:
        if not self._pause.isActive() and (odds := self._analysis.lent_odds()):
            shares = " · ".join(f"{shorten(side)} {chance:.0%}" for side, chance in odds.win.items())
            self.setText(f"Chance to win with best play: {shares} ({in_words(odds)})")

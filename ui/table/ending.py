"""The end of a duel: who won and how, and what to do next."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tracker.session import recap
from tracker.session.session import Session
from ui.models.moment import Moment
from ui.theme.look import Type, colours
from ui.widgets.buttons import Button
from ui.widgets.layout import column, row
from ui.widgets.prose import ProseLabel, Run, runs_of


class Ending(QWidget):
    def __init__(self, buttons: Sequence[Button]) -> None:
        super().__init__()
        centred = Qt.AlignmentFlag.AlignHCenter
        self._verdict = ProseLabel(Type.BANNER, 58, centred)
        self._figures = ProseLabel(Type.BODY, 22, centred)
        self._epilogue = ProseLabel(Type.ENTRY, 116, centred)
        self.setLayout(
            column(None, self._verdict, self._figures, self._epilogue, row(None, *buttons, None), None, gap=4)
        )
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def show_ending(self, moment: Moment, session: Session) -> None:
        figures = recap.figures(session, moment.names, moment.scene)
        self._verdict.show_runs(runs_of(moment.scene.question, moment.names, moment.tints))
        self._figures.show_runs((Run(figures, colours().muted),))
        told = tuple(span for text in moment.scene.epilogue for span in (*text, "\n"))[:-1]
        self._epilogue.show_runs(runs_of(told, moment.names, moment.tints))
        self.setAccessibleName(f"{self._verdict.text()}. {self._epilogue.text()}")

"""A line of story for the log."""

from PySide6.QtWidgets import QCheckBox

from tracker.duel.limits import LONGEST_PROSE
from tracker.duel.steps import Say
from ui.models.controller import Controller
from ui.widgets.fields import Chooser, named, text_field
from ui.widgets.layout import column, row
from ui.widgets.plain import Label
from ui.widgets.sheet import Sheet


class NarrationSheet(Sheet):
    def __init__(self, controller: Controller) -> None:
        super().__init__("Narrate", "Add to the log")
        self._controller = controller
        self._text = text_field("Narration", "What happens?", LONGEST_PROSE)
        self._text.setProperty("role", "entry")
        self._who = named(
            Chooser([(None, "The storyteller"), *enumerate(controller.moment.names)]), "Speaker"
        )
        self._public = QCheckBox("Public: players may see it")
        self.lay_out(
            column(self._text, row(Label("Said by"), self._who, self._public, None), None), self._text
        )

    def submit(self) -> bool:
        text = self._text.text().strip()
        return not text or self._controller.act(Say(self._who.value(), text, self._public.isChecked()))

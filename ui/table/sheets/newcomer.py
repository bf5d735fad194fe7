"""A fighter who joins in mid-fight."""

from tracker.session import new_duels
from ui.models.controller import Controller
from ui.setup.entrant_editor import EntrantEditor
from ui.widgets.layout import column
from ui.widgets.sheet import Sheet


class NewcomerSheet(Sheet):
    def __init__(self, controller: Controller) -> None:
        super().__init__("A newcomer", "Join the fight")
        self._controller = controller
        session = controller.session
        members = controller.desk.roster.active(session.rule_set.id)
        self._editor = EntrantEditor(session.rule_set, members, lambda _: session.state.names)
        self.lay_out(column(self._editor), self._editor.picker)

    def submit(self) -> bool:
        return self._controller.change(lambda session: new_duels.join(session, self._editor.entrant))

"""Whether the audience is watching, held or blanked, and whether this window is safe to show."""

from ui.audience.broadcaster import Broadcaster
from ui.commands import Commands
from ui.models.controller import Controller
from ui.widgets.buttons import Button


class StreamStatus(Button):
    def __init__(self, controller: Controller, broadcaster: Broadcaster, commands: Commands) -> None:
        super().__init__(on_press=commands.all["streaming"].try_to_run)
        self._controller, self._broadcaster = controller, broadcaster
        broadcaster.status_changed.connect(self._show)
        controller.safety_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        status = " · ".join(
            filter(None, (self._broadcaster.status, "Safe to show" * self._controller.safe_to_show))
        )
        self.relabel(status or "Audience", hint="Streaming and the audience window")
        self.light(bool(status))

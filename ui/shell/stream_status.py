"""Whether the audience is watching, held or blanked, and whether this window is safe to show."""

from typing import TYPE_CHECKING

from ui.commands import Commands
from ui.models.controller import Controller
from ui.widgets.buttons import Button

if TYPE_CHECKING:
    from ui.audience.broadcaster import Broadcaster


class StreamStatus(Button):
    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__(on_press=commands.all["streaming"].try_to_run)
        self._controller = controller
        self._broadcaster: Broadcaster | None = None
        controller.safety_changed.connect(self._show)
        self._show()

    def follow(self, broadcaster: "Broadcaster") -> None:
        self._broadcaster = broadcaster
        broadcaster.status_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        streaming = self._broadcaster.status if self._broadcaster else ""
        status = " · ".join(filter(None, (streaming, "Safe to show" * self._controller.safe_to_show)))
        self.relabel(status or "Audience", hint="Streaming and the audience window")
        self.light(bool(status))

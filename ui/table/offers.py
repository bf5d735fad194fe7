"""A row of buttons for the steps that can be taken out of turn."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from tracker.duel.scene import Offer
from tracker.duel.steps import Step
from ui.widgets.buttons import Button
from ui.widgets.layout import opaque, row, show_if

SHIFT = "⇧"


class Offers(QWidget):
    def __init__(self, take: Callable[[Step], object]) -> None:
        super().__init__()
        self._take = take
        self._offers: Sequence[Offer] = ()
        self._shifted: bool | None = None
        self._buttons: list[Button] = []
        self._row = row(None, gap=6)
        self.setLayout(self._row)

    def show_offers(self, offers: Sequence[Offer], *, shifted: bool | None = None) -> None:
        if (offers, shifted) == (self._offers, self._shifted):
            return
        self._offers, self._shifted = offers, shifted
        while len(self._buttons) < len(offers):
            self._add_button(len(self._buttons))
        for button, offer in zip(self._buttons, offers, strict=False):
            button.room_for_key = "" if shifted is None else SHIFT + offer.key
            button.relabel(offer.label, SHIFT + offer.key if shifted and offer.key else offer.key, offer.hint)
        for index, button in enumerate(self._buttons):
            show_if(button, index < len(offers))

    def _add_button(self, index: int) -> None:
        self._buttons.append(Button(on_press=lambda: self._take(self._offers[index].step)))
        opaque(self._buttons[-1])
        self._row.insertWidget(index, self._buttons[-1])

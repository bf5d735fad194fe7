"""Everyone in a melee, in turn order."""

from msgspec.structs import replace
from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tracker.duel.scene import Accent, Fill, Panel
from ui.models.moment import Moment
from ui.theme.colours import Colours
from ui.theme.look import Type, colours, px
from ui.widgets.buttons import Pressable
from ui.widgets.drawing import box, write
from ui.widgets.layout import opaque, row, show_if
from ui.widgets.plain import tip
from ui.widgets.prose import Run, Runs, typeset
from ui.widgets.stamps import stamp


class Place(Pressable):
    def __init__(self) -> None:
        super().__init__()
        self.who = 0
        self._shown: tuple[str, str, bool, Panel, Colours] | None = None
        self._state: Runs = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_fighter(self, moment: Moment, who: int) -> None:
        name, panel = moment.names[who], moment.scene.panels[who]
        if (shown := (name, moment.tints[who], moment.asked == who, panel, colours())) == self._shown:
            return
        self.who, self._shown, self._state = who, shown, _state(panel)
        state = "".join([run.text for run in self._state])
        self.set_label(name)
        self.setAccessibleDescription(state)
        self.setToolTip(tip(f"{name}\n{panel.subtitle}\n{state}"))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(90), px(52))

    def paintEvent(self, event: QPaintEvent) -> None:
        if shown := self._shown:
            name, tint, asked, _, _ = shown
            with QPainter(self) as painter:
                stamp(painter, self.rect(), _plate, name, tint, asked, self.hasFocus())
                typeset(self._state, Type.TINY, self.width() - px(14), px(28)).draw(painter, px(7), px(21))


def _state(panel: Panel) -> Runs:
    table, chips = colours(), [chip for chip in panel.chips if chip.accent is not Accent.ROLE]
    told = [Run(chip.label, table.harm if chip.accent is Accent.HARM else table.text) for chip in chips]
    # Where there is something to tell, an empty track is not worth the room.
    if not told or any(each.fill is not Fill.EMPTY for each in panel.track.boxes):
        told.insert(0, Run(panel.track.summary, table.muted))
    return (told[0], *(replace(run, text=f" · {run.text}") for run in told[1:]))


def _plate(
    painter: QPainter, width: int, height: int, name: str, tint: str, asked: bool, focused: bool
) -> None:
    table, rect = colours(), QRect(0, 0, width, height)
    edge = table.text if focused else tint if asked else table.line
    box(painter, rect, 7, table.card if asked else table.panel, edge, weight=2 if asked else 1)
    write(painter, rect.adjusted(px(7), px(3), -px(7), -px(31)), name, Type.STRONG, tint)


class TurnOrder(QWidget):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._places: list[Place] = []
        self._row = row(gap=5)
        self.setLayout(self._row)
        self.setAccessibleName("Turn order")

    def show_order(self, moment: Moment) -> None:
        order = moment.scene.order
        while len(self._places) < len(order):
            self._add_place()
        for index, place in enumerate(self._places):
            show_if(place, index < len(order))
            if index < len(order):
                place.show_fighter(moment, order[index])
        show_if(self, bool(order))

    def _add_place(self) -> None:
        place = Place()
        place.clicked.connect(lambda: self.picked.emit(place.who))
        opaque(place)
        self._places.append(place)
        self._row.addWidget(place, 1)

"""The cards that answer a choice. A barred card keeps its place."""

from itertools import groupby

from PySide6.QtCore import QEvent, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.duel.prompts import Choice
from tracker.duel.scene import Card
from tracker.duel.text import plain
from ui.models.moment import Moment
from ui.table.card import PAD, TITLE, CardButton, Face, paint_frame, told
from ui.theme.look import Type, colours, px
from ui.widgets.drawing import write
from ui.widgets.layout import show_if
from ui.widgets.prose import Run, runs_of, typeset
from ui.widgets.stamps import painter_on

GAP = 6
USUAL, NARROWEST, SHORTEST, TALLEST = 132, 106, 84, 170


class Picker(QWidget):
    picked = Signal(str)
    highlight_moved = Signal()
    room_needed = Signal()
    rewrapped = Signal()
    """Its width has changed, so the room that it needed before says nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Moves")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._spare: list[CardButton] = []
        self._buttons: list[CardButton] = []
        self._frames: list[tuple[QRect, list[CardButton]]] = []
        self._columns = 1
        self._pointer: QPointF | None = None
        self.highlighted: CardButton | None = None

    def show_choice(self, moment: Moment, choice: Choice) -> None:
        tint = colours().accent if choice.who is None else moment.tints[choice.who]
        cards = moment.scene.cards
        while len(self._spare) < len(cards):
            self._spare.append(self._new_button())
        same_cards = [button.face.card.id for button in self._buttons] == [card.id for card in cards]
        self._buttons = self._spare[: len(cards)]
        for button, card in zip(self._buttons, cards, strict=True):
            headline = runs_of(card.headline, moment.names, moment.tints)
            button.show_face(
                Face(card, headline, choice.barred.get(card.id, ""), tint, moment.odds.get(card.id))
            )
        self._arrange()
        if not (same_cards and self.highlighted and not self.highlighted.face.barred):
            self._highlight(next(button for button in self._buttons if not button.face.barred), quietly=True)
        for index, button in enumerate(self._spare):
            show_if(button, index < len(cards))

    def take_focus(self) -> None:
        if self.highlighted:
            self.highlighted.setFocus()

    def highlight(self, choice: str) -> None:
        self._highlight(next(button for button in self._buttons if button.face.card.id == choice))

    def card_for(self, key: str) -> Card | None:
        return next((button.face.card for button in self._buttons if button.face.card.key == key), None)

    def describe_highlighted(self) -> str:
        if self.highlighted is None:
            return ""
        card = self.highlighted.face.card
        if not card.headline or self.highlighted.shows_its_sums:
            return card.hint
        sums = " ".join(card.detail.split())
        odds = told(self.highlighted.face.odds) if card.group else ""
        return f"{card.hint} {plain(card.headline, ())}: {sums}. {odds}".strip()

    def _new_button(self) -> CardButton:
        button = CardButton(self)
        button.clicked.connect(lambda: self.picked.emit(button.face.card.id))
        button.focused.connect(lambda: self._highlight(button))
        button.pointer_moved.connect(lambda place: self._follow_pointer(button, place))
        if self._spare:
            QWidget.setTabOrder(self._spare[-1], button)
        return button

    def _follow_pointer(self, button: CardButton, place: QPointF) -> None:
        """Qt also reports a move when the widgets under a pointer change."""
        if self._pointer not in (None, place):
            self._highlight(button)
        self._pointer = place

    def _highlight(self, button: CardButton, *, quietly: bool = False) -> None:
        if button is self.highlighted or button not in self._buttons:
            return
        had_focus = self.highlighted is not None and self.highlighted.hasFocus()
        for each in filter(None, (self.highlighted, button)):
            each.highlighted = each is button
            each.update()
        self.highlighted = button
        if had_focus:
            button.setFocus()
        if not quietly:
            self.highlight_moved.emit()

    def _cells(self) -> list[list[CardButton]]:
        runs = groupby(self._buttons, key=lambda button: button.face.card.group or button)
        return [list(buttons) for _, buttons in runs]

    def _arrange(self) -> None:
        cells, gap = self._cells(), px(GAP)
        most = max(1, (self.width() + gap) // px(USUAL + GAP))
        if len(cells) > 2 * most:
            most = max(1, (self.width() + gap) // px(NARROWEST + GAP))
        rows = max(1, -(-len(cells) // most))
        self._columns = max(min(3, most), -(-len(cells) // rows))
        tallest_cell = max((px(TITLE + 23 * len(cell)) for cell in cells), default=0)
        shortest = max(px(SHORTEST if rows > 2 else 96), tallest_cell)
        if (needed := rows * (shortest + gap) - gap) != self.minimumHeight():
            self.setMinimumHeight(needed)
            self.room_needed.emit()
        width = (self.width() + gap) // self._columns - gap
        height = max(shortest, min(px(TALLEST), (self.height() + gap) // rows - gap))
        self._frames = []
        for index, cell in enumerate(cells):
            down, across = divmod(index, self._columns)
            frame = QRect(across * (width + gap), down * (height + gap), width, height)
            if not cell[0].face.card.group:
                cell[0].setGeometry(frame)
                continue
            self._frames.append((frame, cell))
            each = min(px(24), (height - px(TITLE - 1)) // len(cell))
            for place, button in enumerate(cell):
                button.setGeometry(
                    frame.left() + px(3), frame.top() + px(TITLE - 3) + place * each, width - px(6), each
                )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(NARROWEST), px(SHORTEST))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        if event.size().width() != event.oldSize().width():
            self.rewrapped.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        moves = {
            Qt.Key.Key_Left: (-1, 0),
            Qt.Key.Key_Right: (1, 0),
            Qt.Key.Key_Up: (0, -1),
            Qt.Key.Key_Down: (0, 1),
        }
        move = next((move for key, move in moves.items() if key == event.key()), None)
        if move is None or self.highlighted is None:
            event.ignore()
            return
        (across, down), cells = move, self._cells()
        index = next(index for index, cell in enumerate(cells) if self.highlighted in cell)
        within = cells[index].index(self.highlighted) + down
        if down and 0 <= within < len(cells[index]):
            self._highlight(cells[index][within])
        elif 0 <= (target := index + across + down * self._columns) < len(cells):
            self._highlight(cells[target][0])

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            painter.fillRect(event.rect(), QColor(colours().panel))
            for frame, buttons in self._frames:
                barred = buttons[0].face.barred if all(button.face.barred for button in buttons) else ""
                paint_frame(painter, frame, bool(barred))
                title = QRect(
                    frame.left() + px(PAD), frame.top() + px(2), frame.width() - 2 * px(PAD), px(TITLE)
                )
                write(
                    painter,
                    title,
                    buttons[0].face.card.group,
                    Type.CARD,
                    colours().muted if barred else colours().text,
                )
                if barred:
                    reason = typeset(
                        (Run(barred, colours().muted),), Type.SMALL, title.width(), frame.height() - px(TITLE)
                    )
                    reason.draw(painter, title.left(), frame.top() + px(TITLE))

"""The cards that answer a choice. A barred card keeps its place, and says why it is barred."""

import re
from dataclasses import dataclass
from itertools import groupby

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.duel.prompts import Choice
from tracker.duel.scene import Card
from tracker.duel.text import plain
from ui.models.moment import Moment
from ui.theme.look import Type, colours, px
from ui.widgets.buttons import Answer
from ui.widgets.drawing import RIGHT, box, key_cap, key_width, painter_on, width_of, write
from ui.widgets.plain import literal
from ui.widgets.prose import Run, Runs, runs_of, typeset

GAP, PAD, TITLE = 6, 8, 28
NARROWEST, SHORTEST, TALLEST = 132, 64, 170


@dataclass(frozen=True, slots=True)
class Face:
    """What a card shows."""

    card: Card
    headline: Runs
    barred: str
    tint: str


class CardButton(Answer):
    pointed_at = Signal()

    face: Face

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.highlighted = False

    def show_face(self, face: Face) -> None:
        self.face = face
        card = face.card
        self.setText(literal(card.label))
        self.setAccessibleName(f"{card.group} {card.label}".strip())
        figures = "".join(run.text for run in face.headline)
        self.setAccessibleDescription(
            f"Barred. {face.barred}" if face.barred else f"{figures}. {card.detail}"
        )
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed_at.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed_at.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            (self._paint_row if self.face.card.group else self._paint_card)(painter)

    def _paint_card(self, painter: QPainter) -> None:
        face, card, table = self.face, self.face.card, colours()
        paint_frame(painter, self.rect(), bool(face.barred), face.tint if self.highlighted else None)
        left, width = px(PAD), self.width() - 2 * px(PAD)
        title = QRect(left, px(2), width - key_width(card.key) - px(2), px(TITLE))
        style = Type.CARD if width_of(card.label, Type.CARD) <= title.width() else Type.KEY
        write(painter, title, card.label, style, table.muted if face.barred else table.text)
        key_cap(painter, left + width, title.center().y(), card.key)
        top = px(TITLE)
        if face.headline and not face.barred:
            headline = typeset(face.headline, Type.BODY, width, px(18))
            headline.draw(painter, left, top)
            top += px(18)
        style = Type.SMALL if width > px(150) or face.barred else Type.TINY
        detail = (Run(face.barred or _unbroken_terms(card.detail), table.muted),)
        typeset(detail, style, width, self.height() - top - px(3)).draw(painter, left, top)

    def _paint_row(self, painter: QPainter) -> None:
        face, table = self.face, colours()
        if self.highlighted:
            box(painter, self.rect(), 5, edge=face.tint, weight=2)
        if face.barred:
            return
        right = self.width() - px(PAD - 3)
        area = QRect(px(PAD - 3), 0, right - key_width(face.card.key) - px(PAD), self.height())
        write(painter, area, face.card.label, Type.SMALL, table.text)
        figures = "".join(run.text for run in face.headline).replace(" dice", "").replace(" die", "")
        write(painter, area, figures, Type.TINY, table.muted, RIGHT)
        key_cap(painter, right, self.height() // 2, face.card.key)


def _unbroken_terms(working: str) -> str:
    """A line may break before a sign, but not after one or before a number."""
    return re.sub(r"(?<=[+−]) | (?=\d)", "\N{NO-BREAK SPACE}", working)


def paint_frame(painter: QPainter, rect: QRect, barred: bool, highlight: str | None = None) -> None:
    table = colours()
    edge = highlight or (table.outline if barred else table.line)
    box(painter, rect, 8, None if barred else table.card, edge, weight=2 if highlight else 1, dashed=barred)


class Picker(QWidget):
    picked = Signal(str)
    highlight_moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Moves")
        self._spare: list[CardButton] = []
        self._buttons: list[CardButton] = []
        self._frames: list[tuple[QRect, list[CardButton]]] = []
        self._columns = 1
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
            button.show_face(Face(card, headline, choice.barred.get(card.id, ""), tint))
        self._arrange()
        if not (same_cards and self.highlighted and not self.highlighted.face.barred):
            self._highlight(next(button for button in self._buttons if not button.face.barred))
        for index, button in enumerate(self._spare):
            button.setVisible(index < len(cards))

    def take_focus(self) -> None:
        if self.highlighted:
            self.highlighted.setFocus()

    def card_for(self, key: str) -> Card | None:
        return next((button.face.card for button in self._buttons if button.face.card.key == key), None)

    def describe_highlighted(self) -> str:
        if self.highlighted is None:
            return ""
        card = self.highlighted.face.card
        # A shared card has no room for its sums.
        sums = f" {plain(card.headline, ())}: {' '.join(card.detail.split())}." if card.group else ""
        return card.hint + sums

    def _new_button(self) -> CardButton:
        button = CardButton(self)
        button.clicked.connect(lambda: self.picked.emit(button.face.card.id))
        button.pointed_at.connect(lambda: self._highlight(button))
        if self._spare:
            QWidget.setTabOrder(self._spare[-1], button)
        return button

    def _highlight(self, button: CardButton) -> None:
        if button is self.highlighted or button not in self._buttons:
            return
        had_focus = self.highlighted is not None and self.highlighted.hasFocus()
        for each in filter(None, (self.highlighted, button)):
            each.highlighted = each is button
            each.update()
        self.highlighted = button
        if had_focus:
            button.setFocus()
        self.highlight_moved.emit()

    def _cells(self) -> list[list[CardButton]]:
        runs = groupby(self._buttons, key=lambda button: button.face.card.group or button)
        return [list(buttons) for _, buttons in runs]

    def _arrange(self) -> None:
        cells, gap = self._cells(), px(GAP)
        most = max(1, (self.width() + gap) // px(NARROWEST + GAP))
        rows = max(1, -(-len(cells) // most))
        self._columns = max(min(3, most), -(-len(cells) // rows))
        tallest_cell = max((px(TITLE - 2 + 19 * len(cell)) for cell in cells), default=0)
        shortest = max(px(SHORTEST if rows > 2 else 108), tallest_cell)
        self.setMinimumHeight(rows * (shortest + gap) - gap)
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

"""One card of the picker: its key, its figures and its odds, or why it is barred."""

import re
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, QRect, Signal
from PySide6.QtGui import QColor, QFocusEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tracker.duel.chances import MoveOdds
from tracker.duel.scene import Card
from ui.theme.look import Type, colours, px
from ui.widgets.buttons import Answer
from ui.widgets.drawing import RIGHT, box, key_cap, key_width, painter_on, width_of, write
from ui.widgets.prose import Run, Runs, typeset
from ui.widgets.stamps import stamp

PAD, TITLE = 8, 28


@dataclass(frozen=True, slots=True)
class Face:
    """What a card shows."""

    card: Card
    headline: Runs
    barred: str
    tint: str
    odds: MoveOdds | None


class CardButton(Answer):
    focused = Signal()
    pointer_moved = Signal(QPointF)

    face: Face

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setMouseTracking(True)
        self.highlighted = False
        self._shown: Face | None = None

    def show_face(self, face: Face) -> None:
        if face == self._shown:
            return
        self.face = self._shown = face
        card = face.card
        self.set_label(card.label)
        self.setAccessibleName(f"{card.group} {card.label}".strip())
        figures = "".join(run.text for run in face.headline)
        self.setAccessibleDescription(
            f"Barred. {face.barred}" if face.barred else f"{figures}. {card.detail}. {told(face.odds)}"
        )
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Not on entering: a card that appears under a resting pointer must not become what Enter takes."""
        super().mouseMoveEvent(event)
        self.pointer_moved.emit(event.globalPosition())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            draw = self._paint_row if self.face.card.group else self._paint_card
            stamp(painter, self.rect(), (self.face, self.highlighted), draw)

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
        bottom = self.height() - px(3)
        if face.odds and not face.barred:
            bottom -= px(20)
            typeset(_odds_runs(face.odds), Type.TINY, width, px(14)).draw(painter, left, bottom)
            bar = QRect(left, bottom + px(15), width, px(3))
            painter.fillRect(bar, QColor(table.line))
            painter.fillRect(bar.adjusted(0, 0, round(width * (face.odds.chance - 1)), 0), QColor(face.tint))
        typeset(detail, style, width, bottom - top).draw(painter, left, top)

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
        if face.odds:
            figures = f"{figures.replace(' vs ', 'v')} {face.odds.chance:.0%}"
        write(painter, area, figures, Type.TINY, table.muted, RIGHT)
        key_cap(painter, right, self.height() // 2, face.card.key)


def _odds_runs(odds: MoveOdds) -> Runs:
    damage = "" if odds.damage is None else f" · {odds.damage:.1f} dmg"
    return Run(f"{odds.chance:.0%}", colours().text, strong=True), Run(
        f" {odds.label}{damage}", colours().muted
    )


def told(odds: MoveOdds | None) -> str:
    return "".join(run.text for run in _odds_runs(odds)).replace("dmg", "damage to expect") if odds else ""


def _unbroken_terms(working: str) -> str:
    """A line may break before a sign, but not after one or before a number."""
    return re.sub(r"(?<=[+−]) | (?=\d)", "\N{NO-BREAK SPACE}", working)


def paint_frame(painter: QPainter, rect: QRect, barred: bool, highlight: str | None = None) -> None:
    table = colours()
    edge = highlight or (table.outline if barred else table.line)
    frame, weight = QRect(QPoint(), rect.size()), 2 if highlight else 1
    stamp(
        painter,
        rect,
        ("frame", edge, barred),
        lambda onto: box(onto, frame, 8, None if barred else table.card, edge, weight=weight, dashed=barred),
    )

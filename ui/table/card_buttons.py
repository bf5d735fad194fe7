"""One card of the picker: its key, its figures and its odds, or why it is barred."""

import re
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QPointF, QRect, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tracker.duel.chances import MoveOdds
from tracker.duel.scene import Card
from ui.theme.look import Type, colours, px
from ui.widgets.buttons import Answer
from ui.widgets.drawing import RIGHT, box, fill, key_cap, key_width, width_of, write
from ui.widgets.prose import Run, Runs, typeset
from ui.widgets.stamps import stamp

PAD, TITLE = 8, 28


class Face(Struct, frozen=True):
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
        card, was = face.card, self._shown.card if self._shown else None
        self.face = self._shown = face
        if was is None or (was.label, was.group) != (card.label, card.group):
            self.set_label(card.label)
            self.setAccessibleName(f"{card.group} {card.label}".strip())
        figures = "".join([run.text for run in face.headline])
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
        with QPainter(self) as painter:
            (self._paint_row if self.face.card.group else self._paint_card)(painter)

    def _paint_card(self, painter: QPainter) -> None:
        """Its parts change at different rates, so each is kept and copied by itself."""
        face, card = self.face, self.face.card
        edge = face.tint if self.highlighted else None
        stamp(painter, self.rect(), (card.label, card.key, bool(face.barred), edge), self._paint_blank)
        left, width = px(PAD), self.width() - 2 * px(PAD)
        if face.headline and not face.barred:
            _prose(painter, QRect(left, px(TITLE), width, px(18)), face.headline, Type.BODY)
        if face.odds and not face.barred:
            self._paint_odds(painter, face.odds, left, self.height() - px(23), width)
        _prose(painter, *self._detail())

    def _paint_odds(self, painter: QPainter, odds: MoveOdds, left: int, top: int, width: int) -> None:
        table, chance = colours(), f"{odds.chance:.0%}"
        indent = width_of(chance, Type.KEY) + px(2)
        write(painter, QRect(left, top, indent, px(14)), chance, Type.KEY, table.text)
        rest = QRect(left + indent, top, width - indent + px(4), px(14))
        words = _odds_words(odds)
        if width_of(words, Type.TINY) > rest.width():
            words = words.removeprefix(odds.label).strip() or words
        write(painter, rest, words, Type.TINY, table.muted)
        fill(painter, left, top + px(15), width, px(3), table.line)
        fill(painter, left, top + px(15), round(width * odds.chance), px(3), self.face.tint)

    def _detail(self) -> tuple[QRect, Runs, Type]:
        """The sums or the reason, in the room that the rest leaves."""
        face, width = self.face, self.width() - 2 * px(PAD)
        top = px(TITLE) + (px(18) if face.headline and not face.barred else 0)
        bottom = self.height() - px(23 if face.odds and not face.barred else 3)
        runs = (Run(face.barred or _unbroken_terms(face.card.detail), colours().muted),)
        style = Type.SMALL if width > px(150) or face.barred else Type.TINY
        return QRect(px(PAD), top, width, bottom - top), runs, style

    @property
    def shows_its_sums(self) -> bool:
        """A row of a shared card has no room for them, and a small card may cut them short."""
        if self.face.card.group:
            return False
        area, runs, style = self._detail()
        return typeset(runs, style, area.width(), area.height()).runs == runs

    def _paint_blank(self, painter: QPainter) -> None:
        face, card, table = self.face, self.face.card, colours()
        paint_frame(painter, self.rect(), bool(face.barred), face.tint if self.highlighted else None)
        title = QRect(px(PAD), px(2), self.width() - 2 * px(PAD) - key_width(card.key) - px(2), px(TITLE))
        style = Type.CARD if width_of(card.label, Type.CARD) <= title.width() else Type.KEY
        write(painter, title, card.label, style, table.muted if face.barred else table.text)
        key_cap(painter, self.width() - px(PAD), title.center().y(), card.key)

    def _paint_row(self, painter: QPainter) -> None:
        face, card = self.face, self.face.card
        edge = face.tint if self.highlighted else None
        stamp(
            painter,
            self.rect(),
            ("row", card.label, card.key, bool(face.barred), edge),
            self._paint_blank_row,
        )
        if face.barred:
            return
        area = self.rect().adjusted(px(PAD - 3), 0, -key_width(card.key) - px(PAD), 0)
        figures = "".join(run.text for run in face.headline).replace(" dice", "").replace(" die", "")
        chance = f"{face.odds.chance:.0%}" if face.odds else ""
        figures = f"{figures.replace(' vs ', 'v')} {chance}" if chance else figures
        fits = width_of(card.label, Type.SMALL) + width_of(figures, Type.TINY) <= area.width()
        write(painter, area, figures if fits else chance, Type.TINY, colours().muted, RIGHT)

    def _paint_blank_row(self, painter: QPainter) -> None:
        if self.highlighted:
            box(painter, self.rect(), 5, edge=self.face.tint, weight=2)
        if not self.face.barred:
            area = self.rect().adjusted(px(PAD - 3), 0, -px(24), 0)
            write(painter, area, self.face.card.label, Type.SMALL, colours().text)
            key_cap(painter, self.width() - px(PAD - 3), self.height() // 2, self.face.card.key)


def _prose(painter: QPainter, area: QRect, runs: Runs, style: Type) -> None:
    typeset(runs, style, area.width(), area.height()).draw(painter, area.left(), area.top())


def _odds_words(odds: MoveOdds, damage: str = "dmg") -> str:
    return odds.label if odds.damage is None else f"{odds.label} · {odds.damage:.1f} {damage}"


def told(odds: MoveOdds | None) -> str:
    return f"{odds.chance:.0%} {_odds_words(odds, 'damage to expect')}" if odds else ""


@lru_cache(maxsize=1024)
def _unbroken_terms(working: str) -> str:
    """A line may break before a sign, but not after one or before a number."""
    return re.sub(r"(?<=[+−]) | (?=\d)", "\N{NO-BREAK SPACE}", working)


def paint_frame(painter: QPainter, rect: QRect, barred: bool, highlight: str | None = None) -> None:
    table = colours()
    edge = highlight or (table.outline if barred else table.line)
    box(painter, rect, 8, None if barred else table.card, edge, weight=2 if highlight else 1, dashed=barred)

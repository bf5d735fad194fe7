"""Measures and paints the log's rows."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyledItemDelegate, QStyleOptionViewItem

from tracker.duel.lines import DiceRow, Heading, Sentence, Tone
from tracker.duel.text import Name, capital
from tracker.exporters.text import working
from ui.models.log_model import Index, LogModel, LogRow
from ui.theme.look import Type, colours, edition, px
from ui.widgets.dice import draw_dice
from ui.widgets.drawing import RIGHT, box, fill, width_of, write
from ui.widgets.prose import Paragraph, Run, runs_of, typeset

ROW = 26
DIE = 24
PAD = 6


class LogRows(QStyledItemDelegate):
    def __init__(self, model: LogModel, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._model, self._view = model, view
        self.tints: Sequence[str] = ()
        self.focused = False

    def height_of(self, row: LogRow, width: int) -> int:
        measured_for = (width, row.opened, edition())
        if row.measured_for != measured_for:
            row.measured_for, row.height = measured_for, self._measure(row, width - 2 * px(PAD))
        return row.height

    def _measure(self, row: LogRow, width: int) -> int:
        line = row.line
        if isinstance(line, Heading):
            return px(ROW)
        if isinstance(line, Sentence):
            return max(px(ROW - 3), self._sentence(line, width).height + px(6))
        return self._dice_height(line, width) + (
            self._working(line, width).height + px(6) if row.opened else 0
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._model.rows[index.row()]
        rect = option.rect
        area = rect.adjusted(px(PAD), 0, -px(PAD), 0)
        focused = self.focused and index == self._view.currentIndex()
        if row.opened or focused:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box(
                painter,
                rect,
                6,
                colours().card if row.opened else None,
                colours().text if focused else None,
            )
        if isinstance(row.line, Heading):
            write(painter, area.adjusted(0, px(4), 0, 0), row.line.heading, Type.SECTION, colours().muted)
            fill(painter, area.left(), area.bottom() - 1, area.width(), 1, colours().line)
        elif isinstance(row.line, Sentence):
            sentence = self._sentence(row.line, area.width())
            sentence.draw(painter, area.left(), area.top() + (area.height() - sentence.height) // 2)
        else:
            self._paint_dice(painter, area, row.line)
            if row.opened:
                top = area.top() + self._dice_height(row.line, area.width()) + px(1)
                self._working(row.line, area.width()).draw(painter, area.left() + px(12), top)

    def _paint_dice(self, painter: QPainter, area: QRect, line: DiceRow) -> None:
        label_width, score_width, per_row = self._columns(line, area.width())
        label = self._label(line, label_width)
        label.draw(painter, area.left(), area.top() + max(px(2), (px(ROW) - label.height) // 2))
        left = area.left() + label_width
        in_reading_order = sorted(zip(line.faces, line.score.marks, strict=False), reverse=True)
        pitch, step, top = px(DIE + 1), px(ROW), area.top() + px(1)
        places = [
            (left + n % per_row * pitch, top + n // per_row * step) for n in range(len(in_reading_order))
        ]
        draw_dice(painter, places, in_reading_order, px(DIE), line.sides, self.tints[line.who])
        first_row = QRect(left, area.top(), area.width() - label_width, px(ROW))
        if not line.faces:
            write(painter, first_row.adjusted(0, 0, -score_width, 0), line.note, Type.SMALL, colours().muted)
        ink = colours().text if line.score.value else colours().muted
        write(painter, first_row, line.score.label, Type.STRONG, ink, RIGHT)

    def _columns(self, line: DiceRow, width: int) -> tuple[int, int, int]:
        """The widths of the label and the score, and how many dice fit between them."""
        score = max(px(84), width_of(line.score.label, Type.STRONG) + px(4))
        label = min(px(264), max(px(200), width * 38 // 100), width - score - px(DIE + 1) * 3)
        return label, score, max(1, (width - label - score) // px(DIE + 1))

    def _dice_height(self, line: DiceRow, width: int) -> int:
        label_width, _, per_row = self._columns(line, width)
        rows = max(1, -(-len(line.faces) // per_row))
        return max(rows * px(ROW), self._label(line, label_width).height + px(4))

    def _label(self, line: DiceRow, width: int) -> Paragraph:
        runs = runs_of((Name(line.who), f" {line.action} "), self._model.names, self.tints)
        against = Run(line.against.replace(" ", "\N{NO-BREAK SPACE}"), colours().muted)
        return typeset((*runs, against), Type.BODY, width - px(6))

    def _sentence(self, line: Sentence, width: int) -> Paragraph:
        runs = runs_of(line.text, self._model.names, self.tints)
        if line.tone in (Tone.NARRATION, Tone.ASIDE):
            runs = tuple(replace(run, italic=True) for run in runs)
        if aside := "private" if line.tone is Tone.ASIDE else line.why:
            runs += (Run(f"  ({aside})", colours().muted),)
        return typeset(runs, Type.BODY, width)

    def _working(self, line: DiceRow, width: int) -> Paragraph:
        note = f"{capital(line.note)}. " if line.note else ""
        text = "\n".join([*working(line), f"{note}Right-click to correct it."])
        return typeset((Run(text, colours().muted),), Type.SMALL, width - px(12))

"""The table that a roll is looked up in, with the rows that it can reach and the row that came up."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from tracker.duel.scene import ResultTable, TableRow
from ui.theme.look import Type, colours, px
from ui.widgets.drawing import RIGHT, box, width_of, write
from ui.widgets.painted import Painted
from ui.widgets.prose import Run, typeset


def came_up(table: ResultTable, row: TableRow) -> bool:
    return table.came_up is not None and row.holds(table.came_up)


def _within_reach(table: ResultTable, room: int) -> tuple[TableRow, ...]:
    """Of a table that is too long to show, the rows that this roll can reach."""
    return table.rows if len(table.rows) <= room else tuple(row for row in table.rows if row.reachable)


class ResultTableView(Painted[ResultTable]):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.MinimumExpanding)

    def describe(self, value: ResultTable) -> str:
        rows = (
            f"{row.span}: {row.text}{' (came up)' * came_up(value, row)}"
            for row in value.rows
            if row.reachable
        )
        return f"{value.title}. {'; '.join(rows)}"

    def sizeHint(self) -> QSize:
        return QSize(px(330), px(32 + 15 * min(8, len(self.value.rows) if self.value else 0)))

    def draw(self, painter: QPainter, value: ResultTable) -> None:
        table = colours()
        box(painter, self.rect(), 10, table.panel, table.line)
        area = self.rect().adjusted(px(8), px(6), -px(8), -px(6))
        write(
            painter,
            QRect(area.left() + px(4), area.top(), area.width(), px(18)),
            value.title,
            Type.SECTION,
            table.muted,
        )
        rows = _within_reach(value, (area.height() - px(20)) // px(14))
        height = min(px(28), (area.height() - px(20)) // max(1, len(rows)))
        span_width = max((width_of(row.span, Type.KEY) for row in value.rows), default=0) + px(6)
        for index, row in enumerate(rows):
            place, lit = (
                QRect(area.left(), area.top() + px(20) + index * height, area.width(), height),
                came_up(value, row),
            )
            if lit or row.reachable:
                box(painter, place.adjusted(0, 1, 0, 0), 4, table.accent if lit else table.card)
            ink = table.ink if lit else table.text if row.reachable else table.muted
            write(
                painter, QRect(place.left(), place.top(), span_width, height), row.span, Type.KEY, ink, RIGHT
            )
            runs = (Run(row.text, ink, italic=not row.reachable),)
            text = typeset(runs, Type.TINY, place.width() - span_width - px(10), height)
            text.draw(
                painter, place.left() + span_width + px(8), place.top() + (height - text.height + 1) // 2
            )

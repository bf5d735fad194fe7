"""The strip that shows how far the round has come."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter

from ui.theme.look import Type, colours, px
from ui.widgets.drawing import draw_box, write
from ui.widgets.painted import Painted
from ui.widgets.stamps import stamp


class Stages(Painted[tuple[tuple[str, ...], int | None]]):
    def describe(self, value: tuple[tuple[str, ...], int | None]) -> str:
        stages, current = value
        return "Stage" if current is None else f"Stage: {stages[current]}"

    def sizeHint(self) -> QSize:
        return QSize(px(100), px(23))

    def draw(self, painter: QPainter, value: tuple[tuple[str, ...], int | None]) -> None:
        stages, current = value
        pitch = (self.width() + px(6)) // max(1, len(stages))
        for index, stage in enumerate(stages):
            now, past = index == current, current is not None and index < current
            stamp(painter, QRect(index * pitch, 0, pitch - px(6), px(23)), _stage, stage, now, past)


def _stage(painter: QPainter, width: int, height: int, stage: str, now: bool, past: bool) -> None:
    table = colours()
    bar = table.text if now else table.outline if past else table.line
    draw_box(painter, width, px(4 if now else 2), 1, bar, None, 1, False)
    label = QRect(0, px(5), width, px(18))
    write(painter, label, stage, Type.KEY if now else Type.TINY, table.text if now else table.muted)

"""Measures and paints the log's rows."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from tracker.duel.lines import DiceRow, Heading, Sentence, Tone
from tracker.duel.text import Name, capital
from tracker.exporters.text import working
from ui.models.log_model import LogRow
from ui.theme import look
from ui.theme.look import Type, colours, px
from ui.widgets.dice import die
from ui.widgets.drawing import RIGHT, box, fill, width_of, write
from ui.widgets.prose import Paragraph, Run, runs_of, typeset
from ui.widgets.stamps import stamped

ROW = 26
DIE = 24
PAD = 6


class Setting(Struct, frozen=True):
    """All that a row's layout depends on, besides the row."""

    names: tuple[str, ...]
    tints: tuple[str, ...]
    width: int


class Laid(Struct, frozen=True):
    height: int
    paint: Callable[[QPainter, int], None]
    """It takes the row's top."""


def lay_out(row: LogRow, setting: Setting) -> Laid:
    return _lay_out(row, row.opened, setting)


def paint_frame(painter: QPainter, rect: QRect, *, opened: bool, focused: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    box(painter, rect, 6, colours().card if opened else None, colours().text if focused else None)


@lru_cache(maxsize=256)
def _lay_out(row: LogRow, opened: bool, setting: Setting) -> Laid:
    line, width = row.line, setting.width - 2 * px(PAD)
    if isinstance(line, Heading):
        return _heading(line, width)
    if isinstance(line, Sentence):
        return _sentence(line, width, setting)
    dice = _dice(line, width, setting)
    return _with_working(dice, line, width) if opened else dice


def _heading(line: Heading, width: int) -> Laid:
    def paint(painter: QPainter, top: int) -> None:
        area = QRect(px(PAD), top + px(4), width, px(ROW) - px(4))
        write(painter, area, line.heading, Type.SECTION, colours().muted)
        fill(painter, px(PAD), top + px(ROW) - 2, width, 1, colours().line)

    return Laid(px(ROW), paint)


def _sentence(line: Sentence, width: int, setting: Setting) -> Laid:
    runs = runs_of(line.text, setting.names, setting.tints)
    if line.tone in (Tone.NARRATION, Tone.ASIDE):
        runs = tuple(replace(run, italic=True) for run in runs)
    if aside := "private" if line.tone is Tone.ASIDE else line.why:
        runs += (Run(f"  ({aside})", colours().muted),)
    words = typeset(runs, Type.BODY, width)
    height = max(px(ROW - 3), words.height + px(6))
    return Laid(height, lambda painter, top: words.draw(painter, px(PAD), top + (height - words.height) // 2))


def _dice(line: DiceRow, width: int, setting: Setting) -> Laid:
    pitch, score, tint = px(DIE + 1), line.score, setting.tints[line.who]
    score_width = max(px(84), width_of(score.label, Type.STRONG) + px(4))
    label_width = min(px(264), max(px(200), width * 38 // 100), width - score_width - pitch * 3)
    per_row = max(1, (width - label_width - score_width) // pitch)
    label, left = _label(line.who, line.action, line.against, label_width, setting), px(PAD) + label_width
    in_reading_order = sorted(zip(line.faces, score.marks, strict=False), reverse=True)

    def paint(painter: QPainter, top: int) -> None:
        step, ratio = px(ROW), painter.device().devicePixelRatioF()
        label.draw(painter, px(PAD), top + max(px(2), (step - label.height) // 2))
        result = stamped(_score, (score.label, bool(score.value)), score_width, step, ratio)
        painter.drawPixmap(px(PAD) + width - score_width, top, result)
        if not line.faces:
            area = QRect(left, top, width - label_width - score_width, step)
            write(painter, area, line.note, Type.SMALL, colours().muted)
        for place, (face, mark) in enumerate(in_reading_order):
            down, across = divmod(place, per_row)
            pixmap = die(px(DIE), ratio, line.sides, face, mark, tint)
            painter.drawPixmap(left + across * pitch, top + px(1) + down * step, pixmap)

    return Laid(max(max(1, -(-len(line.faces) // per_row)) * px(ROW), label.height + px(4)), paint)


def _score(painter: QPainter, width: int, height: int, label: str, counts: bool) -> None:
    ink = colours().text if counts else colours().muted
    write(painter, QRect(0, 0, width, height), label, Type.STRONG, ink, RIGHT)


@lru_cache(maxsize=256)
def _label(who: int, action: str, against: str, width: int, setting: Setting) -> Paragraph:
    runs = runs_of((Name(who), f" {action} "), setting.names, setting.tints)
    target = Run(against.replace(" ", "\N{NO-BREAK SPACE}"), colours().muted)
    return typeset((*runs, target), Type.BODY, width - px(6))


def _with_working(dice: Laid, line: DiceRow, width: int) -> Laid:
    note = f"{capital(line.note)}. " if line.note else ""
    text = "\n".join([*working(line), f"{note}Right-click to correct it."])
    sums = typeset((Run(text, colours().muted),), Type.SMALL, width - px(12))

    def paint(painter: QPainter, top: int) -> None:
        dice.paint(painter, top)
        sums.draw(painter, px(PAD) + px(12), top + dice.height + px(1))

    return Laid(dice.height + sums.height + px(6), paint)


def forget_rows() -> None:
    """A row holds on to the whole of its duel."""
    _lay_out.cache_clear()
    _label.cache_clear()


look.on_change(forget_rows)

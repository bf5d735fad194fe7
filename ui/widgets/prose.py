"""Sentences in mixed colours and weights. They are laid out from runs, so no text is ever read as markup."""

from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import QSizePolicy, QWidget

from tracker.duel.text import Name, Text, spell
from ui.theme.look import Type, colours, font_for, px

LONGEST_SHOWN_NAME = 22


class Run(Struct, frozen=True, gc=False):
    text: str
    colour: str
    strong: bool = False
    italic: bool = False


Runs = tuple[Run, ...]


def runs_of(text: Text, names: Sequence[str] = (), tints: Sequence[str] = (), colour: str = "") -> Runs:
    """Names are shortened, and take their fighters' colours."""
    ink = colour or colours().text
    return tuple(
        [
            Run(shorten(names[span.who]), tints[span.who], True)
            if isinstance(span, Name)
            else Run(spell(span, names), ink, not isinstance(span, str))
            for span in text
        ]
    )


def shorten(text: str, longest: int = LONGEST_SHOWN_NAME) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1].rstrip()}…"


class Paragraph:
    def __init__(self, runs: Runs, font: QFont, width: int) -> None:
        self.is_cut = False
        # To a text layout, only U+2028 breaks a line.
        self._layout = QTextLayout("".join(run.text for run in runs).replace("\n", "\u2028"), font)
        self._layout.setTextOption(_wrapping())
        # Formats cost as much as the rest of the layout, and one plain run needs only a pen.
        plain = len(runs) == 1 and not (runs[0].strong or runs[0].italic)
        self._ink = QColor(runs[0].colour) if plain else None
        if not plain:
            self._layout.setFormats(_formats(runs))
        self._layout.setCacheEnabled(True)
        self._layout.beginLayout()
        height = natural = 0.0
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, height))
            height, natural = height + line.height(), max(natural, line.naturalTextWidth())
        self._layout.endLayout()
        self.width, self.height, self.lines = round(natural) + 1, round(height), self._layout.lineCount()

    def draw(self, painter: QPainter, x: int, y: int) -> None:
        if self._ink:
            painter.setPen(self._ink)
        self._layout.draw(painter, QPointF(x, y))


def typeset(runs: Runs, style: Type, width: int, height: int | None = None) -> Paragraph:
    """Wrap to a width. Given a height too, the type shrinks a little to fit, and then the end is cut."""
    return _typeset(runs, style, px(style.size), max(width, px(20)), height)


@lru_cache(maxsize=1024)
def _typeset(runs: Runs, style: Type, size: int, width: int, height: int | None) -> Paragraph:
    text, whole = "".join([run.text for run in runs]), runs
    paragraph = Paragraph(runs, font_for(text, style, size), width)
    smallest = max(min(size, px(10)), size * 2 // 3)
    while height is not None and paragraph.height > height and paragraph.width > 1:
        if size > smallest:
            size -= 1
        elif paragraph.lines > 1:
            runs = _cut(runs)
        else:
            break
        paragraph = Paragraph(runs, font_for(text, style, size), width)
    paragraph.is_cut = runs is not whole
    return paragraph


def _cut(runs: Runs) -> Runs:
    *kept, last = runs
    text = last.text.removesuffix("…")
    if not text and kept:
        return _cut(tuple(kept))
    return (*kept, replace(last, text=f"{text[: len(text) * 9 // 10].rstrip()}…"))


@cache
def _wrapping() -> QTextOption:
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option


@cache
def _format(colour: str, strong: bool, italic: bool) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(QColor(colour))
    if strong:
        style.setFontWeight(QFont.Weight.DemiBold)
    if italic:
        style.setFontItalic(True)
    return style


def _formats(runs: Runs) -> list[QTextLayout.FormatRange]:
    formats, start = [], 0
    for run in runs:
        style = _format(run.colour, run.strong, run.italic)
        span = QTextLayout.FormatRange()
        # Qt counts in UTF-16 units.
        span.start, span.length, span.format = start, len(run.text.encode("utf-16-le", "replace")) // 2, style
        formats.append(span)
        start += span.length
    return formats


class ProseLabel(QWidget):
    """Shows runs in a fixed height, so that new words never move what is around them."""

    def __init__(
        self, style: Type, height: int, align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft
    ) -> None:
        super().__init__()
        self._style, self._height = style, height
        self._indent = {Qt.AlignmentFlag.AlignRight: 1, Qt.AlignmentFlag.AlignHCenter: 0.5}.get(align, 0)
        self._runs: Runs = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def text(self) -> str:
        return "".join(run.text for run in self._runs)

    def show_runs(self, runs: Runs) -> None:
        if runs != self._runs:
            self._runs = runs
            self.setAccessibleName(self.text())
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(40), px(self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width(), self.height()
        paragraph = typeset(self._runs, self._style, width, height)
        left = round((width - paragraph.width) * self._indent)
        with QPainter(self) as painter:
            paragraph.draw(painter, left, (height - paragraph.height) // 2)

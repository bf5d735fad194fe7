"""The painted parts of a fighter's panel."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip

from tracker.duel.scene import Accent, Chip, Points, Trait
from ui.theme.look import Type, colours, px
from ui.widgets.drawing import CENTRE, RIGHT, box, draw_box, width_of, write
from ui.widgets.painted import Painted
from ui.widgets.plain import tip
from ui.widgets.stamps import stamp

LEAST_WIDTH = 160
TITLE = 22


class Conditions(NamedTuple):
    chips: tuple[Chip, ...]
    tint: str
    asked: bool


class Chips(Painted[Conditions]):
    def describe(self, value: Conditions) -> str:
        return f"Conditions: {', '.join(chip.label for chip in value.chips) or 'none'}"

    def _places(self) -> list[tuple[Chip, QRect]]:
        places, x, y = [], 0, 0
        for chip in self.value.chips if self.value else ():
            width = min(self.width(), width_of(chip.label, Type.KEY) + px(16))
            if x + width > self.width():
                x, y = 0, y + px(24)
            places.append((chip, QRect(x, y, width, px(20))))
            x += width + px(4)
        return places

    def sizeHint(self) -> QSize:
        # Two rows are always kept, so that the health boxes stay where the hand expects them.
        return QSize(px(LEAST_WIDTH), max([px(44), *(place.bottom() + 1 for _, place in self._places())]))

    def draw(self, painter: QPainter, value: Conditions) -> None:
        for chip, place in self._places():
            lit = value.asked and chip.accent is Accent.ROLE
            stamp(painter, place, _chip, chip.label, chip.accent is Accent.HARM, value.tint if lit else None)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            hint = next((chip.hint for chip, place in self._places() if place.contains(event.pos())), "")
            QToolTip.showText(event.globalPos(), tip(hint), self)
            return True
        return super().event(event)


def _chip(painter: QPainter, width: int, height: int, label: str, harm: bool, tint: str | None) -> None:
    table, rect = colours(), QRect(0, 0, width, height)
    draw_box(painter, width, height, 10, tint or table.card, table.harm if harm else None, 1, False)
    write(painter, rect, label, Type.KEY, table.ink if tint else table.harm if harm else table.text, CENTRE)


class Pips(Painted[tuple[Points, str]]):
    def describe(self, value: tuple[Points, str]) -> str:
        return f"{value[0].title}: {value[0].left} of {value[0].most}"

    def sizeHint(self) -> QSize:
        return QSize(px(LEAST_WIDTH), px(TITLE + 16))

    def draw(self, painter: QPainter, value: tuple[Points, str]) -> None:
        stamp(painter, self.rect(), _pips, *value)


def _pips(painter: QPainter, width: int, height: int, points: Points, tint: str) -> None:
    title = QRect(0, 0, width, px(TITLE))
    write(painter, title, points.title, Type.SECTION, colours().muted)
    write(painter, title, f"{points.left} of {points.most}", Type.TINY, colours().muted, RIGHT)
    pitch = min(px(17), width // max(1, points.most))
    for index in range(points.most):
        box(
            painter,
            QRect(index * pitch, px(TITLE), px(12), px(12)),
            6,
            tint if index < points.left else None,
            tint,
        )


class TraitList(NamedTuple):
    traits: tuple[Trait, ...]
    lit: frozenset[str]
    tint: str


def _columns(traits: tuple[Trait, ...]) -> int:
    return 2 if len(traits) > 5 else 1


class Traits(Painted[TraitList]):
    clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def describe(self, value: TraitList) -> str:
        told = (
            f"{each.label} {each.value}{' (in use)' * (each.field in value.lit)}" for each in value.traits
        )
        return f"Traits: {', '.join(told)}"

    def sizeHint(self) -> QSize:
        traits = self.value.traits if self.value else ()
        rows = -(-len(traits) // _columns(traits))
        return QSize(px(LEAST_WIDTH), px(TITLE) + rows * px(23) if rows else 0)

    def draw(self, painter: QPainter, value: TraitList) -> None:
        stamp(painter, self.rect(), _unlit_traits, value.traits)
        for trait, place in _trait_places(value.traits, self.width()):
            if trait.field in value.lit:
                stamp(painter, place, _lit_trait, trait, value.tint)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for trait, place in _trait_places(self.value.traits if self.value else (), self.width()):
            if place.contains(event.position().toPoint()):
                self.clicked.emit(trait.field)


def _trait_places(traits: tuple[Trait, ...], width: int) -> list[tuple[Trait, QRect]]:
    columns = _columns(traits)
    pitch = (width + px(2)) // columns
    return [
        (trait, QRect(index % columns * pitch, px(TITLE) + index // columns * px(23), pitch - px(2), px(21)))
        for index, trait in enumerate(traits)
    ]


def _unlit_traits(painter: QPainter, width: int, height: int, traits: tuple[Trait, ...]) -> None:
    write(painter, QRect(0, 0, width, px(TITLE)), "Traits" * bool(traits), Type.SECTION, colours().muted)
    for trait, place in _trait_places(traits, width):
        _write_trait(painter, place, trait, colours().muted)


def _lit_trait(painter: QPainter, width: int, height: int, trait: Trait, tint: str) -> None:
    box(painter, QRect(0, 0, width, height), 5, colours().card, tint)
    _write_trait(painter, QRect(0, 0, width, height), trait, tint)


def _write_trait(painter: QPainter, place: QRect, trait: Trait, ink: str) -> None:
    inner = place.adjusted(px(5), 0, -px(5), 0)
    write(painter, inner.adjusted(0, 0, -px(14), 0), trait.label, Type.SMALL, ink)
    write(painter, inner, str(trait.value), Type.STRONG, colours().text, RIGHT)

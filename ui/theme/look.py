"""The look in force. Like Qt's own palette, there is one for the whole application."""

import re
from collections.abc import Callable
from enum import Enum
from functools import cache

from msgspec import Struct
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

import resources
from ui.theme.colours import THEMES, Colours
from ui.theme.style_sheet import style_sheet

DESIGN_WIDTH, DESIGN_HEIGHT = 1280, 700
LEAST_WIDTH, LEAST_HEIGHT = 1024, 560
LARGEST_UNKERNED = 14
_BEYOND_LATIN = re.compile("[^\\n -~\\xa0-\\xac\\xae-\\xff\\u2013-\\u2026\\u21e7\\u2212]")


class Type(Enum):
    """Each style of text: family, size at the design scale, weight, and whether it is spaced capitals."""

    BANNER = ("Cinzel", 34, 700, False)
    NAME = ("Cinzel", 21, 700, False)
    TITLE = ("Cinzel", 17, 700, False)
    QUESTION = ("Inter", 22, 400, False)
    ENTRY = ("Inter", 17, 400, False)
    CARD = ("Inter", 14, 600, False)
    BODY = ("Inter", 13, 400, False)
    STRONG = ("Inter", 13, 600, False)
    SMALL = ("Inter", 12, 400, False)
    TINY = ("Inter", 11, 400, False)
    KEY = ("Inter", 11, 600, False)
    SECTION = ("Inter", 11, 600, True)

    def __init__(self, family: str, size: int, weight: int, capitals: bool) -> None:
        self.size = size

    # Styles key every cache that painting goes through, and an enum's own hash is slow.
    __hash__ = object.__hash__


class _Look(Struct):
    colours: Colours = THEMES["dark"]
    scale: float = 0.0
    dresses_controls: bool = False


_look = _Look()
_forgetters: list[Callable[[], None]] = []
PANEL = QPalette.ColorRole.Midlight
"""The role that holds the panels' colour. Qt's own controls all but ignore it."""


def colours() -> Colours:
    return _look.colours


def on_change(forget: Callable[[], None]) -> None:
    """For a cache of things that were drawn or measured in the present look."""
    _forgetters.append(forget)


@cache
def px(size: float) -> int:
    """A length from the design, at the present scale."""
    return round(size * _look.scale)


def font(style: Type) -> QFont:
    return sized_font(style, px(style.size))


def font_for(text: str, style: Type, size: int) -> QFont:
    """Shaping is half the cost of laying text out, and all that it gives small Latin letters is kerning."""
    return sized_font(style, size, style.size > LARGEST_UNKERNED or _BEYOND_LATIN.search(text) is not None)


@cache
def sized_font(style: Type, size: int, shaped: bool = True) -> QFont:
    family, _, weight, capitals = style.value
    made = QFont()
    # Cinzel has no Cyrillic or Greek.
    made.setFamilies([family, "Inter"])
    made.setPixelSize(max(1, size))
    made.setWeight(QFont.Weight(weight))
    if not shaped:
        made.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)
    if capitals:
        made.setCapitalization(QFont.Capitalization.AllUppercase)
        made.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 106)
    return made


def scale_for(width: int, height: int, text_size: int) -> float:
    """A large window makes everything larger, in steps. Nothing grows past what the window can hold."""
    room = min(width / DESIGN_WIDTH, height / DESIGN_HEIGHT)
    wanted = max(1.0, int(room * 0.85 * 4) / 4) * text_size / 100
    most = min(width / LEAST_WIDTH, height / LEAST_HEIGHT)
    return min(wanted, max(1.0, int(most * 20) / 20))


@cache
def load_fonts() -> None:
    """A window that is made before this has Qt look for the system's font as well."""
    for path in sorted((resources.FOLDER / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
    QApplication.setFont(sized_font(Type.BODY, Type.BODY.size))


def apply(theme: str, scale: float) -> None:
    load_fonts()
    first = not _look.scale
    if (THEMES[theme], scale) != (_look.colours, _look.scale):
        _look.colours, _look.scale = THEMES[theme], scale
        for forget in (px.cache_clear, *_forgetters):
            forget()
        QApplication.setPalette(_palette(_look.colours))
        QApplication.setFont(font(Type.BODY))
        if _look.dresses_controls:
            _apply_style_sheet()
        elif not first:
            dress_controls()


def dress_controls() -> None:
    """Call it before any of Qt's own controls is shown. A duel's first frame does without."""
    if not _look.dresses_controls:
        _look.dresses_controls = True
        QApplication.setStyle("Fusion")
        QApplication.setPalette(_palette(_look.colours))
        _apply_style_sheet()


def _apply_style_sheet() -> None:
    """This also makes every widget measure and paint itself again."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    app.setStyleSheet(style_sheet(_look.colours, px))


def _palette(table: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(table.card), QColor(table.window))
    for colour, roles in (
        (table.text, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText)),
        (table.window, (role.Base,)),
        (table.panel, (PANEL,)),
        (table.card, (role.AlternateBase, role.ToolTipBase)),
        (table.muted, (role.PlaceholderText,)),
        (table.accent, (role.Highlight, role.Link)),
        (table.ink, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette

"""Dresses Qt's own controls to match the painted ones."""

from collections.abc import Callable

import resources
from ui.theme.colours import Colours

SCROLL_BAR, SHORTEST_HANDLE = 9, 24


def style_sheet(c: Colours, px: Callable[[float], int]) -> str:
    icons = (resources.FOLDER / "icons").as_posix()
    return f"""
        QLabel, QLineEdit, QSpinBox, QComboBox, QCheckBox, QPlainTextEdit, QTextBrowser, QMenu, QListView {{
            font-size: {px(13)}px;
        }}
        QLabel[role="muted"] {{ color: {c.muted}; }}
        QLabel[role="harm"] {{ color: {c.harm}; }}
        QLineEdit, QSpinBox, QComboBox, QPlainTextEdit {{
            background: {c.window}; border: 1px solid {c.outline}; border-radius: {px(5)}px;
            padding: {px(3)}px {px(6)}px; min-height: {px(18)}px;
        }}
        QLineEdit[role="entry"] {{
            font-size: {px(17)}px; padding: {px(5)}px {px(10)}px; min-height: {px(24)}px;
        }}
        QLineEdit:focus, QSpinBox:focus, QComboBox:focus, QPlainTextEdit:focus {{
            border: 1px solid {c.accent}; background: {c.card};
        }}
        QSpinBox:disabled, QCheckBox:disabled {{ color: {c.muted}; border-color: {c.line}; }}
        QSpinBox::up-button, QSpinBox::down-button, QComboBox::drop-down {{
            border: none; width: {px(18)}px;
        }}
        QSpinBox::up-arrow {{ image: url("{icons}/up.svg"); width: {px(10)}px; height: {px(10)}px; }}
        QSpinBox::down-arrow, QComboBox::down-arrow {{
            image: url("{icons}/down.svg"); width: {px(10)}px; height: {px(10)}px;
        }}
        QComboBox {{ combobox-popup: 0; }}
        QComboBox QAbstractItemView {{ background: {c.card}; border: 1px solid {c.outline}; }}
        QCheckBox {{ spacing: {px(7)}px; padding: {px(2)}px; border: 1px solid transparent; outline: none; }}
        QCheckBox:focus {{ border-color: {c.accent}; border-radius: {px(5)}px; }}
        QCheckBox::indicator, QListView::indicator {{
            width: {px(14)}px; height: {px(14)}px; border: 1px solid {c.outline}; border-radius: {px(4)}px;
        }}
        QCheckBox::indicator:checked, QListView::indicator:checked {{
            background: {c.ticked}; image: url("{icons}/tick.svg");
        }}
        QListView, QTextBrowser {{
            background: transparent; border: none;
        }}
        QListView:focus, QTextBrowser:focus {{ border: 1px solid {c.accent}; border-radius: {px(6)}px; }}
        QScrollBar:vertical {{ background: transparent; width: {px(SCROLL_BAR)}px; }}
        QScrollBar:horizontal {{ background: transparent; height: {px(SCROLL_BAR)}px; }}
        QScrollBar::handle {{
            background: {c.outline}; border-radius: {px(2)}px; margin: {px(2)}px;
            min-height: {px(SHORTEST_HANDLE)}px; min-width: {px(4)}px;
        }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
        QMenu {{ background: {c.card}; border: 1px solid {c.outline}; padding: {px(4)}px; }}
        QMenu::item {{ padding: {px(4)}px {px(22)}px {px(4)}px {px(12)}px; border-radius: {px(4)}px; }}
        QMenu::item:selected {{ background: {c.accent}; color: {c.ink}; }}
        QMenu::item:disabled {{ color: {c.outline}; }}
        QMenu::separator {{ height: 1px; background: {c.line}; margin: {px(4)}px; }}
        QToolTip {{ background: {c.card}; color: {c.text}; border: 1px solid {c.outline}; }}
    """

"""The list of keys, and the rules reference."""

from itertools import groupby

from PySide6.QtCore import QTimer
from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QGridLayout, QLayout, QTextBrowser

import resources
from ui.commands import Commands
from ui.theme.look import px
from ui.widgets.layout import Caption, column, row
from ui.widgets.plain import Label
from ui.widgets.sheet import Sheet

_PLAY = (
    ("A card’s key", "Make that move"),
    ("Arrows", "Move the highlight"),
    ("Enter, Space", "Take the card, or roll"),
    ("Digits", "Type the dice that came up"),
    ("=3   =b", "Three successes; a botch"),
    ("-  +   [  ]", "Rule on the waiting roll"),
    ("A panel’s key", "For the fighter who is asked"),
    ("Shift + that key", "For the other fighter"),
    ("Tab", "Reach everything else"),
    ("Esc", "Back to the question"),
)


class KeysSheet(Sheet):
    public = True

    def __init__(self, commands: Commands) -> None:
        super().__init__("Keys")
        keyed = sorted((each for each in commands.all.values() if each.keys), key=lambda each: each.group)
        sections = [("At a question", list(_PLAY))] + [
            (group or "Anywhere", [(each.shown_key, each.label.rstrip("…")) for each in members])
            for group, members in groupby(keyed, key=lambda each: each.group)
        ]
        columns: list[list[QLayout]] = [[], [], []]
        lengths = [0, 0, 0]
        for title, keys in sections:
            shortest = lengths.index(min(lengths))
            columns[shortest].append(_section(title, keys))
            lengths[shortest] += len(keys) + 2
        self.lay_out(row(*(column(*each, None, gap=18) for each in columns), gap=30))


def _section(title: str, keys: list[tuple[str, str]]) -> QLayout:
    grid = QGridLayout()
    grid.setColumnMinimumWidth(0, px(120))
    grid.setColumnStretch(1, 1)
    grid.setVerticalSpacing(4)
    for down, (key, meaning) in enumerate(keys):
        grid.addWidget(Label(key), down, 0)
        grid.addWidget(Label(meaning, "muted"), down, 1)
    return column(Caption(title), grid, gap=4)


class ReferenceSheet(Sheet):
    public = True

    def __init__(self, rules: str, topic: str) -> None:
        super().__init__("Rules reference")
        self.page = QTextBrowser()
        self.page.setAccessibleName("Rules reference")
        self.page.setOpenLinks(False)
        self.page.setMarkdown(resources.rules_reference(rules))
        self.page.document().setDocumentMargin(px(16))
        self._topic = QTextCursor(self.page.document())
        block = self.page.document().firstBlock()
        while block.isValid():
            heading = block.blockFormat().headingLevel()
            if heading and block.text() == topic:
                self._topic = QTextCursor(block)
            if not QTextCursor(block).currentTable():
                spaced = QTextBlockFormat()
                spaced.setTopMargin(px(20 if heading else 3 if block.textList() else 8))
                spaced.setBottomMargin(px(3 if block.textList() else 8))
                QTextCursor(block).mergeBlockFormat(spaced)
            block = block.next()
        self.page.setTextCursor(self._topic)
        self.lay_out(self.page, self.page)
        # The page has no final width until it is shown.
        QTimer.singleShot(0, self, self._scroll_to_topic)

    def _scroll_to_topic(self) -> None:
        top = self.page.document().documentLayout().blockBoundingRect(self._topic.block()).top()
        self.page.verticalScrollBar().setValue(round(top) - px(8))

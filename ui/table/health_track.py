"""The health track. Clicking a box is a ruling on the fighter's damage."""

from PySide6.QtCore import QLine, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from tracker.duel.scene import Box, Fill, Track
from ui.theme.look import Type, colours, px
from ui.widgets.drawing import RIGHT, box, write
from ui.widgets.stamps import painter_on, stamp

TITLE, ROW, SQUARE = 22, 24, 18
GRID_WIDTH = 175


class HealthTrack(QAbstractSlider):
    """It is a slider to Qt, so that a screen reader is told its value."""

    damage_set = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._name, self._track = "", Track("", (), "")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_track(self, name: str, track: Track) -> None:
        if (name, track) == (self._name, self._track):
            return
        self._name = name
        self.setAccessibleName(f"{name}’s {track.title.lower()}")
        resized, self._track = len(track.boxes) != len(self._track.boxes), track
        self.setRange(0, len(track.boxes))
        self.setValue(sum(each.fill is not Fill.EMPTY for each in track.boxes))
        self.setAccessibleDescription(track.summary)
        if resized:
            self.updateGeometry()
        self.update()

    def place_of(self, index: int) -> QRect:
        if self._is_list:
            return QRect(0, px(TITLE) + index * px(ROW), self.width(), px(ROW))
        per_row = 5 if len(self._track.boxes) <= 20 else 10
        pitch = px(GRID_WIDTH) // per_row
        down, across = divmod(index, per_row)
        return QRect(across * pitch, px(TITLE + 2) + down * pitch, pitch, pitch)

    @property
    def _is_list(self) -> bool:
        return any(each.label for each in self._track.boxes)

    def sizeHint(self) -> QSize:
        return QSize(px(GRID_WIDTH), self.place_of(max(0, len(self._track.boxes) - 1)).bottom() + 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Clicking the last box that is marked clears it."""
        for index in range(len(self._track.boxes)):
            if event.button() == Qt.MouseButton.LeftButton and self.place_of(index).contains(
                event.position().toPoint()
            ):
                self.damage_set.emit(index if index + 1 == self.value() else index + 1)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        more, less = (Qt.Key.Key_Down, Qt.Key.Key_Right), (Qt.Key.Key_Up, Qt.Key.Key_Left)
        if event.key() in (*more, *less):
            self.damage_set.emit(self.value() + (1 if event.key() in more else -1))
            # Any other step hands the keyboard back to the question.
            self.setFocus()
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painter_on(self) as painter:
            self._draw(painter)
            if self.hasFocus():
                box(painter, self.rect(), 4, edge=colours().text)

    def _draw(self, painter: QPainter) -> None:
        table, track, title = colours(), self._track, QRect(0, 0, self.width(), px(TITLE))
        write(painter, title, track.title, Type.SECTION, table.muted)
        if self._is_list:
            for index, each in enumerate(track.boxes):
                stamp(painter, self.place_of(index), _row, each, index + 1 == self.value())
            return
        write(painter, title, track.summary, Type.STRONG, table.text, RIGHT)
        for index, each in enumerate(track.boxes):
            stamp(painter, self.place_of(index).adjusted(0, 0, -px(4), -px(4)), _square, each.fill)


def _row(painter: QPainter, width: int, height: int, each: Box, last_marked: bool) -> None:
    table, place = colours(), QRect(0, 0, width, height)
    stamp(painter, QRect(0, px(3), px(SQUARE), px(SQUARE)), _square, each.fill)
    style, ink = (Type.STRONG, table.text) if last_marked else (Type.BODY, table.muted)
    write(painter, place.adjusted(px(SQUARE + 9), 0, -px(30), 0), each.label, style, ink)
    write(painter, place, each.note, style, ink, RIGHT)


def _square(painter: QPainter, width: int, height: int, fill: Fill) -> None:
    """A loss is a filled cross, and a passing one a hollow stroke."""
    table, square, lost = colours(), QRect(0, 0, width, height), fill is Fill.LOST
    box(
        painter,
        square,
        4,
        table.harm if lost else None,
        table.outline if fill is Fill.EMPTY else table.harm,
    )
    if fill is not Fill.EMPTY:
        inset = square.width() // 3
        mark = square.adjusted(inset, inset, 1 - inset, 1 - inset)
        painter.setPen(QPen(QColor(table.ink if lost else table.harm), px(2), c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(QLine(mark.bottomLeft(), mark.topRight()))
        if lost:
            painter.drawLine(QLine(mark.topLeft(), mark.bottomRight()))

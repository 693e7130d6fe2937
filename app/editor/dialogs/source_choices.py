"""What the import dialog asks about the file: which of its lines is the lap, and which columns hold it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QComboBox, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from app.art.pictures import picture
from app.art.shapes import around, polygon, stroke
from app.editor.panels.fields import field
from app.widgets.basic import column, label, plain_tip
from app.widgets.theme import GAP, TIGHT, theme
from core.track.importers.lines import Columns, size_of
from core.track.importers.source import Source

_PICTURE = QSize(132, 64)
_MOST_POINTS = 400  # of a line in a small picture


class LineStrip(QWidget):
    """A small picture of each line that could be the lap. It is hidden unless there are several."""

    def __init__(self, choose: Callable[[int], object]) -> None:
        super().__init__()
        self._sources: Sequence[Source] = ()
        self.caption = label(look="muted")
        self.list = QListWidget()
        self.list.setAccessibleName("Lines in the file")
        self.list.setViewMode(QListWidget.ViewMode.IconMode)
        self.list.setMovement(QListWidget.Movement.Static)
        self.list.setWrapping(False)
        self.list.setIconSize(_PICTURE)
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self._tile = _PICTURE + QSize(4 * GAP, self.fontMetrics().height() + 2 * GAP)
        self.list.setFixedHeight(self._tile.height() + 2 * GAP)
        self.list.currentRowChanged.connect(lambda row: choose(row + 1))
        self.setLayout(column(self.caption, self.list, gap=TIGHT))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.hide()

    def show_lines(self, sources: Sequence[Source], line: int) -> None:
        """`line` is the one that is taken, counted from 1."""
        with QSignalBlocker(self.list):
            if sources is not self._sources:
                self._sources = sources
                self.list.clear()
                for number, source in enumerate(sources, 1):
                    icon = QIcon(pixmap := _picture(source, sources))
                    icon.addPixmap(pixmap, QIcon.Mode.Selected)
                    item = QListWidgetItem(icon, f"Line {number}: {source.label}", self.list)
                    item.setToolTip(plain_tip(source.label))
                    item.setSizeHint(self._tile)
            self.list.setCurrentRow(line - 1)
        self.caption.setText(f"The file has {len(sources)} lines that could be the lap. Click another to take it.")
        self.setVisible(len(sources) > 1)


def _picture(source: Source, sources: Sequence[Source]) -> QPixmap:
    """The line in bold, and faintly the others that lie by it."""

    def few(each: Source) -> list[list[float]]:
        return list(each.points[:: 1 + len(each.points) // _MOST_POINTS, :2].tolist())

    world = around(few(source), size_of(source.points) / 14)

    def paint(painter: QPainter, area: QRectF) -> None:
        pixel = area.width() / _PICTURE.width()
        for each in (*sources[:8], source):
            color, width = (theme().focus, 2.4) if each is source else (theme().faint, 1.0)
            stroke(painter, color, width * pixel)
            painter.drawPolygon(polygon(few(each)))

    return picture(_PICTURE, world, paint)


class ColumnPicker(QWidget):
    """The two columns of a table that hold the position. It is hidden for other files."""

    def __init__(self, choose: Callable[[tuple[str, str]], object]) -> None:
        super().__init__()
        self._choose = choose
        self.boxes = QComboBox(), QComboBox()
        for box, name in zip(self.boxes, ("x or longitude", "y or latitude"), strict=True):
            box.setAccessibleName(f"Column of {name}")
            box.setToolTip(f"The column that holds {name}")
            box.setPlaceholderText(name)
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.activated.connect(self._picked)
        self.setLayout(column(field("Across", self.boxes[0]), field("Up", self.boxes[1])))
        self.hide()

    def show_columns(self, columns: Columns) -> None:
        for box, taken in zip(self.boxes, columns.taken or (None, None), strict=True):
            if not box.count():
                box.addItems(columns.names)
            if taken is not None:
                box.setCurrentIndex(taken)
        self.show()

    def _picked(self) -> None:
        across, up = (box.currentIndex() + 1 for box in self.boxes)
        if across and up:
            self._choose((str(across), str(up)))

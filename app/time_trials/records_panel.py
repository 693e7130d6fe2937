"""One trial's records: a picture of the track with the record's line on it, the medals, and the table of times."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from app.art.shapes import polygon, stroke
from app.shell.track_preview import TrackPreview
from app.time_trials.ghost_board import PALE
from app.time_trials.medal_row import MedalRow, medal_picture
from app.widgets.basic import column, label
from core.time_trials.medals import medal_for
from core.time_trials.records import Records
from core.time_trials.timing import time_text
from core.track.circuit import Circuit

_COLUMNS = ("", "Rounds", "Driver", "Car", "Day")
_MEDAL = 20  # pixels


class RecordsPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.preview = TrackPreview("The track")
        self.medals = MedalRow(" rounds")
        self.warning = label(look="bad", wrap=True)
        self.empty = label("No time yet. Set one, and its ghost will race you on the next run.", "muted", wrap=True)
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setIconSize(QSize(_MEDAL, _MEDAL))
        self.table.setAccessibleName("Records")
        self.table.setHeaderLabels(_COLUMNS)
        self.table.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        header = self.table.header()
        header.setStretchLastSection(False)
        for index, title in enumerate(_COLUMNS):
            modes = QHeaderView.ResizeMode
            header.setSectionResizeMode(index, modes.Stretch if title in ("Driver", "Car") else modes.ResizeToContents)
        layout = column(self.preview, self.medals, self.warning, self.empty, self.table)
        layout.setStretchFactor(self.preview, 3)
        layout.setStretchFactor(self.table, 2)
        self.setLayout(layout)

    def show_records(self, records: Records, circuit: Circuit | None, waiting: str) -> None:
        """`waiting` is said if there are no medal times."""
        self._show_track(records, circuit)
        self.medals.show_medals(records.medals, waiting)
        self.warning.setText(records.warning)
        self.warning.setVisible(bool(records.warning))
        self.empty.setVisible(not records.runs and not records.warning)
        self.table.setVisible(bool(records.runs))
        self.table.clear()
        for place, run in enumerate(records.runs, 1):
            cells = [str(place), time_text(run.time), run.name, run.car, f"{run.day.day} {run.day:%b %Y}"]
            item = QTreeWidgetItem(self.table, cells)
            if medal := medal_for(run.time, records.medals):
                item.setIcon(1, QIcon(medal_picture(medal, _MEDAL)))
                item.setToolTip(1, medal.capitalize())

    def _show_track(self, records: Records, circuit: Circuit | None) -> None:
        line = [pose.at for run in records.runs[:1] for move in run.ghost for pose in move.poses]

        def paint_line(painter: QPainter, area: QRectF) -> None:
            stroke(painter, PALE, area.width() / 300)
            painter.drawPolyline(polygon(line))

        self.preview.show_track(circuit, paint_line)

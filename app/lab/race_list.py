"""A row for each race, to sort, and to open."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from app.lab.charts import LETTERS
from app.widgets.basic import button, column, frame, label, plain_tip, row
from app.widgets.greying import enable_if
from app.widgets.theme import GAP
from core.burning_rubber.reporting.statistics import INCIDENTS
from core.lab.races import RaceResult

_COLUMNS = {
    "Race": "Its number. With the seed, that settles the whole race.",
    "Rules": "Which set of house rules it had.",
    "Winner": "The first car over the line.",
    "From": "The winner's place on the grid.",
    "Rounds": "How long it lasted.",
    "Out": "Cars that did not finish.",
    **dict(INCIDENTS.values()),
}
_RACE, _RULES, _WINNER = range(3)


class RaceList(QWidget):
    opened = Signal(int, int)  # which experiment, and the race's number
    watched = Signal(int, int)

    def __init__(self, names: Sequence[str], *, paired: bool) -> None:
        super().__init__()
        self._names = names
        self.table = table = QTreeWidget()
        table.setRootIsDecorated(False)
        table.setUniformRowHeights(True)
        table.setAccessibleName("Races")
        table.setHeaderLabels(list(_COLUMNS))
        for index, about in enumerate(_COLUMNS.values()):
            table.headerItem().setToolTip(index, plain_tip(about))
        table.header().setStretchLastSection(False)
        table.header().resizeSections(QHeaderView.ResizeMode.ResizeToContents)
        table.header().setSectionResizeMode(_WINNER, QHeaderView.ResizeMode.Stretch)
        table.setColumnHidden(_RULES, not paired)
        table.setSortingEnabled(True)
        table.sortByColumn(_RACE, Qt.SortOrder.AscendingOrder)
        table.itemActivated.connect(self._open)
        table.itemSelectionChanged.connect(self._offer)
        self.open = button("Open as a saved game", self._open, icon="open", tip="At the flag, with its whole log")
        self.watch = button("Watch from the start", lambda: self.watched.emit(*self._chosen()), icon="play")
        foot = row(label("Click a heading to sort, and find the wildest race.", "muted"), self.watch, self.open)
        foot.setStretch(0, 1)
        self.setLayout(column(frame(column(table, foot, margin=GAP), "card"), margin=GAP))
        self.set_rows([])

    def set_rows(self, rows: Sequence[tuple[int, RaceResult]]) -> None:
        """Shows the rows that are new. Those already shown must not have changed."""
        self.table.addTopLevelItems([self._item(*each) for each in rows[self.table.topLevelItemCount() :]])
        if self.table.sortColumn() == _RACE and not self.table.isColumnHidden(_RULES):
            # Qt sorts stably, so this puts A before B within a race.
            order = self.table.header().sortIndicatorOrder()
            self.table.sortItems(_RULES, Qt.SortOrder.AscendingOrder)
            self.table.sortItems(_RACE, order)
        if not self.table.selectedItems() and (first := self.table.topLevelItem(0)):
            self.table.setCurrentItem(first)
        self._offer()

    def _offer(self) -> None:
        for each in (self.open, self.watch):
            enable_if(each, self.table.selectedItems(), "Choose a race in the list first.")

    def _item(self, index: int, result: RaceResult) -> QTreeWidgetItem:
        standing = result.standing
        item = QTreeWidgetItem()
        seat = standing.winner
        winner = ("Nobody", None) if seat is None else (self._names[result.seating[seat]], seat + 1)
        cells = [result.number, LETTERS[index], *winner, standing.rounds, standing.finished.count(False)]
        for at, cell in enumerate([*cells, *(sum(result.incidents[key]) for key in INCIDENTS)]):
            item.setData(at, Qt.ItemDataRole.DisplayRole, cell)
        return item

    def _chosen(self) -> tuple[int, int]:
        (item,) = self.table.selectedItems()
        return LETTERS.index(item.text(_RULES)), item.data(_RACE, Qt.ItemDataRole.DisplayRole)

    def _open(self) -> None:
        if self.open.isEnabled():
            self.opened.emit(*self._chosen())

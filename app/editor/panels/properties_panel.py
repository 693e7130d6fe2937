"""The properties panel: of the picture while it is being placed, else of the selection, else of the circuit."""

from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from app.editor.canvas import Canvas
from app.editor.panels.circuit_fields import CircuitFields
from app.editor.panels.picture_fields import PictureFields
from app.editor.panels.selection_fields import SelectionFields
from app.editor.tools.picture import PictureTool
from app.widgets.basic import STRETCH, column, label, row, tab_stops, tool_button
from app.widgets.theme import GAP, TIGHT

_REST = 50  # milliseconds


class PropertiesPanel(QWidget):
    def __init__(self, canvas: Canvas, name: QLineEdit, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self.canvas = canvas
        state = canvas.state
        self.circuit = CircuitFields(state, name, commands["stage"])
        self._commands = commands
        self._page: QWidget = self.circuit
        self._pages = column(self.circuit)
        self._measured = False
        self._pointer_rest = QTimer(self, singleShot=True, interval=_REST)
        self._pointer_rest.timeout.connect(self.refresh)
        state.document.settled.connect(self._catch_up)
        self._target = label(look="muted")
        shaping = (tool_button(commands[each]) for each in ("turn-back", "turn", "mirror", "flip", "reverse"))
        self._shaping = QWidget()
        self._shaping.setLayout(row(self._target, STRETCH, *shaping, gap=TIGHT))
        self.setLayout(column(self._pages, self._shaping, STRETCH, gap=TIGHT, margin=GAP + TIGHT))

    @cached_property
    def selection(self) -> SelectionFields:
        return SelectionFields(self.canvas.state, self._commands)

    @cached_property
    def picture(self) -> PictureFields:
        return PictureFields(self.canvas.state, self._commands["trace"])

    def showEvent(self, event: QShowEvent) -> None:
        if not self._measured:
            self._measured = True
            self.setFixedHeight(self.sizeHint().height())  # so that the problems stay under a pointer that clicks them
            self.canvas.state.changed.connect(self._follow)
            self.canvas.tool_changed.connect(self.refresh)
            self.refresh()

    def _follow(self) -> None:
        """While a selection is dragged its figure shows beside the pointer, so the boxes wait for that to rest."""
        state = self.canvas.state
        if state.document.dragging and state.selection:
            self._pointer_rest.start()
        else:
            self.refresh()

    def _catch_up(self) -> None:
        if self._pointer_rest.isActive():
            self._pointer_rest.stop()
            self.refresh()

    def refresh(self) -> None:
        selected = self.canvas.state.selection
        placing = isinstance(self.canvas.tool, PictureTool)
        shown = self.picture if placing else self.selection if selected else self.circuit
        if shown.parentWidget() is None:
            self._add_page(shown)
        shown.refresh()
        if shown is not self._page:
            self._page.hide()
            self._page = shown
            shown.show()
        self._shaping.setVisible(not placing and (len(selected) != 1 or bool(selected.objects)))
        self._target.setText("Selection" if selected else "Whole track")

    def _add_page(self, page: QWidget) -> None:
        """Tab reaches its fields where it reaches the circuit's, and not last of all."""
        before = tab_stops(self.circuit)[-1]
        stops = tab_stops(page)
        self._pages.addWidget(page)
        for first, second in pairwise([before, *stops]):
            self.setTabOrder(first, second)

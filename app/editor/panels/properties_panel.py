"""The properties panel: of the picture while it is being placed, else of the selection, else of the circuit."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QWidget

from app.editor.canvas import Canvas
from app.editor.panels.circuit_fields import CircuitFields
from app.editor.panels.picture_fields import PictureFields
from app.editor.panels.selection_fields import SelectionFields
from app.editor.tools.picture import PictureTool
from app.widgets.basic import STRETCH, column, label, row, tool_button
from app.widgets.theme import GAP, TIGHT


class PropertiesPanel(QWidget):
    def __init__(self, canvas: Canvas, name: QLineEdit, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self.canvas = canvas
        state = canvas.state
        self.circuit = CircuitFields(state, name, commands["stage"])
        self.selection = SelectionFields(state, commands)
        self.picture = PictureFields(state, commands["trace"])
        self._target = label(look="muted")
        shaping = (tool_button(commands[each]) for each in ("turn-back", "turn", "mirror", "flip", "reverse"))
        self._shaping = QWidget()
        self._shaping.setLayout(row(self._target, STRETCH, *shaping, gap=TIGHT))
        pages = self.circuit, self.selection, self.picture
        self.setLayout(column(*pages, self._shaping, STRETCH, gap=TIGHT, margin=GAP + TIGHT))
        for page in pages[1:]:
            page.hide()
        self.setFixedHeight(self.sizeHint().height())  # so that the problems stay under a pointer that clicks them
        state.changed.connect(self.refresh)
        canvas.tool_changed.connect(self.refresh)

    def refresh(self) -> None:
        selected = self.canvas.state.selection
        placing = isinstance(self.canvas.tool, PictureTool)
        shown = self.picture if placing else self.selection if selected else self.circuit
        shown.refresh()
        for page in (self.circuit, self.selection, self.picture):
            if page is not shown:
                page.hide()
        shown.show()
        self._shaping.setVisible(not placing and (len(selected) != 1 or bool(selected.objects)))
        self._target.setText("Selection" if selected else "Whole track")

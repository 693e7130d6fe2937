"""The properties panel: of the picture while it is being placed, else of the selection, else of the circuit."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QWidget

from app.editor.canvas import Canvas
from app.editor.editor_state import EditorState
from app.editor.panels.circuit_fields import CircuitFields
from app.editor.panels.fields import PropertyNumber, field
from app.editor.panels.selection_fields import SelectionFields
from app.editor.tools.aids import PictureTool
from app.widgets.basic import STRETCH, button, column, label, row, tool_button
from app.widgets.theme import GAP, TIGHT
from core.files.nodes import MAX_COORDINATE


class PictureFields(QWidget):
    def __init__(self, state: EditorState, choose: QAction) -> None:
        super().__init__()
        self.state = state
        tip = "How many units wide the picture lies on the map"
        self.across = PropertyNumber(
            "Width", tip, (1, MAX_COORDINATE), lambda width: self._change(width=width), step=10
        )
        tip = "How strongly the picture shows"
        self.opacity = PropertyNumber(
            "Opacity", tip, (10, 100), lambda percent: self._change(opacity=percent / 100), step=10, suffix="%"
        )
        self._remove = button("Remove", lambda: state.set_underlay(None), icon="trash")
        buttons = row(button("Choose…", choose.trigger, icon="open"), self._remove, gap=TIGHT)
        note = label("The picture is not saved with the circuit.", "small", wrap=True)
        rows = field("Width", self.across), field("Opacity", self.opacity)
        self.setLayout(column(label("Picture to trace", "strong"), *rows, buttons, note, gap=TIGHT))

    def refresh(self) -> None:
        for control in (self.across, self.opacity, self._remove):
            control.setEnabled(self.state.underlay is not None)
        if underlay := self.state.underlay:
            self.across.show_value(underlay.width)
            self.opacity.show_value(100 * underlay.opacity)

    def _change(self, *, width: float = 0, opacity: float = 0) -> None:
        if old := self.state.underlay:
            self.state.set_underlay(replace(old, width=width or old.width, opacity=opacity or old.opacity))


class PropertiesPanel(QWidget):
    def __init__(self, canvas: Canvas, name: QLineEdit, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self.canvas = canvas
        state = canvas.state
        self.circuit = CircuitFields(state, name)
        self.selection = SelectionFields(state, [commands["duplicate"], commands["delete"]])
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
        self._shaping.setVisible(not placing and not len(selected) == len(selected.points) == 1)
        self._target.setText("Selection" if selected else "Whole track")

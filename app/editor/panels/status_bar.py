"""The line under the map: what the tool would do, where the pointer is, snapping and zoom."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QSizePolicy

from app.editor.canvas import Canvas
from app.editor.panels.fields import PropertyNumber
from app.widgets.basic import ElidedLabel, label, plain_tip, row, styled, tool_button
from app.widgets.greying import enable_if
from app.widgets.theme import GAP, TIGHT


class StatusBar(QFrame):
    def __init__(self, canvas: Canvas, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self.canvas = canvas
        self.hint = label(wrap=True)
        self.place = ElidedLabel(look="muted")
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hint.setFixedHeight(32)
        self.place.setFixedSize(96, self.place.sizeHint().height())
        self.place.setToolTip(plain_tip("Where the pointer is: x and y, in units"))
        self.step = PropertyNumber("Grid step", "The grid's step, in units", (0.25, 50), self._set_step, step=0.5)
        self.step.show_value(canvas.state.grid_step)
        zooms = (tool_button(commands[name]) for name in ("zoom-out", "fit", "zoom-in"))
        layout = row(self.hint, self.place, tool_button(commands["snap"]), self.step, GAP, *zooms, gap=TIGHT)
        layout.setContentsMargins(GAP + TIGHT, TIGHT, GAP, TIGHT)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        styled(self, "panel")
        canvas.pointed.connect(self._refresh)
        canvas.state.changed.connect(self._refresh)

    def _set_step(self, step: float) -> None:
        self.canvas.state.grid_step = step
        self.canvas.redraw()

    def _refresh(self) -> None:
        pointer = self.canvas.pointer
        self.hint.setText(self.canvas.tool.hint())
        self.place.setText(f"{pointer.snapped.x:.1f}, {pointer.snapped.y:.1f}" if pointer else "")
        enable_if(self.step, self.canvas.state.snapping, "Turn on Snap to the grid first (G).")

"""The properties of the picture to trace."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from app.editor.editor_state import EditorState
from app.editor.panels.fields import PropertyNumber, field
from app.widgets.basic import button, column, label, row
from app.widgets.greying import enable_if
from app.widgets.theme import TIGHT
from core.track.circuit import Picture
from core.track.editing.tracing import with_picture
from core.track.picture_file import PICTURE_WIDTHS


class PictureFields(QWidget):
    def __init__(self, state: EditorState, choose: QAction) -> None:
        super().__init__()
        self.state = state
        tip = "How many units wide the picture lies on the map"
        self.across = PropertyNumber("Width", tip, PICTURE_WIDTHS, self._set_width, step=10)
        tip = "How far the picture is turned, in degrees anticlockwise"
        self.facing = PropertyNumber("Turned by", tip, (-360, 360), self._set_heading, decimals=1, step=15, suffix="°")
        tip = "How strongly the picture shows"
        self.opacity = PropertyNumber("Opacity", tip, (10, 100), self._set_opacity, step=10, suffix="%")
        self._remove = button("Remove", self._remove_picture, icon="trash")
        buttons = row(button("Choose…", choose.trigger, icon="open"), self._remove, gap=TIGHT)
        note = label("It is saved and shared with the track, and shows only in the editor.", "small", wrap=True)
        rows = (field(each.accessibleName(), each) for each in (self.across, self.facing, self.opacity))
        self.setLayout(column(label("Picture to trace", "strong"), *rows, buttons, note, gap=TIGHT))

    def refresh(self) -> None:
        picture = self.state.circuit.picture
        for control in (self.across, self.facing, self.opacity, self._remove):
            enable_if(control, picture is not None, "Choose a picture first.")
        if picture:
            self.across.show_value(picture.width)
            self.facing.show_value(picture.heading)
            self.opacity.show_value(100 * picture.opacity)

    def _change(self, text: str, change: Callable[[Picture], Picture]) -> None:
        if old := self.state.circuit.picture:
            self.state.edit(text, lambda: with_picture(self.state.circuit, change(old)), text)

    def _set_width(self, width: float) -> None:
        self._change("Scale the picture", lambda old: replace(old, width=width))

    def _set_heading(self, heading: float) -> None:
        self._change("Turn the picture", lambda old: replace(old, heading=heading))

    def _set_opacity(self, percent: float) -> None:
        self._change("Fade the picture", lambda old: replace(old, opacity=percent / 100))

    def _remove_picture(self) -> None:
        self.state.edit("Remove the picture", lambda: replace(self.state.circuit, picture=None))

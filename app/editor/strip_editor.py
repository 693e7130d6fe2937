"""The screen for a Drag Race strip: two numbers, and the strip that they make."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider

from app.art.strip import StripArt
from app.editor.panels.fields import PropertyNumber, field
from app.export.drawing import Drawing
from app.floor_kit.poster import track_drawing
from app.shell.documents.document import OpenDocument
from app.shell.documents.editor import Editor
from app.widgets.actions import Command
from app.widgets.basic import STRETCH, column, frame, label, plain_tip, row
from app.widgets.preview import Preview
from app.widgets.theme import GAP, PAD, TIGHT, WIDE
from core.track.real_size import MM_PER_UNIT, floor_size, on_the_floor
from core.track.strip import LANES, LENGTHS, Strip

if TYPE_CHECKING:
    from app.shell.window import Window

SIDE_WIDTH = 300
_SIZES = {
    "length": (LENGTHS, f"Squares from one end to the other: {LENGTHS[0]} to {LENGTHS[1]}"),
    "lanes": (LANES, f"Squares across: {LANES[0]} to {LANES[1]}"),
}


class StripEditor(Editor[Strip]):
    def __init__(self, shell: Window, document: OpenDocument[Strip]) -> None:
        super().__init__(shell, document)
        self.preview = Preview("The strip")
        self.floor = label(look="muted")
        self.name = self.name_field()
        self.floor.setToolTip(plain_tip(f"The room that it needs if a square is a unit of {MM_PER_UNIT} mm"))
        self.numbers: dict[str, PropertyNumber] = {}
        self.sliders: dict[str, QSlider] = {}
        panel = column(label("Strip for Drag Race", "strong"), field("Name", self.name), margin=GAP + TIGHT)
        for key, (limits, tip) in _SIZES.items():
            change = partial(self._resize, key)
            number = self.numbers[key] = PropertyNumber(key.title(), tip, limits, change, decimals=0)
            slider = self.sliders[key] = QSlider(Qt.Orientation.Horizontal)
            slider.setRange(*limits)
            slider.setPageStep(1)
            slider.setMinimumHeight(WIDE)
            slider.setAccessibleName(key.title())
            slider.setToolTip(number.toolTip())
            slider.valueChanged.connect(change)
            slider.sliderReleased.connect(document.end_run)
            panel.addLayout(column(field(key.title(), number), slider))
        about = label("The drivers start at opposite ends, and race for the far one.", "muted", wrap=True)
        panel.addLayout(column(GAP, about, self.floor, STRETCH))
        side = frame(panel, "side")
        side.setFixedWidth(SIDE_WIDTH)
        self.body.addLayout(row(column(self.preview, margin=PAD), side, gap=0))
        self.add_commands([Command("floor-kit", "File", "Print a floor kit…", self._print, ("Ctrl+P",), "print")])
        self.add_tools("floor-kit")
        document.changed.connect(self._show)
        self._show()

    def rule_book(self) -> str:
        return "drag-race"

    def entered(self) -> None:
        self.sliders["length"].setFocus()

    def save(self) -> bool:
        PropertyNumber.finish_typing()
        return super().save()

    def _print(self) -> None:
        PropertyNumber.finish_typing()
        self.shell.navigation.floor_kit(self.document.design)

    def _resize(self, key: str, value: float) -> None:
        strip = self.document.design
        resized = replace(strip, length=round(value)) if key == "length" else replace(strip, lanes=round(value))
        self.document.edit(resized, f"Change the {key}", key)

    def _show(self) -> None:
        strip = self.document.design
        for key, value in (("length", strip.length), ("lanes", strip.lanes)):
            self.numbers[key].show_value(value)
            with QSignalBlocker(self.sliders[key]):
                self.sliders[key].setValue(value)
        art = StripArt(strip)
        self.preview.set_picture(art.bounds.adjusted(-0.5, -0.5, 0.5, 0.5), art.paint)
        self.floor.setText(f"On a real floor: {on_the_floor(*floor_size(strip))}")

    def drawing(self) -> Drawing | None:
        return track_drawing(self.document.design)

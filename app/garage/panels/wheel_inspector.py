"""The size of the selected wheels."""

from PySide6.QtWidgets import QWidget

from app.garage.workshop import Workshop
from app.widgets.basic import STRETCH, column, label, row
from app.widgets.theme import GAP, PAD
from app.widgets.toggle_row import ToggleRow
from core.car.wheels import END_NAMES, TIRES

_HOW = (
    "Drag a wheel along the car or in towards its middle, or use the arrow keys. Wheels are only for looks: "
    "to give big ones room, widen the chassis and cut it away round them."
)


class WheelInspector(QWidget):
    def __init__(self, workshop: Workshop) -> None:
        super().__init__()
        self.workshop = workshop
        ends = {end: (name.capitalize(), f"The {name} wheels") for end, name in enumerate(END_NAMES)}
        self.ends = ToggleRow(ends, workshop.select_axle)
        sizes = {size: (size.capitalize(), f"{tire.length:g} × {tire.width:g} dots") for size, tire in TIRES.items()}
        self.sizes = ToggleRow(sizes, workshop.set_wheel_size)
        heading = row(label("Wheels", "title"), GAP, self.ends, STRETCH)
        layout = column(heading, row(self.sizes, STRETCH), label(_HOW, "muted", wrap=True), STRETCH)
        layout.setContentsMargins(PAD, GAP, PAD, 0)
        self.setLayout(layout)
        workshop.changed.connect(self._show)

    def _show(self) -> None:
        if (end := self.workshop.axle) is not None:
            self.ends.show_value(end)
            self.sizes.show_value(self.workshop.design.axles[end].size)

"""The selected parts' die, colour, range and lettering."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAction, QMouseEvent, QPainter
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSizePolicy, QSlider, QStackedWidget

from app.art.dice import DIE_COLORS, paint_symbol
from app.art.pictures import car_thumbnail
from app.art.shapes import faded, fill, stroke
from app.garage.captions import EFFECTS, capital, range_words
from app.garage.panels.wheel_inspector import WheelInspector
from app.garage.sheet.figures import HITS_TIP
from app.garage.workshop import Workshop
from app.shell.documents.shelf import tidy_name
from app.widgets.basic import STRETCH, ElidedLabel, column, frame, label, plain_tip, row, styled, tool_button
from app.widgets.color_swatches import Swatches
from app.widgets.painted_widget import CENTRE, PaintedWidget, write
from app.widgets.theme import GAP, PAD, TIGHT, theme
from app.widgets.toggle_row import ToggleRow
from core.burning_rubber.analysis.car_sheet import DISTANCES, car_sheet, hits_dealt
from core.burning_rubber.shooting import BEST_DISTANCE
from core.car.budget import cost
from core.car.building import dice_words
from core.car.catalogue import Role
from core.car.design import MAX_RANGE, MAX_TEXT
from core.plane import Vec

_HOW = {
    "Click a part": "to make it a d8, set its range or paint it",
    "Drag it": "to move it or stack it; off the car to remove it",
    "Drag a box": "to select several, or Shift+click them",
    "Drag a handle": "to resize the chassis, or a wheel to move it",
    "With keys": "A adds, N selects, arrows move, R turns",
}
_PAIR = "Adds its mirror image across the car. The two halves are one part: they cost, and are lost, as one."
_GROUP = "They move, turn, mirror and are painted together. Shift+click adds one, or leaves one out."


class RangePreview(PaintedWidget):
    """A stretch of road, reddest where the selected weapon hurts most. Dragging on it works the slider."""

    def __init__(self, workshop: Workshop, slider: QSlider) -> None:
        super().__init__()
        self.workshop = workshop
        self._slider = slider
        self.setFixedHeight(54)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def _x(self, distance: float) -> float:
        return 28 + (self.width() - 36) * distance / DISTANCES[-1]

    def tip_at(self, pixel: QPointF) -> str:
        return f"Click where it should hurt most.\n{HITS_TIP.replace('the best weapon', 'this weapon')}"

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._slider.setSliderDown(True)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        far = min(DISTANCES, key=lambda distance: abs(self._x(distance) - event.position().x()))
        self._slider.setSliderPosition(far - BEST_DISTANCE)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._slider.setSliderDown(False)

    def paint(self, painter: QPainter) -> None:
        design = self.workshop.design
        road = QRectF(0, 0, self.width(), 40)
        reach = self._slider.sliderPosition()
        parts = tuple(replace(part, range=reach) if part is self.workshop.part else part for part in design.parts)
        rules = self.workshop.rules
        weapon = self.workshop.selected
        if weapon is None or weapon not in car_sheet(design, rules).weapons:
            return
        hits = hits_dealt(replace(design, parts=parts), rules, weapon)
        step = self._x(1) - self._x(0)
        fill(painter, "#3b3f48")
        painter.drawRoundedRect(road, 6, 6)
        stroke(painter, faded("#ffffff", 0.3), 1.5, 5, 6)
        painter.drawLine(QPointF(28, 20), QPointF(road.right() - 6, 20))
        for far, mean in enumerate(hits):
            share = mean / max(hits)
            fill(painter, faded(DIE_COLORS["red"], 0.45 + 0.55 * share))
            painter.drawRoundedRect(QRectF(self._x(far) - step * 0.45, 20 - 18 * share, step * 0.9, 36 * share), 2, 2)
        painter.drawPixmap(1, 12, car_thumbnail(design, 32, 16))
        paint_symbol(painter, "red", Vec(self._x(BEST_DISTANCE + reach), 20), 9, "#ffffff")
        for far in DISTANCES[::5]:
            write(painter, QRectF(self._x(far) - 12, 40, 24, 14), str(far), theme().muted, 10, CENTRE)


class PartInspector(QStackedWidget):
    def __init__(self, workshop: Workshop, actions: Iterable[QAction]) -> None:
        super().__init__()
        self.workshop = workshop
        self.name = ElidedLabel("", "title")
        self.price = ElidedLabel("", "muted")
        self.effect = label("", "muted", wrap=True)
        self.effect.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.die = ToggleRow(
            {6: ("d6", "Costs 1 die"), 8: ("d8", "Costs 2 dice, and rolls up to 8")}, workshop.set_sides
        )
        self.colors = Swatches("Colour of the part", usual=True)
        self.colors.picked.connect(workshop.paint_part)
        self.pair = QCheckBox("Pair")
        self.pair.setToolTip(plain_tip(_PAIR))
        self.pair.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.pair.clicked.connect(workshop.set_paired)
        self.text = QLineEdit(placeholderText="Its words", maxLength=MAX_TEXT)
        self.text.setAccessibleName("Lettering")
        self.text.setMaximumWidth(150)
        self.text.textEdited.connect(lambda typed: workshop.set_text(tidy_name(typed, MAX_TEXT)))
        self.text.editingFinished.connect(workshop.document.end_run)
        self.wheels = WheelInspector(workshop)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.range = ElidedLabel()
        self.reach = RangePreview(workshop, self.slider)
        self.slider.setTracking(False)  # as in any drag, the car changes when it ends
        self.slider.sliderMoved.connect(self._show_range)
        self.slider.setRange(-MAX_RANGE, MAX_RANGE)
        self.slider.setPageStep(2)
        self.slider.setAccessibleName("Range")
        self.slider.setToolTip(
            f"A weapon hurts most at {BEST_DISTANCE} units plus its range. Any range costs the same."
        )
        self.slider.valueChanged.connect(self._on_slider)
        self.slider.sliderReleased.connect(workshop.document.end_run)
        self._ranged = frame(column(row(self.range, self.slider), self.reach, gap=TIGHT))
        self.range.setFixedWidth(200)
        tools = [tool_button(action) for action in actions]
        heading = row(self.name, GAP, self.price, STRETCH, *tools, gap=TIGHT)
        choices = row(self.die, self.text, self.colors, STRETCH, self.pair)
        details = column(heading, choices, self.effect, self._ranged, STRETCH)
        details.setContentsMargins(PAD, GAP, PAD, 0)
        details.setSpacing(TIGHT + 2)
        deeds = column(*(label(deed, "strong") for deed in _HOW), gap=TIGHT)
        ends = column(*(label(end, "muted") for end in _HOW.values()), gap=TIGHT)
        self.addWidget(frame(row(STRETCH, deeds, ends, STRETCH, margin=PAD)))
        self.addWidget(frame(details))
        self.addWidget(self.wheels)
        self.setFixedHeight(160)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        styled(self, "card")
        workshop.changed.connect(self._show)

    def _on_slider(self, reach: int) -> None:
        if self.workshop.part and self.workshop.part.range != reach:
            self.workshop.set_range(reach)

    def _show(self) -> None:
        workshop = self.workshop
        parts = workshop.parts
        self.setCurrentIndex(2 if workshop.axle is not None else bool(parts))
        if not parts:
            return
        first = parts[0]
        part = workshop.part
        ranged = part is not None and part.role == Role.RANGED
        price = sum(cost(each, workshop.prices) for each in parts)
        self.name.setText(capital(part.label) if part else f"{len(parts)} parts")
        self.price.setText(
            (dice_words(price) if price else "free") + (f", level {part.level}" if part and part.level else "")
        )
        self.effect.setText(
            f"{EFFECTS[part.role]}\nDrag it off the car to remove it. The arrow keys move it." if part else _GROUP
        )
        self.die.setVisible(all(each.role.color for each in parts))
        self.die.show_value(min(each.sides for each in parts))
        self.colors.show_color(first.color if all(each.color == first.color for each in parts) else None)
        self.pair.setChecked(all(each.paired for each in parts))
        self.text.setVisible(part is not None and part.kind.has_text)
        if tidy_name(self.text.text(), MAX_TEXT) != first.text:
            self.text.setText(first.text)
        self.effect.setVisible(not ranged)
        self._ranged.setVisible(ranged)
        self.slider.setValue(first.range)
        self._show_range(first.range)

    def _show_range(self, reach: int) -> None:
        if part := self.workshop.part:
            self.range.setText(capital(range_words(replace(part, range=reach))))
            self.reach.update()

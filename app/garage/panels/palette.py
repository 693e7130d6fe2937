"""The trays of parts."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from app.art.dice import paint_die
from app.art.shapes import ink_on, mix, pen
from app.garage.captions import GROUPS, SHELVES, PartGroup, capital, part_words
from app.garage.part_pictures import part_picture
from app.garage.workbench.bench import Bench
from app.widgets.basic import STRETCH, column, label, row
from app.widgets.color_swatches import Swatches
from app.widgets.painted_widget import CENTRE, RIGHT, PaintedWidget, write
from app.widgets.theme import GAP, TIGHT, theme
from app.widgets.toggle_row import ToggleRow
from core.car.budget import cost
from core.car.building import new_part, why_not_addable
from core.car.catalogue import Role, catalogue
from core.car.colors import BRICK_COLORS
from core.car.design import Part
from core.car.own_parts import own_parts

TRAY_WIDTH = 336
_MAT = "#8a93a3"  # behind decoration, so that both black and white show
_NO_OWN_PARTS = "None yet. Select some parts on the car, and choose Make a part of my own from the Part menu."


class Tray(PaintedWidget):
    """One group's parts. The drag is its own and not the system's, so that keys work while a part is in hand."""

    used = Signal()

    def __init__(self, group: PartGroup, bench: Bench) -> None:
        super().__init__()
        self.bench = bench
        self.workshop = bench.workshop
        self.parts: list[Part] = []
        self._free = group.roles == (Role.DECORATION,)
        self._columns, self._height = (8, 42) if self._free else (4, 54)
        self._current = 0
        self._hovered = -1
        self._pressed: QPointF | None = None
        self.fill([new_part(kind.name) for role in group.roles for kind in catalogue().values() if kind.role == role])
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setAccessibleName(group.title)
        self.workshop.changed.connect(self.update)

    def fill(self, parts: list[Part]) -> None:
        self.parts = parts
        self._current = max(0, min(self._current, len(parts) - 1))
        self.setFixedSize(TRAY_WIDTH, self._height * -(-len(parts) // self._columns))
        self.setEnabled(bool(parts))
        self.update()

    def box(self, index: int) -> QRectF:
        (line, place) = divmod(index, self._columns)
        width = TRAY_WIDTH / self._columns
        return QRectF(place * width, line * self._height, width, self._height).adjusted(1.5, 1.5, -1.5, -1.5)

    def out_of_reach(self, index: int) -> str:
        return why_not_addable(self.workshop.design, self.parts[index], self.workshop.prices)

    def _index_at(self, pixel: QPointF) -> int:
        return next((index for index in range(len(self.parts)) if self.box(index).contains(pixel)), -1)

    def tip_at(self, pixel: QPointF) -> str:
        if (index := self._index_at(pixel)) < 0:
            return ""
        advice = self.out_of_reach(index) or "Drag it onto the car, or double-click it."
        return f"{part_words(self.parts[index], self.workshop.prices)}\n{advice}"

    def paint(self, painter: QPainter) -> None:
        colors = theme()
        for index, part in enumerate(self.parts):
            box = self.box(index)
            dim = bool(self.out_of_reach(index))
            lit = index == self._hovered
            focused = self.hasFocus() and index == self._current
            painter.setPen(pen(colors.ink, 2) if focused else pen(colors.muted if lit else colors.line, 1))
            painter.setBrush(QColor(colors.panel) if dim else mix(colors.raised, _MAT, 0.6 * self._free))
            painter.drawRoundedRect(box, 7, 7)
            painter.setOpacity(0.3 if dim else 1)
            upright = part.footprint[1] > part.footprint[0] and not self._free
            lying = replace(part, turn=(part.turn + 90) % 360) if upright else part
            width = round(box.width()) - 4
            height = round(box.height()) - (4 if self._free else 19)
            picture = part_picture(lying, self.workshop.design.color, width - 14 * (not self._free), height, 16)
            painter.drawPixmap(box.topLeft().toPoint() + QPointF(2, 2 + (not self._free)).toPoint(), picture)
            if not self._free:
                paint_die(painter, QRectF(box.right() - 17, box.top() + 4, 13, 13), part.role.color or "plain", 6)
                price = str(cost(part, self.workshop.prices))
                write(
                    painter, QRectF(box.right() - 20, box.top() + 18, 13, 13), price, colors.ink, 10, RIGHT, bold=True
                )
                painter.setOpacity(0.55 if dim else 1)
                words = QRectF(box.left(), box.bottom() - 17, box.width(), 15)
                write(painter, words, capital(part.label), colors.ink, 10, CENTRE)
            painter.setOpacity(1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.bench.turn_dragged()
        elif (index := self._index_at(event.position())) >= 0:
            self._current = index
            self._pressed = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        if self._pressed is not None and (pixel - self._pressed).manhattanLength() >= QApplication.startDragDistance():
            self._pressed = None
            self.bench.start_drag(self.parts[self._current])
        if self.bench.tool:
            self.bench.drag_to(self.bench.mapFromGlobal(self.mapToGlobal(pixel)))
        self._hover(-1 if self.bench.tool else self._index_at(pixel))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if self.bench.tool:
            self.bench.drop()
        elif self._pressed is not None:
            self._describe()
        self._pressed = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.mousePressEvent(event)
        elif (index := self._index_at(event.position())) >= 0:
            self._add(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        across = self._columns
        steps = {key.Key_Left: -1, key.Key_Right: 1, key.Key_Up: -across, key.Key_Down: across}
        if step := steps.get(key(event.key())):
            if 0 <= (self._current + step) // across <= (len(self.parts) - 1) // across:
                self._current = min(self._current + step, len(self.parts) - 1)
                self._describe()
            else:
                self.focusNextPrevChild(step > 0)
            self.update()
        elif event.key() in (key.Key_Return, key.Key_Enter, key.Key_Space):
            self._add(self._current)
        else:
            super().keyPressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(-1)

    def _hover(self, index: int) -> None:
        if index != self._hovered:
            self._hovered = index
            self.setCursor(Qt.CursorShape.OpenHandCursor if index >= 0 else Qt.CursorShape.ArrowCursor)
            self.update()

    def _describe(self) -> None:
        self.workshop.remarked.emit(self.tip_at(self.box(self._current).center()).replace("\n", " "))

    def _add(self, index: int) -> None:
        self.bench.setFocus()
        self.bench.set_cutting(False)
        self.used.emit()
        self.workshop.add(self.parts[index])


class PartPalette(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.trays = [Tray(group, bench) for group in GROUPS]
        self._last = self.trays[0]
        for tray in self.trays:
            tray.used.connect(partial(self._remember, tray))
        self._workshop = bench.workshop
        self._shelf = next(iter(SHELVES))
        self._colors: dict[str, str | None] = dict.fromkeys(("details", "bricks"), BRICK_COLORS["White"])
        self._own = own_parts()
        self.shelves = ToggleRow(SHELVES, self.show_shelf)
        self.shelves.setStyleSheet("QPushButton { padding: 3px 4px; font-size: 12px; }")
        self._empty = label(_NO_OWN_PARTS, "muted", wrap=True)
        self.trim = Swatches("Colour of new decoration", usual=True)
        self.trim.picked.connect(self._paint_decoration)
        layout = column(gap=TIGHT, margin=GAP)
        for group, tray in zip(GROUPS, self.trays, strict=True):
            heading = row(label(group.title, "strong"), STRETCH, label(group.blurb, "muted"))
            heading.setContentsMargins(TIGHT, TIGHT, TIGHT, 0)
            layout.addLayout(heading)
            if tray is self.trays[-1]:
                layout.addWidget(self.shelves)
                layout.addWidget(self.trim)
            layout.addWidget(tray)
        layout.addWidget(self._empty)
        layout.addStretch(1)
        self.setLayout(layout)
        self._fill()
        bench.workshop.changed.connect(self._fill)

    def show_shelf(self, shelf: str) -> None:
        """Shows one kind of decoration. The player's own parts are read again each time that they are asked for."""
        self._shelf = shelf
        if shelf == "own":
            self._own = own_parts()
        self._fill()

    def take_focus(self) -> None:
        """Moves the keyboard focus to the part that was last added."""
        self._last.setFocus()

    def _remember(self, tray: Tray) -> None:
        self._last = tray

    def tile(self, name: str) -> tuple[Tray, QPointF]:
        """The tray that holds a part, and where."""
        kind = catalogue().get(name)
        if not kind or kind.role == Role.DECORATION:
            self.show_shelf(kind.tray if kind else "own")
        found = ((tray, index) for tray in self.trays for index, part in enumerate(tray.parts) if part.name == name)
        tray, index = next(found)
        return tray, tray.box(index).center()

    def _paint_decoration(self, color: str | None) -> None:
        self._colors[self._shelf] = color
        self._fill()

    def _sticker_color(self) -> str:
        """Black or white, whichever shows on the car, until the player picks another."""
        return BRICK_COLORS["White" if ink_on(self._workshop.design.color).lightnessF() > 0.5 else "Black"]

    def _fill(self) -> None:
        if self._shelf == "own":
            on_car = {part.name: part.kind for part in self._workshop.design.parts if part.art}
            kinds = list((self._own.kinds | on_car).values())
        else:
            kinds = [kind for kind in catalogue().values() if (kind.role, kind.tray) == (Role.DECORATION, self._shelf)]
        color = self._colors.get(self._shelf, self._sticker_color() if self._shelf == "stickers" else None)
        self.trays[-1].fill([replace(Part.of(kind), color=color) for kind in kinds])
        self.shelves.show_value(self._shelf)
        self.trim.show_color(color)
        self._empty.setText(
            "\n".join(f"{error.path.name}, line {error.line}: {error.message}." for error in self._own.errors)
            or _NO_OWN_PARTS
        )
        self._empty.setVisible(self._shelf == "own" and (not kinds or bool(self._own.errors)))

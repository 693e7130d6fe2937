"""A dialog of circuits to start from: the templates, and random ones by number."""

import random
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QToolButton, QWidget

from app.art.pictures import track_picture
from app.art.track import track_art_steps
from app.editor.panels.fields import PropertyNumber, field
from app.shell.jobs import Job, Steps, TakingTurns
from app.shell.row_pictures import blank_icon
from app.widgets.basic import STRETCH, button, column, label, plain_caption, plain_tip, row, styled
from app.widgets.greying import enable_if
from app.widgets.theme import GAP, PAD, WIDE
from core.track.circuit import Circuit
from core.track.generators.random_circuit import random_circuit
from core.track.generators.templates import TEMPLATE_NAMES, template

_PICTURE = QSize(190, 118)
_SEEDS = (1, 99_999)


def any_seed() -> int:
    return random.randint(*_SEEDS)


class TemplateDialog(QDialog):
    def __init__(self, parent: QWidget, take: Callable[[Circuit], object]) -> None:
        super().__init__(parent)
        self._take = take
        self._random: Circuit | None = None
        self.setWindowTitle("Start from a template")
        grid = QGridLayout()
        grid.setSpacing(GAP)
        self._turns = TakingTurns(self)
        for number, name in enumerate(TEMPLATE_NAMES):
            tile = _tile(partial(self._choose_template, name), _PICTURE)
            tile.setText(name)
            self._turns.add_steps(_showing(tile, partial(template, name)))
            grid.addWidget(tile, *divmod(number, 3))
        self.random_tile = _tile(lambda: self._choose(self._random), QSize(270, 190))
        self.random_tile.setText("Drawing…")
        self._job: Job | None = None
        tip = "The same number always gives the same circuit"
        self.seed = PropertyNumber("Number", tip, _SEEDS, lambda seed: self._draw(round(seed)), decimals=0)
        another = button("Another", lambda: self.seed.setValue(any_seed()), icon="dice")
        lucky = column(label("Random", "strong"), self.random_tile, row(field("Number", self.seed), another), STRETCH)
        choices = row(column(label("Templates", "strong"), grid, STRETCH), lucky, gap=WIDE)
        foot = row(label("Each is fit to race as it is.", "muted"), STRETCH, button("Cancel", self.reject))
        self.setLayout(column(label("Choose a circuit to start from", "title"), choices, foot, gap=PAD, margin=WIDE))
        self.finished.connect(self._close)
        another.click()

    def _draw(self, seed: int) -> None:
        enable_if(self.random_tile, False, "It is still being drawn.")
        self._job = Job(partial(_random_with_art, seed), self._show_random, replaces=self._job)

    def _show_random(self, circuit: Circuit) -> None:
        self._random = circuit
        enable_if(self.random_tile, True, "")
        _show(self.random_tile, circuit)

    def _choose_template(self, name: str) -> None:
        self._choose(template(name))

    def _choose(self, circuit: Circuit | None) -> None:
        if circuit:
            self.accept()
            self._take(circuit)

    def _close(self) -> None:
        if self._job:
            self._job.cancel()
        self.deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif isinstance(tile := self.focusWidget(), QToolButton):
            tile.click()


def _tile(choose: Callable[[], object], size: QSize) -> QToolButton:
    tile = styled(QToolButton(), "tile")
    tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    tile.setIconSize(size)
    tile.setIcon(blank_icon(size))
    tile.setFixedSize(size + QSize(GAP + 2, WIDE + GAP))
    tile.setCursor(Qt.CursorShape.PointingHandCursor)
    tile.clicked.connect(lambda: choose())
    return tile


def _random_with_art(seed: int) -> Circuit:
    circuit = random_circuit(seed)
    list(track_art_steps(circuit))
    return circuit


def _showing(tile: QToolButton, make: Callable[[], Circuit]) -> Steps:
    yield (circuit := make())
    yield from track_art_steps(circuit)
    _show(tile, circuit)


def _show(tile: QToolButton, circuit: Circuit) -> None:
    tile.setIcon(track_picture(circuit, tile.iconSize()))
    tile.setText(plain_caption(circuit.name))
    tile.setToolTip(plain_tip(circuit.about))

"""Finished cars to start from."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QToolButton, QWidget

from app.art.pictures import car_picture
from app.shell.jobs import TakingTurns
from app.shell.row_pictures import blank_icon
from app.widgets.basic import column, label, row, styled
from app.widgets.theme import PAD
from core.car.design import CarDesign
from core.car.file import read_car
from core.files import folders
from core.files.yaml_reader import read_yaml

_PICTURE = QSize(260, 160)


def templates() -> list[CarDesign]:
    return [read_car(read_yaml(path)) for path in folders.files_in(folders.shipped("resources") / "car-templates")]


class TemplateDialog(QDialog):
    def __init__(self, parent: QWidget, start: Callable[[CarDesign], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Start from a template")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._start = start
        self._turns = TakingTurns(self)
        self.buttons = {design.name: self._button(design) for design in templates()}
        words = label("Each is ready to race. Take it apart, repaint it, and save it as your own.", "muted")
        self.setLayout(column(words, row(*self.buttons.values(), gap=PAD), gap=PAD, margin=PAD))

    def _button(self, design: CarDesign) -> QToolButton:
        made = styled(QToolButton(), "tile")
        made.setText(design.name)
        made.setToolTip(design.about)
        made.setIcon(blank_icon(_PICTURE))
        self._turns.add(lambda: made.setIcon(car_picture(design, _PICTURE)))
        made.setIconSize(_PICTURE)
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        made.setStyleSheet("QToolButton { font-size: 15px; font-weight: 700; padding: 10px; }")
        made.clicked.connect(partial(self._choose, design))
        return made

    def _choose(self, design: CarDesign) -> None:
        self.accept()
        self._start(design)

"""What belongs to the whole car: its name and colour, its Whites, its tires and its crew."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from app.garage.captions import EFFECTS
from app.garage.workshop import Workshop
from app.shell.documents.shelf import tidy_name
from app.widgets.basic import STRETCH, column, plain_tip, row
from app.widgets.color_swatches import Swatches
from app.widgets.theme import TIGHT
from app.widgets.toggle_row import ToggleRow
from core.burning_rubber.house_rules import CHOICES
from core.car.catalogue import Role
from core.files.kinds import MAX_ABOUT

_WHITES = {
    "2d6": ("2 White d6", "Two dice that can each do the job of any other"),
    "d8": ("1 d8", "One White d8 in place of the two d6: it can pay for the sharpest bend, but does only one job"),
}
_OFF_ROAD = "Pays nothing for cones, debris, sand or water, but its top speed is 1 lower."
_RULE = "The house rule to build for. Each race sets its own, and a car that is over budget under it cannot enter."


class CarPanel(QWidget):
    def __init__(self, workshop: Workshop, name: QLineEdit) -> None:
        super().__init__()
        self.workshop = workshop
        self.name = name
        name.setToolTip("The car's name")
        name.setStyleSheet("font-weight: 700;")
        self.about = QLineEdit(placeholderText="A line about it, if you like", maxLength=MAX_ABOUT)
        self.about.setAccessibleName("About")
        self.about.textEdited.connect(self._describe)
        self.colors = Swatches("Colour of the car")
        self.colors.picked.connect(lambda color: workshop.change_car("Paint the car", color=color))
        self.whites = ToggleRow(_WHITES, lambda whites: workshop.change_car("Change the Whites", whites=whites))
        self.off_road = QCheckBox("Off-road")
        self.co_driver = QCheckBox("Co-driver")
        self.off_road.clicked.connect(lambda on: workshop.change_car("Change the tires", off_road=on))
        self.co_driver.clicked.connect(workshop.set_co_driver)
        self.rule = QComboBox()
        self.rule.setAccessibleName("House rule for a co-driver")
        for value, words in CHOICES["co-driver"][1].items():
            self.rule.addItem(words, value)
        self.rule.activated.connect(
            lambda _: workshop.build_for(replace(workshop.rules, co_driver=self.rule.currentData()))
        )
        for control, tip in ((self.off_road, _OFF_ROAD), (self.co_driver, EFFECTS[Role.CO_DRIVER]), (self.rule, _RULE)):
            control.setToolTip(plain_tip(tip))
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        lines = row(self.off_road, STRETCH, self.whites), row(self.co_driver, STRETCH, self.rule)
        self.setLayout(column(name, self.about, self.colors, *lines, gap=TIGHT + 2))
        workshop.changed.connect(self._show)

    def _describe(self, text: str) -> None:
        self.workshop.change_car("Describe the car", "about", about=tidy_name(text, MAX_ABOUT))

    def _show(self) -> None:
        design = self.workshop.design
        if tidy_name(self.about.text(), MAX_ABOUT) != design.about:
            self.about.setText(design.about)
            self.about.setCursorPosition(0)
        self.colors.show_color(design.color)
        self.whites.show_value(design.whites)
        self.off_road.setChecked(design.off_road)
        self.co_driver.setChecked(design.count(Role.CO_DRIVER) > 0)
        self.rule.setCurrentIndex(self.rule.findData(self.workshop.rules.co_driver))

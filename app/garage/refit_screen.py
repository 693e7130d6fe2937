"""The garage between the races of a championship: the car goes back to its player, and need not be saved."""

from collections.abc import Callable

from app.garage.captions import fault_words
from app.garage.car_gallery import CAR
from app.garage.screen import GarageScreen
from app.shell.documents.document import OpenDocument
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.basic import button, frame, label, row
from app.widgets.theme import GAP, PAD
from core.burning_rubber.house_rules import HouseRules
from core.car.budget import BUDGET
from core.car.design import CarDesign


class RefitScreen(GarageScreen):
    def __init__(
        self, shell: Window, design: CarDesign, rules: HouseRules, keep: Callable[[CarDesign], object]
    ) -> None:
        """`keep` is given the changed car on leaving, if it is fit to race under these rules."""
        super().__init__(shell, OpenDocument(CAR, design, kept_elsewhere=True))
        self._before = design
        self._keep = keep
        self._rules = rules  # these count, whichever the garage is switched to
        self.workshop.rules = rules
        self.workshop.changed.emit()
        self.done = button("Race this car", shell.back, icon="check", look="primary")
        about = f"A refit for the next race, within the budget of {BUDGET} dice. Save also puts a copy in your garage."
        foot = row(label(about, "muted", wrap=True), self.done, gap=PAD)
        foot.setContentsMargins(PAD, GAP, PAD, GAP)
        foot.setStretch(0, 1)
        self.body.addWidget(frame(foot, "panel"))

    def may_leave(self) -> bool:
        self.document.cancel_drag()
        design = self.document.design
        if design != self._before:
            choices = ["Keep the old car", "Go on building"]
            if not (fault := fault_words(design, self._rules.prices)):
                self._keep(design)
            elif dialogs.ask(self, "It cannot race yet", fault, choices) != choices[0]:
                return False
        self.spare.discard()
        return True

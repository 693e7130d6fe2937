"""The controls under the table while a player plots: the dice, the odds, the buttons and the bill."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt

from app.game.burning_rubber.dice_row import DiceRow
from app.game.burning_rubber.tools.bill import BillPanel
from app.game.burning_rubber.tools.coach import Coach
from app.game.burning_rubber.tools.controls import ButtonRow, small_button
from app.game.burning_rubber.tools.dice_captions import own_dice
from app.game.burning_rubber.tools.ruler_editor import RulerEditor
from app.game.burning_rubber.tools.targeting import Targeting
from app.widgets.basic import STRETCH, column, row
from app.widgets.key_names import native_keys
from core.burning_rubber.physics.motion import Motion
from core.burning_rubber.state import Race, State

Key = Qt.Key
_DRIFT_TIP = "Drift (X): steering costs half this turn. Your tail then swings out, and next turn you catch the skid."
_AIM_TIP = "Choose whom to shoot at, before you roll: click a car, or press T"
_TURN_TIP = "Turn round: give up this move to face any way (R)"


class PlotPanel:
    """Each button does what a key does, and is there only if the tool has that key."""

    def __init__(
        self, race: Race, seat: int, keys: Mapping[Qt.Key, Callable[[], object]], coach: Coach | None, *, stuck: bool
    ) -> None:
        """If the car is `stuck`, the button that turns it round keeps its name in a tight row."""

        def press(key: Qt.Key) -> Callable[[], object]:
            return lambda: keys[key]()

        self.suggest = small_button("Suggest", press(Key.Key_H), "Lay the ruler as a pro would (H)", "bulb")
        self.drift = small_button("Drift", press(Key.Key_X), _DRIFT_TIP, "drift")
        self.drift.setCheckable(True)
        self.target = small_button("Aim", press(Key.Key_T), _AIM_TIP, "follow")
        self.weapon = small_button("", press(Key.Key_G), "Choose the weapon (G)", "bolt")
        straighten_tip = native_keys("Straighten the ruler (Backspace)")
        straighten = small_button("Straighten", press(Key.Key_Backspace), straighten_tip, "straight")
        turn = small_button("Turn round", press(Key.Key_R), _TURN_TIP, "again")
        by_key = {
            Key.Key_Backspace: straighten,
            Key.Key_H: self.suggest,
            Key.Key_X: self.drift,
            Key.Key_R: turn,
            Key.Key_T: self.target,
            Key.Key_G: self.weapon,
        }
        minor = [straighten, *[turn] * (not stuck), self.weapon]
        major = [self.target, *[turn] * stuck, self.drift, self.suggest]
        self._buttons = ButtonRow([each for key, each in by_key.items() if key in keys], minor, major)
        dice = DiceRow()
        dice.set_dice(own_dice(race, seat))
        self.bill = BillPanel(race.cars[seat])
        skidding = race.cars[seat].state == State.SKIDDING  # it has no speed to choose
        self.layout = row(
            column(dice, *([coach.strip] if coach and not skidding else []), STRETCH, self._buttons, gap=0), self.bill
        )

    def show_move(self, editor: RulerEditor, motion: Motion, targeting: Targeting) -> None:
        self.bill.set_bill(motion.charges, editor.best_yellow, drift=editor.drift)
        self.drift.setChecked(editor.drift)
        if targeting.armed:
            self.weapon.setHidden(targeting.target is None or len(targeting.weapons) < 2)
            self._buttons.rename({self.target: targeting.button_words(), self.weapon: targeting.weapon_words()})

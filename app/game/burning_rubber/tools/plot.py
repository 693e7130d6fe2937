"""Plotting: lay the ruler, pick a target, and roll."""

import math
from collections.abc import Callable
from functools import partial

import shapely
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter

from app.art.shapes import faded, qpoint, stroke
from app.art.signs import BAD, DARK, LIGHT, paint_chip, paint_handle, paint_ruler, pixel
from app.game.burning_rubber.dice_row import DiceRow
from app.game.burning_rubber.sounds import RulerClicks
from app.game.burning_rubber.tools.base import RaceTool, ToolContext
from app.game.burning_rubber.tools.coach import Coach
from app.game.burning_rubber.tools.controls import BillPanel, small_button
from app.game.burning_rubber.tools.dice_captions import own_dice
from app.game.burning_rubber.tools.face_and_park import FaceTool
from app.game.burning_rubber.tools.forecast import Forecast, forecast
from app.game.burning_rubber.tools.odds_strip import LIKELY, percent
from app.game.burning_rubber.tools.ruler_editor import RulerEditor
from app.game.burning_rubber.tools.targeting import Targeting
from app.widgets.basic import STRETCH, column, row
from app.widgets.theme import TIGHT
from core.burning_rubber.bystanders import TurnRound
from core.burning_rubber.commit import trace
from core.burning_rubber.constants import Section
from core.burning_rubber.driving import Plot
from core.burning_rubber.physics.collision import room_ahead
from core.burning_rubber.reporting.narration import bill_lines, clicks_words, count
from core.burning_rubber.state import Race
from core.engine.match import Question
from core.plane import Vec, toward

_HANDLE_OFFSET = 28  # pixels from a hinge to its arrows
_HANDLE_REACH = 14  # pixels within which a click takes an arrow
_HINGE_REACH = 9  # and a hinge
_POINTER_REST = 90  # milliseconds for which the pointer stops before all the odds are worked out
_LOCKED = "It cannot be changed now. "
Key = Qt.Key


class PlotTool(RaceTool):
    keeps_camera = False

    def __init__(self, context: ToolContext, question: Question[Race]) -> None:
        super().__init__(context, question)
        self.may_retire = not question.secret
        self.ruler_editor = RulerEditor(
            self.race, self.seat, context.planned_speeds.get(self.seat) if self.car.sworn is not None else None
        )
        self._clicks = RulerClicks(self.ruler_editor.ruler, secret=question.secret)
        self.targeting = Targeting(self.race, self.seat, allowed=not question.secret)
        self.rule = Section.SKIDDING if self.ruler_editor.skidding else Section.DRIVING
        self.verb = "Lock in" if question.secret else "Roll"
        self._hovered: int | None = None
        self._may_turn_round = not self.car.speed and not question.secret
        self._stuck = self._may_turn_round and room_ahead(self.race, self.seat, self.car.pose, 2.0) < 2.0
        self.coach = Coach(question, self.ruler_editor, self.targeting) if context.coaching else None
        self._dragging = False
        self._pointer_rest = QTimer(self, singleShot=True, interval=_POINTER_REST)
        self._pointer_rest.timeout.connect(self._update_odds)
        self._build()

    def _then_refresh(self, change: Callable[..., object], *arguments: int) -> Callable[[], None]:
        def run() -> None:
            change(*arguments)
            self.refresh()

        return run

    def _build(self) -> None:
        editor = self.ruler_editor
        do = self._then_refresh
        self.keys = {Key.Key_Left: do(editor.steer, 1), Key.Key_Right: do(editor.steer, -1)}
        self.keys |= {Key.Key_Up: do(editor.lengthen, 1), Key.Key_Down: do(editor.lengthen, -1)}
        self.keys |= {Key.Key_W: do(editor.choose_hinge, 1), Key.Key_S: do(editor.choose_hinge, -1)}
        self.keys |= {Key.Key_A: do(editor.bend, 1), Key.Key_D: do(editor.bend, -1)}
        self.keys |= {Key.Key_Backspace: do(editor.straighten), Key.Key_R: self._turn_round}
        self.keys |= {Key.Key_T: do(self.targeting.next_target), Key.Key_G: do(self.targeting.next_weapon)}
        dice = DiceRow()
        self.bill = BillPanel(halved=editor.skidding)
        dice.set_dice(own_dice(self.race, self.seat))
        straight = small_button("", self.keys[Key.Key_Backspace], "Straighten the ruler (Backspace)", "straight")
        name = "Turn round" * (self._stuck or bool(self.way_back))
        self.turn_round = small_button(
            name, self._turn_round, "Turn round: give up this move to face any way (R)", "again"
        )
        tip = "Choose whom to shoot at, before you roll: click a car, or press T"
        self.target = small_button("Take aim", self.keys[Key.Key_T], tip, "follow")
        self.weapon = small_button("", self.keys[Key.Key_G], "Choose the weapon (G)")
        buttons = row(straight, self.turn_round, self.target, self.weapon, STRETCH, gap=TIGHT)
        middle = column(dice, STRETCH, buttons, gap=0)
        if self.coach:
            self.keys[Key.Key_H] = partial(self._ask_for_suggestion, self.coach)
            self.suggest = small_button("Suggest", self.keys[Key.Key_H], "Lay the ruler as a pro would (H)", "bulb")
            buttons.insertWidget(1, self.suggest)
            middle.insertWidget(1, self.coach.strip)
            self.coach.strip.chosen.connect(lambda speed: do(editor.lengthen, speed - editor.length)())
        self.controls.setLayout(row(middle, self.bill))
        straight.setVisible(not editor.locked)
        self.turn_round.setVisible(self._may_turn_round)
        self.target.setVisible(bool(self.targeting.targets))

    def update_preview(self) -> None:
        editor = self.ruler_editor
        targeting = self.targeting
        self._clicks.bend_to(editor.ruler)
        self._hinges = editor.hinges()
        self.motion = trace(self.race, self.seat, editor.ruler, editor.velocity)
        self._forecast = forecast(self.race, self.seat, self.motion, editor.velocity)
        if self.motion.cost > editor.best_yellow and self._forecast.severity != "bad":
            self._forecast = Forecast("more than your dice can pay", "bad")
        if self.coach:
            self.coach.update_chosen_odds(self.motion)
            odds = self.coach.chosen
            if odds and self._forecast.severity == "good" and odds.holds < LIKELY * odds.offered:
                self._forecast = Forecast("a risky bend", "warn")
        self.ghost = self.motion.end
        self.ghost_color = self._forecast.color
        self.bill.set_bill(bill_lines(self.motion.charges), editor.best_yellow, rolled=False)
        ahead = editor.velocity if editor.skidding else toward(self.ghost.heading) * editor.length
        targeting.markers = self.car.marker, self.ghost.at + ahead
        self.target.setText(targeting.button_words())
        self.weapon.setText(targeting.weapon_words())
        self.weapon.setVisible(targeting.target is not None and len(targeting.weapons) > 1)
        self.prompt, self.hint = self._words()
        self._pointer_rest.start() if self._dragging else self._update_odds()

    def _update_odds(self) -> None:
        if self.coach:
            self.coach.update_all_odds()
            self.bill.set_note(f"Safe at some speed: {percent(self.coach.safe or 0)}")
            self.repaint()

    def _ask_for_suggestion(self, coach: Coach) -> None:
        self.suggest.setEnabled(False)  # the first takes a second or two, and must be seen to have begun
        coach.suggest(self._suggested)

    def _suggested(self, turn: TurnRound | None) -> None:
        self.suggest.setEnabled(True)
        self._turn_round(turn) if turn else self.refresh()

    def close(self) -> None:
        super().close()
        self._pointer_rest.stop()
        if self.coach:
            self.coach.cancel()

    def _words(self) -> tuple[str, str]:
        editor = self.ruler_editor
        if editor.locked:
            return "Drive your secret ruler", self.targeting.hint(_LOCKED) or f"{_LOCKED}Roll the dice."
        if editor.hinge:
            bend = clicks_words(clicks) if (clicks := editor.clicks(editor.hinge)) else "straight"
            return f"Hinge {editor.hinge}: {bend}", "Click its arrows, or press A and D. W and S choose another hinge."
        prompt = "Plot in secret" if self.question.secret else "Plot your skid" if editor.skidding else "Plot your move"
        if editor.skidding:
            return prompt, "You slide to your marker. Drag to swing the nose: face the way you slide to catch the skid."
        if self.way_back:
            turning = "Turn round (R) if need be." if self._may_turn_round else "Stop, and you can turn round."
            return f"{prompt}: off the course", f"Nothing counts until you follow the blue line back. {turning}"
        if self._stuck:
            return prompt, "There is little room ahead. A stopped car can give up its move to be turned round."
        hint = "Drag to where you want to go, or use the arrow keys. Click a hinge to bend it."
        return prompt, self.targeting.hint("Drag to where you want to go. ") or hint

    def confirm(self) -> None:
        editor = self.ruler_editor
        self.context.planned_speeds[self.seat] = editor.length
        plot = Plot(editor.ruler, self.targeting.target, self.targeting.weapon)
        self.answered.emit(editor.ruler if self.question.secret else plot)

    def _turn_round(self, turn: TurnRound | None = None) -> None:
        if self._may_turn_round:
            facing = FaceTool(self.context, self.question, partial(PlotTool, self.context, self.question))
            facing.wanted = facing.wanted._replace(heading=turn.heading) if turn else facing.wanted
            self.switched.emit(facing)

    def focus(self) -> list[Vec]:
        car = self.car
        far = self.ruler_editor.reach[-1]
        road = self.way_back[:far] or [self.race.road.pose_at(car.spot, ahead).at for ahead in (far / 2, far)]
        return [car.at, self.motion.end.at, *([car.marker] if self.ruler_editor.skidding else road)]

    def drawn_points(self) -> list[Vec]:
        on_rivals = self.targeting.expected_hits or self.targeting.target is not None
        return [] if on_rivals or not self._dragging else [pose.at for pose in self._hinges]

    def press(self, point: Vec) -> None:
        """Does nothing, since the press may turn out to be a click on a hinge or a rival."""

    def drag(self, point: Vec) -> None:
        self._hovered = None
        self._dragging = True
        self.ruler_editor.aim(point)
        self.refresh()

    def release(self, point: Vec) -> None:
        self._dragging = False
        self._update_odds()

    def click(self, point: Vec) -> None:
        if way := self._handle_at(point):
            self.ruler_editor.bend(way)
        elif (rival := self._rival_at(point)) is not None:
            self.targeting.toggle(rival)
        elif hinge := self._hinge_at(point):
            self.ruler_editor.hinge = None if hinge == self.ruler_editor.hinge else hinge
        else:
            self.ruler_editor.aim(point)
        self.refresh()

    def hover(self, point: Vec) -> None:
        hinge = self._hinge_at(point)
        live = hinge or self._handle_at(point) or self._rival_at(point) is not None
        self.context.view.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.CrossCursor
        )
        if hinge != self._hovered:
            self._hovered = hinge
            self.repaint()

    def _handles(self) -> dict[int, Vec]:
        if not self.ruler_editor.hinge:
            return {}
        before, at = (self._hinges[self.ruler_editor.hinge - back].at for back in (1, 0))
        return {way: at + (at - before).left * (way * _HANDLE_OFFSET / self.context.view.zoom) for way in (1, -1)}

    def _handle_at(self, point: Vec) -> int:
        near = _HANDLE_REACH / self.context.view.zoom
        return next((way for way, at in self._handles().items() if math.dist(at, point) <= near), 0)

    def _hinge_at(self, point: Vec) -> int | None:
        distances = {index: math.dist(pose.at, point) for index, pose in enumerate(self._hinges) if index}
        hinge = min(distances, key=lambda index: distances[index], default=None)
        near = (
            hinge
            and not self.ruler_editor.locked
            and distances[hinge] <= max(0.3, _HINGE_REACH / self.context.view.zoom)
        )
        return hinge if near else None

    def _rival_at(self, point: Vec) -> int | None:
        spot = shapely.Point(point)
        rivals = self.targeting.targets
        return next((seat for seat in rivals if shapely.Polygon(self.race.corners(seat)).distance(spot) < 0.15), None)

    def paint_under(self, painter: QPainter) -> None:
        editor = self.ruler_editor
        hinges = self._hinges
        paint_ruler(painter, [pose.at for pose in hinges], editor.ruler, editor.length)
        top = self.race.top_speed(self.seat)
        if not editor.skidding and top < editor.reach[-1]:
            across = (hinges[top].at - hinges[top - 1].at).left * 0.6
            stroke(painter, BAD, 2.5 * pixel(painter))
            painter.drawLine(qpoint(hinges[top].at + across), qpoint(hinges[top].at - across))

    def paint_over(self, painter: QPainter) -> None:
        editor = self.ruler_editor
        end = self._hinges[-1]
        labels = [self.targeting.paint(painter, self.motion.end.at)]
        lead = f"Speed {editor.length}, {count(self.motion.cost, 'pip')}"
        if self.coach:
            lead += self.coach.words() * (self._forecast.severity != "bad")
        labels.append(self.paint_motion(painter, self.motion, self._forecast.with_lead(lead), self._forecast.color))
        if self.coach:
            self.coach.paint(painter, labels)
        beyond = end.place(Vec(50 * pixel(painter), 0))
        clear = all(math.dist(at, beyond) > 1 + 45 * pixel(painter) for at in self._cars)
        if clear and not editor.skidding and editor.length < editor.reach[-1] - 1:
            words = f"best roll: speed {editor.reach[-1]}"
            paint_chip(painter, words, end.at, faded(DARK, 0.6), toward(end.heading) * 8, 10, labels)
        for hinge in {self._hovered, editor.hinge}:
            if hinge:
                stroke(painter, LIGHT, 2 * pixel(painter))
                painter.drawEllipse(qpoint(self._hinges[hinge].at), *[max(0.3, 8 * pixel(painter))] * 2)
        for way, at in self._handles().items():
            middle = self._hinges[editor.hinge or 0].at
            paint_handle(painter, at, at - middle, live=editor.clicks(editor.hinge or 0) * way < 4)

"""Plotting: lay the ruler, call a drift, pick a target, and roll."""

from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from app.game.burning_rubber.sounds import RulerClicks
from app.game.burning_rubber.tools.base import RaceTool, ToolContext
from app.game.burning_rubber.tools.coach import Coach
from app.game.burning_rubber.tools.face_and_park import FaceTool
from app.game.burning_rubber.tools.forecast import with_next_turn
from app.game.burning_rubber.tools.plotting import words as plot_words
from app.game.burning_rubber.tools.plotting.hinge_handles import HingeHandles
from app.game.burning_rubber.tools.plotting.judging import is_doomed, judge_move
from app.game.burning_rubber.tools.plotting.keys import key_edits
from app.game.burning_rubber.tools.plotting.panel import PlotPanel
from app.game.burning_rubber.tools.plotting.ruler_art import paint_best_roll, paint_plotted_ruler
from app.game.burning_rubber.tools.ruler_editor import RulerEditor
from app.game.burning_rubber.tools.targeting import Targeting
from app.game.table.view.effects import EVERYWHERE
from core.burning_rubber.analysis.intent import Intent
from core.burning_rubber.analysis.next_turn import must_turn_round
from core.burning_rubber.bystanders import TurnRound
from core.burning_rubber.commit import trace
from core.burning_rubber.constants import Section
from core.burning_rubber.driving import Plot
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.state import Race
from core.engine.match import Question
from core.plane import Vec

Key = Qt.Key
_SLOW_AIM = 0.0015  # seconds, after which a drag's frame shows only the table, and leaves the panel to a later one
_PANEL_LAG = 0.1  # seconds for which it may do so


class PlotTool(RaceTool):
    keeps_camera = False

    def __init__(self, context: ToolContext, question: Question[Race]) -> None:
        super().__init__(context, question)
        self.may_retire = not question.secret
        sworn = context.intents.get((self.seat, self.race.round)) if self.car.sworn is not None else None
        self.ruler_editor = RulerEditor(self.race, self.seat, sworn.speed if sworn else None)
        self.ruler_editor.set_drift(bool(sworn and sworn.drift))
        self._clicks = RulerClicks(self.ruler_editor.ruler, secret=question.secret)
        self._handles = HingeHandles(self.ruler_editor, context.view)
        self.targeting = Targeting(self.race, self.seat, allowed=not question.secret)
        self.rule = Section.SKIDDING if self.ruler_editor.skid else Section.DRIVING
        self._may_turn_round = not self.car.speed and not question.secret
        self._stuck = self._may_turn_round and must_turn_round(self.race, self.seat)
        coached = context.coaching or self.race.setup.entrants[self.seat].helped
        self.coach = Coach(question, self.ruler_editor, self.targeting, context.peaceful) if coached else None
        self._laid_ready = False  # the ruler is as it was suggested to a child
        self._dragging = False
        self._hurried = False  # this frame of a drag has no time for the panel
        self._panel_updated = 0.0
        self.spare_time.done.connect(self._show_odds)
        self._bind_keys()
        self.panel = PlotPanel(self.race, self.seat, self.keys, self.coach, stuck=self._stuck or bool(self.way_back))
        self.controls.setLayout(self.panel.layout)

    def _then_refresh(self, change: Callable[..., object], *arguments: int) -> Callable[[], None]:
        def run() -> None:
            self.targeting.refusal = ""
            self._take_over()
            change(*arguments)
            self.refresh()
            self.keep_in_view()

        return run

    def _bind_keys(self) -> None:
        editor = self.ruler_editor
        do = self._then_refresh
        self.keys = {key: do(edit) for key, edit in key_edits(editor, self.targeting).items()}
        if self._may_turn_round:
            self.keys[Key.Key_R] = self._turn_round
        if self.coach:
            self.keys[Key.Key_H] = partial(self._ask_for_suggestion, self.coach)
            self.coach.strip.chosen.connect(lambda speed: do(editor.lengthen, speed - editor.length)())

    def update_preview(self) -> None:
        editor = self.ruler_editor
        targeting = self.targeting
        self._clicks.bend_to(editor.ruler)
        self._hinges = editor.hinges()
        self.motion = trace(self.race, self.seat, editor.ruler, editor.velocity, drift=editor.drift)
        if self.coach:
            self.coach.update_chosen_odds(self.motion)
        self.ghost = self.motion.end
        self.set_slide(self.motion, editor.length)
        ahead = editor.velocity if editor.skid else self.motion.onward(editor.length)
        targeting.markers = self.car.marker, self.ghost.at + ahead
        self._describe()
        self.spare_time.start(self._once_at_rest())
        if not self._dragging:
            self.spare_time.begin_at_once()

    def update_panel(self) -> None:
        if not self._hurried or perf_counter() > self._panel_updated + _PANEL_LAG:
            self._panel_updated = perf_counter()
            self.panel.show_move(self.ruler_editor, self.motion, self.targeting)
            super().update_panel()

    def _once_at_rest(self) -> Iterator[bool]:
        if self._dragging and self.ruler_editor.settle():
            self.refresh()  # which starts these steps afresh
            yield True
        elif self.coach:
            yield from self.coach.update_all_odds()

    def _describe(self) -> None:
        self._forecast = judge_move(self.race, self.seat, self.ruler_editor, self.motion, self.coach)
        editor = self.ruler_editor
        if self.coach and not self._dragging:
            self._forecast = with_next_turn(self._forecast, self.race, self.seat, self.motion, editor.velocity)
        self.ghost_color = self._forecast.color
        self._turns_round = self._stuck and (not editor.edited or self.motion.ending == Ending.CRASH)
        self.risky = not self._turns_round and is_doomed(editor, self.motion, self._forecast, self.coach)
        rolling = "Turn round" if self._turns_round else "Roll anyway" if self.risky else "Roll"
        self.verb = "Lock in" if self.question.secret else rolling
        self.prompt, self.hint = self._words()

    def _show_odds(self) -> None:
        if self.coach:
            self.panel.bill.set_note(plot_words.bill_note(self.ruler_editor, self.coach))
            self._describe()
            self.repaint()
        self.update_panel()

    def help_a_child(self) -> None:
        if self.coach:
            self._laid_ready = True
            self._ask_for_suggestion(self.coach)
            self.refresh()

    def _take_over(self) -> None:
        """The player has moved the ruler, so a suggestion that is still on its way must not move it back."""
        self.ready = True
        self._laid_ready = False
        if self.coach:
            self.coach.cancel()
            self.panel.suggest.setEnabled(True)

    def _ask_for_suggestion(self, coach: Coach) -> None:
        self.panel.suggest.setEnabled(False)  # the first takes a second or two, and must be seen to have begun
        self.ready = False  # or a quick press would roll for the ruler as it lies
        self._describe()
        self.changed.emit()
        coach.suggest(self._suggested)

    def _suggested(self, turn: TurnRound | None) -> None:
        self.panel.suggest.setEnabled(True)
        self.ready = True
        if turn:
            self._turn_round(turn)
        else:
            self.refresh()
            self.keep_in_view()

    def close(self) -> None:
        super().close()
        if self.coach:
            self.coach.cancel()

    def _words(self) -> tuple[str, str]:
        editor = self.ruler_editor
        if self._laid_ready and self.ready:
            return "Your ruler is ready", f"Press {self.verb}, or drag to go another way."
        if not self.ready:
            return "Laying your ruler…", ""
        if editor.hinge and not editor.locked:
            return plot_words.hinge_words(editor, editor.hinge)
        prompt = plot_words.prompt(editor, secret=self.question.secret)
        if self.targeting.refusal:
            return prompt, self.targeting.refusal
        if editor.skid and not editor.locked:
            return prompt, plot_words.skid_hint(editor, self.motion, self.coach)
        if self.way_back and not editor.locked:
            return f"{prompt}: off the course", plot_words.way_back_hint(may_turn_round=self._may_turn_round)
        if self._turns_round:
            return "You are stuck", plot_words.STUCK
        drifting = plot_words.drift_hint(editor, self.motion, self.coach)
        return prompt, drifting or plot_words.driving_hint(editor, self.targeting, doomed=self.risky)

    def start_blank(self) -> None:
        self._then_refresh(self.ruler_editor.straighten)()

    def confirm(self) -> None:
        if self._turns_round:
            self._turn_round()
            return
        editor = self.ruler_editor
        ramming = self.motion.contact.car if self.motion.contact and editor.edited and not editor.skid else None
        slows_to = self.coach.slows_to() if self.coach else None
        intent = Intent(editor.length, editor.drift, ramming, editor.edited, slows_to)
        self.context.intents[self.seat, self.race.round] = intent
        plot = Plot(editor.ruler, self.targeting.target, self.targeting.weapon, editor.drift)
        self.answered.emit(editor.ruler if self.question.secret else plot)

    def _turn_round(self, turn: TurnRound | None = None) -> None:
        if self._may_turn_round:
            facing = FaceTool(self.context, self.question, partial(PlotTool, self.context, self.question))
            facing.wanted = facing.wanted._replace(heading=turn.heading) if turn else facing.wanted
            self.switched.emit(facing)

    def essentials(self) -> list[Vec]:
        target = self.targeting.target
        return [*super().essentials(), *([] if target is None else [self.race.cars[target].at])]

    def focus(self) -> list[Vec]:
        car = self.car
        far = self.ruler_editor.reach[-1]
        road = self.way_back[:far] or [self.race.road.pose_at(car.spot, ahead).at for ahead in (far / 2, far)]
        rivals = [self.race.cars[seat].at for seat in self.targeting.in_range()]
        return [*super().focus(), *rivals, *([car.marker] if self.ruler_editor.skid else road)]

    def drawn_area(self) -> QRectF:
        if not self._dragging or self.targeting.expected_hits or self.targeting.target is not None:
            return EVERYWHERE
        words = plot_words.ghost_label(self.ruler_editor, self.motion, self._forecast, self.coach)
        notes = [note for note, _ in self.coach.notes()] if self.coach else []
        catches = self.coach.catches if self.coach else None
        return self.area_of_move([pose.at for pose in self._hinges], [words, *notes], catches)

    def press(self, point: Vec) -> None:
        """Does nothing, since the press may turn out to be a click on a hinge or a rival."""

    def drag(self, point: Vec) -> None:
        editor = self.ruler_editor
        shown = self._dragging and (editor.ruler, editor.length)
        self._handles.hovered = None
        self.targeting.refusal = ""
        self._dragging = True
        self._take_over()
        began = perf_counter()
        editor.aim(point, hasty=True)
        if (editor.ruler, editor.length) == shown:
            self.spare_time.start(self._once_at_rest())
            self.update_panel()
        else:
            self._hurried = perf_counter() - began > _SLOW_AIM
            self.refresh()
            self._hurried = False

    def release(self, point: Vec) -> None:
        if self.ruler_editor.settle():
            self.refresh()
        self.update_panel()
        self._dragging = False
        self.spare_time.hurry()
        self.keep_in_view()

    def click(self, point: Vec) -> None:
        self._then_refresh(partial(self._click, point))()

    def _click(self, point: Vec) -> None:
        if way := self._handles.arrow_at(point):
            self.ruler_editor.bend(way)
        elif (rival := self.targeting.rival_at(point)) is not None:
            self.targeting.toggle(rival)
        elif hinge := self._handles.hinge_at(point):
            self.ruler_editor.hinge = None if hinge == self.ruler_editor.hinge else hinge
        else:
            self.ruler_editor.aim(point)

    def hover(self, point: Vec) -> None:
        hinge = self._handles.hinge_at(point)
        live = hinge or self._handles.arrow_at(point) or self.targeting.rival_at(point) in self.targeting.targets
        self.context.view.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.CrossCursor
        )
        if hinge != self._handles.hovered:
            self._handles.hovered = hinge
            self.repaint()

    def paint_under(self, painter: QPainter) -> None:
        paint_plotted_ruler(painter, self.ruler_editor, self._hinges, self.race.top_speed(self.seat))

    def paint_over(self, painter: QPainter) -> None:
        editor = self.ruler_editor
        labels = [self.targeting.paint(painter, self.motion.end.at)]
        notes = self.coach.notes() if self.coach else []
        catches = self.coach.catches if self.coach else None
        words = plot_words.ghost_label(editor, self.motion, self._forecast, self.coach)
        labels += self.paint_motion(painter, self.motion, words, self._forecast.color, notes, catches)
        if self.coach:
            self.coach.paint(painter, labels)
        if not editor.skid and not self.slide:
            paint_best_roll(painter, editor, self._hinges[-1], self._cars, labels)
        self._handles.paint(painter)

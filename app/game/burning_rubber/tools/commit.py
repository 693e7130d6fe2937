"""After the roll: give the dice their jobs, and choose a speed or, in a skid, shift the marker."""

import math
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from app.art.shapes import disc, faded, qpoint, stroke
from app.art.signs import BAD, DARK, GOOD, LIGHT, RISKY, paint_arrow, paint_chip, paint_ruler, pixel
from app.game.burning_rubber.dice_row import DiceRow
from app.game.burning_rubber.tools.base import RaceTool, ToolContext
from app.game.burning_rubber.tools.bill import BillPanel
from app.game.burning_rubber.tools.coach import fire_note
from app.game.burning_rubber.tools.controls import Option, OptionRow, small_button
from app.game.burning_rubber.tools.dice_captions import dice_at_work
from app.game.burning_rubber.tools.forecast import forecast_move
from app.game.burning_rubber.tools.move_labels import paint_note
from app.game.burning_rubber.tools.reasons import why_proposed
from app.game.burning_rubber.tools.ruler_editor import hinges_of
from app.widgets.basic import STRETCH, column, label, row
from app.widgets.theme import TIGHT
from core.burning_rubber.analysis import advice
from core.burning_rubber.analysis.drifting import catch_chance
from core.burning_rubber.analysis.incoming_fire import IncomingFire
from core.burning_rubber.analysis.intent import propose_for
from core.burning_rubber.analysis.next_turn import trouble_after
from core.burning_rubber.commit import Commit, Jobs, Shift, move_of, shift_fault, shifted, speeds
from core.burning_rubber.constants import Section, speed_of
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.reporting.narration import count, shortfall
from core.burning_rubber.skidding import grips
from core.burning_rubber.state import Race, State
from core.engine.match import Question
from core.plane import Vec

Key = Qt.Key


def _job_of(jobs: Jobs, die: int) -> int:
    """The index of a die's job in `Jobs`; one past the last for an idle die."""
    return jobs.index(die) if die in jobs else len(jobs)


class CommitTool(RaceTool):
    def __init__(self, context: ToolContext, question: Question[Race]) -> None:
        super().__init__(context, question)
        intent = context.intents.get((self.seat, self.race.round))
        self.commit = self._proposed = propose_for(self.race, intent)
        self._reason = why_proposed(self.race, intent, self.commit)
        self._fire = IncomingFire(self.race, self.seat, context.peaceful) if context.coaching else None
        self._notes: list[tuple[str, str]] = []
        self.spare_time.done.connect(self.repaint)
        self.dice = DiceRow()
        self.bill = BillPanel(self.car)
        self.dice.clicked.connect(self._next_job)
        self.dice.setCursor(Qt.CursorShape.PointingHandCursor)
        self.keys = {Key(Key.Key_1 + die): partial(self._next_job, die) for die in range(len(self.race.this_turn.dice))}

    def _lay_out(self, choices: QLayout) -> None:
        self.controls.setLayout(row(column(self.dice, STRETCH, choices, gap=0), self.bill))

    def _set_commit(self, commit: Commit | None) -> None:
        if commit and commit != self.commit:
            self.commit = commit
            self.refresh()

    def _nearest_commit(self, jobs: Jobs) -> Commit:
        """The commit nearest to the present choice that these jobs allow."""
        raise NotImplementedError

    def _next_job(self, die: int) -> None:
        now = self.commit.jobs
        ways = advice.all_jobs(self.race)
        open_jobs = sorted({_job_of(jobs, die) for jobs in ways})
        wanted = next((job for job in open_jobs if job > _job_of(now, die)), open_jobs[0])

        def likeness(jobs: Jobs) -> tuple[int, int]:
            faces = sum(self.race.this_turn.dice[each].face for each in jobs if each is not None)
            return sum(a == b for a, b in zip(jobs, now, strict=True)), faces

        self._set_commit(
            self._nearest_commit(max((jobs for jobs in ways if _job_of(jobs, die) == wanted), key=likeness))
        )

    def update_preview(self) -> None:
        self.move = move = move_of(self.race, self.commit)
        self._forecast = forecast_move(self.race, move)
        self.ghost = move.made.end
        self.ghost_color = self._forecast.color
        self.dice.set_dice(dice_at_work(self.race, self.commit.jobs))
        turn = self.race.this_turn
        self.bill.set_bill(move.bill, move.yellow, turn.dice[self.commit.jobs.yellow].face, drift=turn.drift)
        self.set_slide(move.made, speed_of(move.velocity))
        self._notes = []
        length = max(speed_of(move.velocity), *(self.choices.cells if isinstance(self, SpeedTool) else [0]))
        self._hinges = [
            pose.at for pose in hinges_of(self.race, self.seat, self.race.this_turn.ruler, length, move.velocity)
        ]
        reason = self._reason * (self.commit == self._proposed)
        if move.made.ending == Ending.UNPAID:
            self.hint = f"{reason} {self._shortfall(briefly=bool(reason))}".strip()
        elif reason:
            self.hint = reason

    def refresh(self) -> None:
        super().refresh()
        self.spare_time.start(self._details())
        self.spare_time.begin_at_once()

    def _details(self) -> Iterator[bool]:
        yield from self._judging_choices()
        if self._fire:
            self._notes = fire_note(self._fire, self.race, self.seat, self.move.made, self.move.velocity)

    def _judging_choices(self) -> Iterator[bool]:
        """Marks how each choice would end, unless that is known. Near a wall, each takes a look at the next turn."""
        raise NotImplementedError

    def _shortfall(self, *, briefly: bool) -> str:
        """Counts the whole move, as the bill does and as the spin will."""
        move = self.move
        if briefly or self.car.boost or self.race.this_turn.drift or len(self.bill.lines) > 2:
            return f"The move needs {count(move.plotted.cost, 'pip')}, and your Yellow counts only {move.yellow}."
        return shortfall(move.bill, move.yellow, halved=self.car.state == State.SKIDDING) + "."

    def confirm(self) -> None:
        self.answered.emit(self.commit)

    def focus(self) -> list[Vec]:
        return [*super().focus(), *self._hinges[: speed_of(self.move.velocity) + 1]]

    def paint_under(self, painter: QPainter) -> None:
        paint_ruler(painter, self._hinges, self.race.this_turn.ruler, speed_of(self.move.velocity))

    def _label(self) -> str:
        return self._forecast.with_lead(f"Speed {speed_of(self.move.velocity)}")


class SpeedTool(CommitTool):
    prompt = "Choose your speed"
    rule = Section.DRIVING

    def __init__(self, context: ToolContext, question: Question[Race]) -> None:
        super().__init__(context, question)
        found = {speed: advice.at_speed(self.race, speed) for speed in advice.speed_range(self.race)}
        self._best = {speed: commit for speed, commit in found.items() if commit}
        self.choices = OptionRow([Option(speed, str(speed), f"Speed {speed}", "unknown") for speed in self._best])
        self.choices.chosen.connect(lambda speed: self._set_commit(self._best[speed]))
        for keys, step in (((Key.Key_Up, Key.Key_Right), 1), ((Key.Key_Down, Key.Key_Left), -1)):
            self.keys |= dict.fromkeys(keys, partial(self._step, step))
        self._lay_out(row(label("SPEED", "caption"), self.choices, gap=TIGHT))

    def _judging_choices(self) -> Iterator[bool]:
        for speed, cell in self.choices.cells.items():
            if cell.option.severity == "unknown":
                ending = forecast_move(self.race, move_of(self.race, self._best[speed]))
                cell.set_option(cell.option._replace(tip=ending.with_lead(f"Speed {speed}"), severity=ending.severity))
                yield True

    def _step(self, way: int) -> None:
        further = [speed for speed in self._best if (speed - self.commit.speed) * way > 0]
        self._set_commit(self._best[min(further, key=lambda speed: speed * way)] if further else None)

    def _nearest_commit(self, jobs: Jobs) -> Commit:
        return Commit(jobs, min(speeds(self.race, jobs), key=lambda speed: abs(speed - self.commit.speed)))

    def update_preview(self) -> None:
        self.hint = "The ghost shows what Go will do. Pick another speed, or click a die to change its job."
        super().update_preview()
        self.choices.set_value(self.commit.speed)
        drifts = self.slide and self.context.coaching
        self._catches = catch_chance(self.race, self.seat, self.move.made, self.commit.speed) if drifts else None

    def focus(self) -> list[Vec]:
        return [*super().focus(), self._hinges[max(self._best)]]

    def paint_over(self, painter: QPainter) -> None:
        self.paint_motion(painter, self.move.made, self._label(), self._forecast.color, self._notes, self._catches)

    def drag(self, point: Vec) -> None:
        self._set_commit(self._best[min(self._best, key=lambda speed: math.dist(self._hinges[speed], point))])


class ShiftTool(CommitTool):
    prompt = "Shift your marker"
    rule = Section.SKIDDING

    def __init__(self, context: ToolContext, question: Question[Race]) -> None:
        super().__init__(context, question)
        self._best = {(each.shift, each.jobs.green is None): each for each in advice.skid_commits(self.race)}
        self._words = label(look="muted", wrap=True)
        self._colors: dict[Commit, str] = {}
        ways = [
            (Key.Key_Left, (1, 0), "turn-left", "To the car's left, for a pip (Left)"),
            (Key.Key_Right, (-1, 0), "turn-right", "To the car's right, for a pip (Right)"),
            (Key.Key_Up, (0, 1), "up", "Forward, with the Green (Up)"),
            (Key.Key_Down, (0, -1), "down", "Back, for a pip (Down)"),
        ]
        self.keys |= {key: partial(self._step, *way) for key, way, _, _ in ways}
        buttons = [small_button("", self.keys[key], tip, icon) for key, _, icon, tip in ways]
        choices = row(*buttons, self._words, gap=TIGHT)
        choices.setStretchFactor(self._words, 1)
        self._lay_out(choices)

    def _options(self) -> dict[Shift, Commit]:
        """One commit for each shift. Where it can be made with or without coasting, the present choice is kept."""
        coasting = self.commit.jobs.green is None
        return {shift: commit for (shift, _), commit in sorted(self._best.items(), key=lambda e: e[0][1] == coasting)}

    def _step(self, left: int, ahead: int) -> None:
        shift = self.commit.shift
        ahead += shift.forward - shift.back
        self._set_commit(self._options().get(Shift(shift.left + left, max(0, -ahead), max(0, ahead))))

    def _nearest_commit(self, jobs: Jobs) -> Commit:
        shift = self.commit.shift
        tries = (shift, shift._replace(forward=0), Shift())
        return Commit(jobs, shift=next(each for each in tries if not shift_fault(self.race, jobs, each)))

    def _marker(self, commit: Commit) -> Vec:
        return self.car.at + shifted(self.car, commit.shift, coasting=commit.jobs.green is None)

    def update_preview(self) -> None:
        self.hint = (
            "Go, or pick a dot. Green catches the skid, white skids on, amber is trouble next turn, × ends badly."
        )
        super().update_preview()
        left, back, forward = self.commit.shift
        moves = [f"{abs(left)} {'left' if left > 0 else 'right'}"] * bool(left) + [f"{back} back"] * bool(back)
        moves += [f"{forward} forward"] * bool(forward) + ["coasting"] * (self.commit.jobs.green is None)
        self._words.setText(", ".join(moves).capitalize() or "No shift")
        self._markers = {commit: self._marker(commit) for commit in self._options().values()}

    @property
    def dots(self) -> list[tuple[Vec, str]]:
        """Where each shift puts the marker, and its colour: for a mishap, trouble next turn, a catch, or none."""
        return [(at, self._colors[commit]) for commit, at in self._markers.items() if commit in self._colors]

    def _judging_choices(self) -> Iterator[bool]:
        for commit in self._markers.keys() - self._colors.keys():
            move = move_of(self.race, commit)
            catches = move.made.ending != Ending.CLEAR or grips(move.made.end.heading, move.velocity)
            trouble = trouble_after(self.race, self.seat, move.made, move.velocity)
            self._colors[commit] = BAD if not move.safe else RISKY if trouble else GOOD if catches else LIGHT
            yield True

    def focus(self) -> list[Vec]:
        return [*super().focus(), *self._markers.values(), self._label_spot() + Vec(0, 1.5)]

    def _label_spot(self) -> Vec:
        """Above the ghost and all the dots, since each can be clicked."""
        end = self.move.made.end.at
        return Vec(end.x, max(end.y + 1, *(at.y for at in self._markers.values())))

    def drag(self, point: Vec) -> None:
        self._set_commit(min(self._options().values(), key=lambda commit: math.dist(self._marker(commit), point)))

    def paint_over(self, painter: QPainter) -> None:
        size = max(0.1, 3 * pixel(painter))
        for at, color in self.dots:
            if color == BAD:
                for ink, width in ((faded(DARK, 0.7), 1.3), (BAD, 0.7)):
                    stroke(painter, ink, size * width)
                    for arm in (Vec(size, size), Vec(size, -size)):
                        painter.drawLine(qpoint(at - arm), qpoint(at + arm))
            else:
                disc(painter, faded(DARK, 0.7), *at, size * (1.7 if color == GOOD else 1.2))
                disc(painter, color, *at, size * (1.3 if color == GOOD else 0.8))
        if math.dist(self.car.marker, marker := self._marker(self.commit)) > 0.5:
            paint_arrow(painter, self.car.marker, marker, LIGHT, 2 * pixel(painter))
        self.paint_motion(painter, self.move.made, "", self._forecast.color)
        labels = [paint_chip(painter, self._label(), self._label_spot(), self._forecast.color, Vec(0, 12))]
        for words, color in self._notes:
            labels += paint_note(painter, words, color, Vec(0, 1), labels)

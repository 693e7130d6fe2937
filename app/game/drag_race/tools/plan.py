"""Stacking a plan by click, drag or key. The plan lives here alone, and `close` wipes every trace of it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QToolTip

from app.art.pyramids import paint_pyramid
from app.art.shapes import around
from app.game.drag_race.display import DragDisplay
from app.game.drag_race.layout import CARRIED, SIGNS
from app.game.drag_race.text import pyramid_names, return_words
from app.game.drag_race.tools import plan_words
from app.game.drag_race.tools.direction_signs import paint_direction_signs
from app.game.drag_race.tools.handover import paint_handover
from app.game.drag_race.tools.hint_panel import HintPanel, beside
from app.game.drag_race.tools.plan_stack import PlanStack
from app.game.table.view.drawn_item import DrawnItem
from app.game.table.view.tool import Tool
from app.widgets.basic import button
from core.drag_race.constants import SIZES, Section
from core.drag_race.pyramids import Color, Plan, Pyramid
from core.drag_race.state import DragRace
from core.engine.match import Question
from core.plane import ZERO, Vec

_KEY = Qt.Key


class PlanTool(Tool):
    rule = Section.PLANS

    def __init__(self, display: DragDisplay, question: Question[DragRace]) -> None:
        super().__init__()
        self._view = view = display.view
        self._layout = layout = display.layout
        self._mats = display.mats[question.seat]
        self._before = self._mats.contents
        self._race = question.state
        self._seat = question.seat
        self.stack = stack = PlanStack()
        self._color: Color | None = None  # typed, and waiting for a size
        self._pointed: Pyramid | None = None
        self._held: Pyramid | None = None
        self._carried_to: Vec | None = None
        self._forced: Pyramid | None = None  # stacked for the player, who had no other
        self._shared = False  # the other player is a person at this screen
        self._passing = False  # and this one has not begun
        self._hint_waits = False
        self._ending: Plan = ()  # the plan of the ending that is under the pointer
        self._signs = DrawnItem(view.scene(), self._paint_signs, layout.extent.adjusted(-2, -2, 2, 2), SIGNS)
        self._carried = DrawnItem(view.scene(), self._paint_carried, around([ZERO]), CARRIED)
        follows_a_person = self._seat == 1 and not self._race.setup.entrants[0].computer
        self.hint_panel = HintPanel(self._race, self._seat, display.last_pairs, crowded=follows_a_person)
        self.hint_panel.endings.chosen.connect(self._finish_with)
        self.hint_panel.endings.pointed.connect(self._preview)
        tip = f"{self._race.name(0)} takes the plan back, unseen, and stacks another"
        self._plan_again = button("Unlock", self.withdrawn.emit, icon="undo", tip=tip)
        self._plan_again.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.controls = beside(self.hint_panel, self._plan_again)
        self.hint_panel.chosen.connect(lambda plan: self._edit(partial(stack.set_plan, plan)))
        self.hint_panel.found.connect(lambda: self._show(plan_words.SHARES))
        edits: dict[Qt.Key, Callable[[], object]] = {
            _KEY.Key_Up: partial(stack.shift, -1),
            _KEY.Key_Down: partial(stack.shift, 1),
            _KEY.Key_Left: partial(stack.choose_next, -1),
            _KEY.Key_Right: partial(stack.choose_next, 1),
            _KEY.Key_Backspace: lambda: stack.remove(stack.chosen),
            _KEY.Key_Delete: partial(stack.set_plan, ()),
        }
        self.keys = {key: partial(self._edit, edit) for key, edit in edits.items()}
        self.keys |= {_KEY(ord(color[0].upper())): partial(self._type_color, color) for color in Color}
        self.keys |= {_KEY(ord(str(size))): partial(self._type_size, size) for size in SIZES}

    def begin(self) -> None:
        self._show()

    def help_a_child(self) -> None:
        self._hint_waits = self._passing  # the other player may still be looking
        self._show() if self._hint_waits else self.hint_panel.ask()

    def share_screen(self) -> None:
        self._shared = True
        self._passing = True
        self._signs.redraw()
        self._show()

    @property
    def _ending_locks(self) -> bool:
        """The first of two people can unlock again. Any other plan is played at once, so it waits for its button."""
        return self._shared and not self._seat

    def _finish_with(self, plan: Plan) -> None:
        self._edit(partial(self.stack.set_plan, plan))
        if self._ending_locks:
            self.confirm()

    def _preview(self, plan: Plan) -> None:
        self._ending = plan
        if self.hint_panel.offers_endings:
            self._show()

    def confirm(self) -> None:
        self.answered.emit(self.stack.plan)

    def close(self) -> None:
        self.hint_panel.stop()
        self.hint_panel.endings.blockSignals(True)
        self._signs.remove()
        self._carried.remove()
        self._mats.set_contents(replace(self._before, active=False, lids=(0, 1, 2) * self.ready))
        self.stack.set_plan(())
        QToolTip.hideText()

    def _edit(self, edit: Callable[[], object]) -> None:
        self._move_on()
        edit()
        self._ending = ()
        self._show()

    def _move_on(self) -> None:
        """The player is at work: the last turn and the "Pass to" card go."""
        self.hint_panel.move_on()
        if self._passing:
            self._passing = False
            self._signs.redraw()
            if self._hint_waits and not self.hint_panel.hint:
                self.hint_panel.ask()

    def _pick(self, *pyramids: Pyramid) -> None:
        """Stacks what the mouse chose. The top pyramid alone brings up the endings."""
        for pyramid in pyramids:
            self._add(pyramid)
        if pyramids[-1] not in self.stack.plan:
            return
        self._forced = self.stack.forced(self._race.hand(self._seat))
        if self._forced:
            self._add(self._forced)
        self._offer_endings()

    def _offer_endings(self) -> None:
        top = self.stack.slots[0]
        if top and len(self.stack.plan) == 1:
            self.hint_panel.offer_endings(top)
            self._show()

    def _add(self, pyramid: Pyramid) -> None:
        if pyramid in self._race.hand(self._seat):
            self._edit(partial(self.stack.add, pyramid))
        else:
            self._show(f"Your {pyramid.words} is used. It comes back {return_words(self._race.turns_until_return)}.")

    def _type_color(self, color: Color) -> None:
        self._move_on()
        self._color = color
        self._show(f"{color.capitalize()}: now type its size. 3 is large, 2 medium and 1 small.")

    def _type_size(self, size: int) -> None:
        if self._color:
            self._add(Pyramid(self._color, size))
        else:
            self._show("Type a color first: G, Y, R or B.")

    def _under(self, point: Vec) -> Pyramid | None:
        slot = self._layout.slot_at(self._seat, point)
        return self._layout.pyramid_at(self._seat, point) if slot is None else self.stack.slots[slot]

    def hover(self, point: Vec) -> None:
        under = self._under(point)
        if (pointed := under if under in self._race.hand(self._seat) else None) != self._pointed:
            self._pointed = pointed
            viewport = self._view.viewport()
            viewport.setCursor(Qt.CursorShape.PointingHandCursor) if pointed else viewport.unsetCursor()
            self._show()

    def press(self, point: Vec) -> None:
        self.hover(point)
        self._held = self._pointed
        self._color = None

    def click(self, point: Vec) -> None:
        pyramid = self._under(point)
        self._held = None
        if pyramid and pyramid == self._forced and pyramid == self._layout.pyramid_at(self._seat, point):
            self._pick(pyramid)  # clicked out of habit, and not to take it back
        elif pyramid and pyramid in self.stack.slots:
            self._edit(partial(self.stack.remove, self.stack.slots.index(pyramid)))
            self._offer_endings()
        elif pyramid:
            self._pick(pyramid)
        elif self._layout.pyramid_at(1 - self._seat, point):
            self._show(f"Those are {self._race.name(1 - self._seat)}'s. Yours are on the mat with the bright rim.")
        else:
            if self._layout.slot_at(self._seat, point) is not None:  # the "Pass to" card
                self._move_on()
            self._show()

    def drag(self, point: Vec) -> None:
        if self._held:
            self._move_on()
            self._carried_to = point
            self._carried.redraw(around([point], self._layout.scale))
            self._show()

    def release(self, point: Vec) -> None:
        held = self._held
        self._held = None
        self._carried_to = None
        self._carried.redraw()
        if held is None:
            self._show()
            return
        below = self._layout.pyramid_at(self._seat, point)
        if (slot := self._layout.slot_at(self._seat, point)) is not None:
            self.stack.add(held, slot)
        elif held in self.stack.slots:
            self.stack.remove(self.stack.slots.index(held))
        elif below == held:  # a click with an unsteady hand
            self._pick(held)
        elif below and below.size != held.size and below in self._race.hand(self._seat):
            self._pick(held, below)
        self._pointed = None
        self._offer_endings()
        self._show()

    def _show(self, remark: str = "") -> None:
        stack = self.stack
        carried = self._carried_to
        slots = tuple(None if carried and pyramid == self._held else pyramid for pyramid in stack.slots)
        if self._ending and self.hint_panel.offers_endings:
            slots = self._ending
        slot = self._layout.slot_at(self._seat, carried) if carried else stack.chosen
        marked = (self._pointed,) if self._pointed else ()
        contents = replace(self._before, active=True, slots=slots, marked_slot=slot, marked=marked, color=self._color)
        if hint := self.hint_panel.hint:
            contents = replace(contents, shares=tuple((p, sum(slot[p] for slot in hint.slots)) for p in hint.slots[0]))
        if (contents.marked, contents.color) != (self._mats.contents.marked, self._mats.contents.color):
            self._signs.redraw()
        self._mats.set_contents(contents)
        self.ready = len(stack.plan) == len(SIZES)
        self.prompt = f"Pass to {self._race.name(self._seat)}" if self._passing else "Stack your plan"
        self.verb = "Reveal" if self._seat else "Lock it in"
        self._plan_again.setVisible(self._passing and self._seat == 1)
        self.hint = remark or self._next_step()
        self.controls.setAccessibleDescription(f"Your plan, from the top: {pyramid_names(stack.plan)}")
        self.changed.emit()

    def _next_step(self) -> str:
        if self.hint_panel.offers_endings:
            return plan_words.endings_hint(locks=self._ending_locks)
        if self._passing and self._hint_waits:
            return plan_words.HINT_WAITS
        if self._passing and self._seat:
            return plan_words.second_to_plan(self._race)
        return plan_words.stacking_hint(self._race, self._seat, self.stack.plan)

    def _paint_signs(self, painter: QPainter) -> None:
        paint_direction_signs(painter, self._race, self._seat, self._pointed.color if self._pointed else self._color)
        if self._passing:
            paint_handover(painter, self._layout, self._race, self._seat)

    def _paint_carried(self, painter: QPainter) -> None:
        if self._held and self._carried_to:
            paint_pyramid(painter, self._held, self._carried_to - Vec(0, 0.35 * self._layout.scale), self._layout.scale)

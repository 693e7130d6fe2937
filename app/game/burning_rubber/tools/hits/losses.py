"""All that a car gives up for one event's hits, and where the pieces go."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from app.game.burning_rubber.tools.base import RaceTool, ToolContext
from app.game.burning_rubber.tools.hits.debris import corners_of, paint_piece, paint_room
from app.game.burning_rubber.tools.hits.loss_tiles import LossTiles, losses_words
from app.widgets.basic import STRETCH, column, label
from app.widgets.greying import enable_if
from app.widgets.theme import TIGHT
from core.burning_rubber.analysis.proposals import plan_losses
from core.burning_rubber.change import Change
from core.burning_rubber.constants import Section
from core.burning_rubber.damage import GiveUp, Loss
from core.burning_rubber.debris import PutDebris
from core.burning_rubber.reporting.narration import count
from core.burning_rubber.state import Race
from core.burning_rubber.towing import needs_tow
from core.engine.match import Question
from core.plane import Vec, toward

Key = Qt.Key
_TOW = " A tow takes your next turn, and you race on fully mended."
_SWING = 20  # degrees round the car that a key moves a piece


class HitsTool(RaceTool):
    """The part of a prompt that chooses losses and places debris."""

    routine = True

    def __init__(self, context: ToolContext, question: Question[Race], hits: GiveUp) -> None:
        """`hits` are the most that the car may have to pay for."""
        super().__init__(context, question)
        context.proposals.forget_from(self.race)
        self._picks: list[Loss] = []
        self._spots: dict[int, Vec] = {}  # from the car's centre, for each loss whose piece the player has placed
        self._placing = -1
        self._dropping = PutDebris(self.seat, blasted=hits.cause == "explosion")
        options = self._all_options(hits)
        self.tiles = LossTiles(self.race, self.seat, options)
        self.tiles.picked.connect(self._pick)
        self._words = label(wrap=True)
        self.keys = {Key(Key.Key_1 + number): partial(self._pick, loss) for number, loss in enumerate(options[:9])}
        self.keys |= {Key.Key_A: partial(self._swing_piece, _SWING), Key.Key_D: partial(self._swing_piece, -_SWING)}
        self.keys |= {Key.Key_W: self._next_piece, Key.Key_Backspace: self._start_again}

    def _all_options(self, hits: GiveUp) -> list[Loss]:
        """All that could go for one hit or another. A wheel can follow its tire, and a White the last Green."""
        found: dict[Loss, None] = {}
        for paid in range(hits.left):
            earlier = plan_losses(self.race, replace(hits, left=paid), ["tire"])
            found |= dict.fromkeys(hits.options(earlier.after))
        return list(found)

    def _hits(self) -> tuple[Race, GiveUp]:
        """The hits to be paid for as things are now chosen, and the race in which they land."""
        raise NotImplementedError

    def _pick(self, loss: Loss) -> None:
        """Gives up one more of this, in place of what was proposed or picked first; if no more can go, one fewer."""
        race, hits = self._hits()
        taken = self.losses.things.count(loss)
        others = [pick for pick in self._picks if pick != loss]
        picks = [*others, *[loss] * (taken + 1)][-max(1, hits.left) :]
        if plan_losses(race, hits, picks).things.count(loss) > taken:
            self._picks = picks
        else:
            self._picks = others
        self.refresh()

    def _start_again(self) -> None:
        self._picks = []
        self._spots = {}
        self._placing = -1
        self.refresh()

    def update_preview(self) -> None:
        race, hits = self._hits()
        self.losses = plan_losses(race, hits, self._picks)
        after = self.losses.after
        self._pieces = after.cars[self.seat].loose[len(self.car.loose) :]
        change = Change(after)
        change.set_car(self.seat, loose=self._pieces)
        self._dropped_in = change.race
        self._room = self._dropping.room(change.race) if self._pieces else None
        self.tiles.set_chosen(self.losses.things)
        enable_if(self.tiles, self._pieces, "Nothing is lost, so there is nothing to choose.")
        self._words.setText(self._summary(race))
        if race.rules.wrecks == "return" and after.cars[self.seat].running and not needs_tow(after, self.seat):
            self._words.setText(f"{self._summary(race)} If you are wrecked, a tow brings you back mended.")

    def _summary(self, race: Race) -> str:
        after = self.losses.after
        if not self.losses.things:
            return "You lose nothing."
        lost = f"You lose {losses_words(race, self.seat, self.losses.things)}"
        if not after.cars[self.seat].running:
            return f"{lost}, and are wrecked." + _TOW * needs_tow(after, self.seat)
        if needs_tow(after, self.seat):
            return f"{lost}.{_TOW}"
        top = after.top_speed(self.seat)
        if top < race.top_speed(self.seat):
            return f"{lost}: top speed {top}" + f", and you are doing {self.car.speed}" * (self.car.speed > top) + "."
        return f"{lost}."

    def _next_piece(self) -> None:
        self._placing = (self._placing + 1) % max(1, len(self._pieces))

    def _swing_piece(self, degrees: float) -> None:
        self._placing = max(0, self._placing)
        tail = toward(self.car.heading) * -self.design.size[0]
        self._place(self.car.at + self._spots.get(self._placing, tail).turned(degrees))

    def _place(self, point: Vec) -> None:
        if self._room is not None and not self._room.is_empty:
            self._spots[self._placing] = self._dropping.spot(self._dropped_in, point) - self.car.at
            self.repaint()

    def press(self, point: Vec) -> None:
        self._next_piece()
        self.drag(point)

    def drag(self, point: Vec) -> None:
        self._place(point)

    def _remember(self) -> None:
        self.context.proposals.remember(self.race, self.losses, self._spots)

    def focus(self) -> list[Vec]:
        return [self.car.at, *(corners_of(self._room) if self._room else [])]

    def paint_under(self, painter: QPainter) -> None:
        if self._room:
            paint_room(painter, self._room)

    def paint_over(self, painter: QPainter) -> None:
        for index, piece in enumerate(self._pieces):
            if index in self._spots:
                paint_piece(painter, piece, self.car.at + self._spots[index])


class LossTool(HitsTool):
    rule = Section.DAMAGE
    verb = "Accept"

    def __init__(self, context: ToolContext, question: Question[Race]) -> None:
        step = question.step
        assert isinstance(step, GiveUp)
        super().__init__(context, question, step)
        self._step = step
        self.prompt = f"Take {count(step.left, 'engine hit' if step.blows_engine(self.race) else 'hit')}"
        where = "in the blast" if step.cause == "explosion" else "by your car"
        self.hint = f"Click a thing to lose it instead. Debris falls out of your way, or where you click {where}."
        self.controls.setLayout(column(self.tiles, self._words, STRETCH, gap=2 * TIGHT))
        self.keys |= {Key.Key_Right: partial(self._step_on, 1), Key.Key_Left: partial(self._step_on, -1)}

    def _hits(self) -> tuple[Race, GiveUp]:
        return self.race, self._step

    def _step_on(self, way: int) -> None:
        """Changes the last loss for the next one along that can take its place."""
        *kept, last = self.losses.things
        options = list(self.tiles.tiles)
        for steps in range(1, len(options)):
            picks = [*kept, options[(options.index(last) + way * steps) % len(options)]]
            if list(plan_losses(self.race, self._step, picks).things) == picks:
                self._picks = picks
                break
        self.refresh()

    def confirm(self) -> None:
        self._remember()
        self.answered.emit(self.losses.things[0])

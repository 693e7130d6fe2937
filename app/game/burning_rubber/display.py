"""All that shows a race: the pieces, the skid marks, the standings and the dice in the panel."""

from collections.abc import Sequence

from app.game.burning_rubber.dice_row import DiceRow
from app.game.burning_rubber.order_strip import OrderStrip
from app.game.burning_rubber.pieces import RacePieces
from app.game.burning_rubber.skid_marks import SkidMarks
from app.game.burning_rubber.standings import Standings
from app.game.table.view.table_view import TableView
from app.widgets.basic import column, frame
from core.burning_rubber.state import Race
from core.engine.steps import Event
from core.plane import Vec

_ELBOW_ROOM = Vec(7, 3)  # units each way; across, it also keeps the car from under the minimap


class RaceDisplay:
    def __init__(self, view: TableView, race: Race) -> None:
        self.view = view
        self.race = race  # as far as the animations have got
        self.pieces = RacePieces(view, race)
        self.skid_marks = SkidMarks(view, race.setup)
        self.standings = Standings(race)
        self.order = OrderStrip(race)
        self.sidebar = frame(column(*[self.order] * (len(race.cars) > 1), self.standings, gap=0))
        self.dice = DiceRow()
        self._active: int | None = None
        self.standings.chosen.connect(lambda seat: view.glide(self.race.cars[seat].at, view.zoom))

    def set_race(self, race: Race) -> None:
        self.race = race
        self.pieces.show(race)
        self.standings.set_race(race, self._active)
        self.order.set_race(race, self.order.mover)

    def set_mover(self, seat: int | None) -> None:
        """Marks whose turn it is in the order of play."""
        self.order.set_race(self.race, seat)

    def set_active(self, seat: int | None) -> None:
        """Highlights this seat's car, or none."""
        self._active = seat
        self.pieces.set_active(seat)
        self.standings.set_race(self.race, seat)

    def show(self, state: Race, events: Sequence[Event]) -> None:
        """Jumps to a position. `events` is all that led to it."""
        self.set_race(state)
        self.set_mover(state.turn.seat if state.turn else None)
        self.skid_marks.show(events)
        if state.turn is None:
            self.set_active(None)
            self.dice.set_dice([])

    def surroundings(self, seat: int) -> list[Vec]:
        """The points that frame a car and its marker."""
        car = self.race.cars[seat]
        return [car.at - _ELBOW_ROOM, car.at + _ELBOW_ROOM, car.marker] if car.on_track else []

"""Being shot: the target may jink, and takes the hits that are left."""

from core.burning_rubber.change import Change
from core.burning_rubber.constants import CLICK, MAX_CLICKS, Section
from core.burning_rubber.damage import take_hits
from core.burning_rubber.events import Jinked
from core.burning_rubber.physics.collision import clicks_that_fit, room_ahead
from core.burning_rubber.physics.placing import move_to
from core.burning_rubber.state import Race
from core.engine.records import record
from core.engine.steps import Action, Decision, IllegalMove, Outcome
from core.plane import Pose


@record("shots-land")
class ShotsLand(Action[Race]):
    seat: int
    hits: int

    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        return change.then(*take_hits(change, self.seat, self.hits, "shot"))


@record("jink")
class Jink(Decision[Race, int]):
    """The target's answer, in clicks. It turns as many of them as fit, and each cancels a hit."""

    seat: int
    hits: int

    def options(self, race: Race) -> range:
        most = min(MAX_CLICKS, self.hits)
        return range(clicks_that_fit(race, self.seat, -most), clicks_that_fit(race, self.seat, most) + 1)

    def default(self, race: Race) -> int:
        """One click, which keeps a driving car out of a skid, to the side with more road; or none."""
        car = race.cars[self.seat]
        rooms = {n: room_ahead(race, self.seat, Pose(car.at, car.heading + n * CLICK)) for n in (0, 1, -1)}
        fitting = [n for n in (1, -1) if n in self.options(race) and rooms[n] >= min(rooms[0], 4)]
        return max(fitting, key=lambda n: rooms[n], default=0)

    def resolve(self, race: Race, answer: int) -> Outcome[Race]:
        most = min(MAX_CLICKS, self.hits)
        if answer not in range(-most, most + 1):
            message = f"a jink is 1 click a hit and {MAX_CLICKS} at most, so up to {most} here, not {abs(answer)}"
            raise IllegalMove(message, Section.SHOOTING)
        change = Change(race)
        car = race.cars[self.seat]
        clicks = clicks_that_fit(race, self.seat, answer) if answer else 0
        if clicks:
            change.emit(Jinked(self.seat, clicks))
            move_to(change, self.seat, Pose(car.at, car.heading + clicks * CLICK), "turn")
        return change.then(ShotsLand(self.seat, self.hits - abs(clicks)))

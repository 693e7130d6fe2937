"""Whether a race that was read from a file is well formed."""

from core.burning_rubber.drivers import COMPUTERS
from core.burning_rubber.entry import entry_problems
from core.burning_rubber.events import CarEvent, Changed
from core.burning_rubber.measures import MAX_SPEED, WHEELS
from core.burning_rubber.state import Car, Race
from core.engine.match import Match
from core.files.nodes import MAX_COORDINATE
from core.track.file import within_limits


def verify(match: Match[Race]) -> None:
    race = match.state
    seats = range(len(race.setup.entrants))
    if not within_limits(race.setup.circuit):
        raise ValueError("its circuit is beyond the limits of a circuit")
    if problems := entry_problems(race.setup, on_grid=False):
        raise ValueError(problems[0].message)
    if any(entrant.computer not in (None, *COMPUTERS) for entrant in race.setup.entrants):
        raise ValueError(f"it names a computer driver that is not one of: {', '.join(COMPUTERS)}")
    named = [event.seat for event in match.events if isinstance(event, CarEvent)]
    named += [car.seat for event in match.events if isinstance(event, Changed) for car in event.cars]
    named += [getattr(step, "seat", 0) for step in match.steps]
    if [car.seat for car in race.cars] != list(seats) or any(seat not in seats for seat in (*race.order, *named)):
        raise ValueError("it names a car that is not in the race")
    if not all(_sound(race, car) for car in race.cars):
        raise ValueError("a car has more, or less, than a car can have")
    if race.over != (match.question is None):
        raise ValueError("it does not say what comes next")
    if match.question:
        match.question.default()


def _sound(race: Race, car: Car) -> bool:
    design = race.design(car.seat)
    return (
        0 <= car.tires <= car.wheels <= WHEELS
        and 0 <= car.body <= design.body_points
        and 0 <= car.whites <= len(design.white_dice)
        and 0 <= car.flames <= MAX_SPEED
        and all(0 <= index < len(design.parts) for index in car.lost)
        and max(car.at.length, car.velocity.length) < 2 * MAX_COORDINATE
    )

"""Positions that have not come about, for working out odds and proposals."""

from core.burning_rubber.change import Change
from core.burning_rubber.constants import speed_of
from core.burning_rubber.physics.motion import Motion
from core.burning_rubber.state import Race, State
from core.plane import Vec


def after_move(race: Race, seat: int, motion: Motion, velocity: Vec) -> Race:
    """The race with a car at the end of its move. `velocity` is as chosen, before any hinge turns it."""
    if race.cars[seat].state == State.DRIVING:
        velocity = motion.onward(speed_of(velocity))
    change = Change(race)
    change.set_car(seat, at=motion.end.at, heading=motion.end.heading, velocity=velocity)
    change.set_car(seat, **motion.spot._asdict(), carried=0.0, on_grid=False)
    change.set_car(seat, in_pit=race.road.in_pit(motion.end.at))
    return change.race


def alone(race: Race, seat: int) -> Race:
    """The race between turns, with every other car off the track: they will have moved by this car's next turn."""
    change = Change(race)
    change.set_race(turn=None)
    for car in race.cars:
        if car.seat != seat:
            change.set_car(car.seat, state=State.RETIRED, solid_until=0)
    return change.race

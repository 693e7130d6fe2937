"""Writes a car's movement into the race."""

from core.burning_rubber.change import Change
from core.burning_rubber.events import Gait, Moved, RanOver
from core.burning_rubber.motion import Motion
from core.burning_rubber.off_course import tell_if_course_changed
from core.burning_rubber.room import turned_in_full
from core.plane import EPS, Pose, wrap


def _put(change: Change, seat: int, pose: Pose, progress: float, carried: float = 0.0) -> None:
    car = change.car(seat)
    if progress > car.furthest + EPS:
        change.set_race(gained_in=change.race.round)
    change.set_car(
        seat,
        at=pose.at,
        heading=wrap(pose.heading),
        progress=progress,
        carried=carried,
        furthest=max(progress, car.furthest),
        in_pit=car.in_pit and change.race.road.in_pit(pose.at),
    )
    tell_if_course_changed(change, car)


def apply_motion(change: Change, seat: int, motion: Motion, gait: Gait) -> None:
    """Moves the car, and takes up the small objects that it hit."""
    if len(motion.poses) > 1:
        change.say(Moved(seat, tuple(motion.poses), gait))
        _put(change, seat, motion.end, motion.progress)
    if not motion.touched:
        return
    race = change.race
    hit = [thing for thing in race.things if thing.id in motion.touched]
    burning = race.now.burning_touched + sum(thing.burning for thing in hit)
    change.set_turn(seat, touched=(*race.now.touched, *motion.touched), burning_touched=burning)
    if hit:
        change.set_race(things=tuple(thing for thing in race.things if thing.id not in motion.touched))
        change.set_car(seat, loose=(*change.car(seat).loose, *(thing for thing in hit if not thing.destructible)))
    for thing in hit:
        change.say(RanOver(seat, thing))


def move_to(change: Change, seat: int, pose: Pose, gait: Gait, *, gains: bool = True) -> None:
    """Turns or shifts a car without driving it."""
    car, race = change.car(seat), change.race
    if pose != car.pose:
        progress = race.road.follow(car.progress + car.carried, car.at, pose.at)
        change.say(Moved(seat, (car.pose, pose), gait))
        counted = progress if gains else min(progress, car.progress)
        _put(change, seat, pose, counted, progress - counted)


def turn_in_full(change: Change, seat: int, degrees: float, gait: Gait = "turn") -> None:
    if abs(degrees) > 1e-9:
        move_to(change, seat, turned_in_full(change.race, seat, degrees), gait)

"""Writes a car's movement into the race."""

from core.burning_rubber.change import Change
from core.burning_rubber.events import Gait, Moved, RanOver
from core.burning_rubber.off_course import tell_if_course_changed
from core.burning_rubber.physics.collision import level_at
from core.burning_rubber.physics.free_space import PUSH, nearest_fit, turned_in_full
from core.burning_rubber.physics.motion import Motion
from core.burning_rubber.state import Race, State
from core.plane import EPS, Pose, turn_between, wrap
from core.track.geometry.route import Spot

HEADWAY = 1.0  # a car that betters its progress by less than this is getting nowhere


def _put(change: Change, seat: int, pose: Pose, spot: Spot, carried: float = 0.0) -> None:
    car = change.car(seat)
    progress = spot.progress
    if progress > car.furthest + EPS:
        change.set_race(gained_in=change.race.round)
    if car.headway_at is None or progress >= car.headway_at + HEADWAY - EPS:
        change.set_car(seat, headway_at=progress, headway_in=change.race.round, moved_aside=False)
    change.set_car(
        seat,
        at=pose.at,
        heading=wrap(pose.heading),
        **spot._asdict(),
        carried=carried,
        furthest=max(progress, car.furthest),
        in_pit=car.in_pit and change.race.road.in_pit(pose.at),
    )
    tell_if_course_changed(change, car)


def _shift(change: Change, seat: int, pose: Pose, spot: Spot) -> None:
    """Puts a car where it was not driven to. Any ground that it gains counts only once it drives on."""
    counted = min(spot.progress, change.car(seat).progress)
    _put(change, seat, pose, spot._replace(progress=counted), spot.progress - counted)


def apply_motion(change: Change, seat: int, motion: Motion, gait: Gait) -> None:
    """Moves the car, and takes up the small objects that it hit."""
    if len(motion.poses) > 1:
        change.emit(Moved(seat, tuple(motion.poses), gait))
        (_shift if gait == "spin" else _put)(change, seat, motion.end, motion.spot)
    if not motion.touched:
        return
    race = change.race
    hit = [thing for thing in race.things if thing.id in motion.touched]
    burning = race.this_turn.burning_touched + sum(thing.burning for thing in hit)
    change.set_turn(seat, touched=(*race.this_turn.touched, *motion.touched), burning_touched=burning)
    if hit:
        change.set_race(things=tuple(thing for thing in race.things if thing.id not in motion.touched))
        change.set_car(seat, loose=(*change.car(seat).loose, *(thing for thing in hit if not thing.destructible)))
    for thing in hit:
        change.emit(RanOver(seat, thing))


def move_to(change: Change, seat: int, pose: Pose, gait: Gait) -> None:
    """Turns or shifts a car without driving it, which never adds to its progress."""
    car = change.car(seat)
    race = change.race
    if pose != car.pose:
        spot = race.road.follow(car.true_spot, car.at, pose.at)
        change.emit(Moved(seat, (car.pose, pose), gait))
        _shift(change, seat, pose, spot)


def carry_back(change: Change, seat: int, pose: Pose, spot: Spot) -> None:
    """The marshals lift a car to a place on the road that has this spot."""
    car = change.car(seat)
    turned = Pose(pose.at, car.heading + turn_between(car.heading, pose.heading))
    change.emit(Moved(seat, (car.pose, turned), "carry"))
    _put(change, seat, pose, spot)


def turn_in_full(change: Change, seat: int, degrees: float, gait: Gait = "turn", met: int | None = None) -> None:
    """Turns a car after a crash, as far as there is room. `met` is the car that it met, which may have to give way."""
    if abs(degrees) <= 1e-9:
        return
    wanted = change.car(seat).heading + degrees
    pose = turned_in_full(change.race, seat, degrees)
    if pose.heading != wanted and met is not None and (both := _giving_way(change.race, seat, wanted, met)):
        pose, aside = both
        move_to(change, met, aside, "turn")
    move_to(change, seat, pose, gait)


def _giving_way(race: Race, seat: int, heading: float, met: int) -> tuple[Pose, Pose] | None:
    """Where both cars stand if one is turned as if the other were not there, and the other is then eased free."""
    without = Change(race)
    without.set_car(met, state=State.RETIRED, solid_until=0)
    pose = nearest_fit(without.race, seat, Pose(race.cars[seat].at, heading), PUSH)
    if pose is None or not race.cars[met].running:
        return None
    turned = Change(race)
    turned.set_car(seat, at=pose.at, heading=pose.heading, level=level_at(race, seat, pose.at))
    aside = nearest_fit(turned.race, met, race.cars[met].pose, PUSH)
    return aside and (pose, aside)

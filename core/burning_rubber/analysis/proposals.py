"""What is proposed to a person whose car is hit: a jink, the losses, and where the debris goes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import shapely

from core.burning_rubber.analysis.positions import alone
from core.burning_rubber.change import Change
from core.burning_rubber.commit import Shift, shifted
from core.burning_rubber.constants import CLICK, MAX_CLICKS
from core.burning_rubber.damage import GiveUp, Loss
from core.burning_rubber.debris import PutDebris
from core.burning_rubber.jinking import Jink
from core.burning_rubber.physics.motion import Motion
from core.burning_rubber.state import Race, State
from core.burning_rubber.towing import needs_tow
from core.plane import Vec, turn_between

_SPOTS = 12  # that are tried for a piece of debris
_PILED = 0.2  # units within which one piece lies on another
_FIRST_UNITS = 4  # of a move; after these the car is clear of whatever touched it
_BENDS = (0, 1, -1, 2, -2, 4, -4)  # at the first hinge
_KNOCKS = (1, -1, 2, -2)  # clicks by which a jink or a ram may turn the car before its move


class Losses(NamedTuple):
    """What a car gives up for one batch of hits."""

    things: tuple[Loss, ...]
    after: Race
    matters: bool  # other choices would have left the car better or worse off


def plan_losses(race: Race, step: GiveUp, picks: Sequence[Loss] = ()) -> Losses:
    """Pays for every hit: with the player's picks as soon as they are legal, and otherwise as is proposed."""
    seat = step.seat
    unused = list(picks)
    things = []
    matters = False
    for left in range(step.left, 0, -1):
        hit = replace(step, left=left)
        if not hit.applies(race):
            break
        options = hit.options(race)
        loss = next((pick for pick in unused if pick in options), hit.default(race))
        if loss in unused:
            unused.remove(loss)
        matters |= loss != "body" and len({_kind_of(race, seat, each) for each in options}) > 1
        things.append(loss)
        race = hit.resolve(race, loss).state
    return Losses(tuple(things), race, matters and race.cars[seat].running and not needs_tow(race, seat))


def _kind_of(race: Race, seat: int, loss: Loss) -> object:
    """Two losses of one kind leave the car the same."""
    if isinstance(loss, str):
        return loss
    part = race.design(seat).parts[loss]
    return part.role, part.sides, part.range


def propose_jink(race: Race, step: Jink) -> int:
    """A skidding car turns toward its slide, which both dodges and straightens it; any other keeps out of a skid."""
    car = race.cars[step.seat]
    if car.state != State.SKIDDING:
        return step.default(race)
    options = step.options(race)
    return max(options[0], min(options[-1], round(turn_between(car.heading, car.velocity.heading) / CLICK)))


def out_of_the_way(race: Race, step: PutDebris) -> Vec:
    """The spot for a piece that the car is least likely to run over itself; of those, a bare one near its tail.

    That is mostly off a rear corner: a piece that is flush with the tail is under the car after a jink.
    """
    behind = step.default(race)
    room = step.room(race)
    corners = shapely.get_coordinates(room.simplify(0.01)).tolist()
    spots = sorted({behind, *map(Vec._make, corners)}, key=lambda spot: (math.dist(spot, behind), spot))[:_SPOTS]
    risks = _risks(race, step, spots)
    return min(spots, key=lambda spot: (risks[spot], sum(math.dist(spot, it.at) < _PILED for it in race.things)))


def _risks(race: Race, step: PutDebris, spots: Sequence[Vec]) -> dict[Vec, int]:
    """For each spot, the weight of the car's next moves that would run over the piece there."""
    # Every spot is tried at once. The pieces are numbered clear of the patches, whose numbers are below next_thing.
    numbered = dict(enumerate(spots, race.next_thing))
    tried = tuple(replace(step.piece(race), id=number, at=spot) for number, spot in numbered.items())
    risks = dict.fromkeys(spots, 0)
    for weight, motion in _next_moves(replace(alone(race, step.seat), things=tried), step.seat):
        for spot in {numbered[number] for number in motion.touched if number in numbered}:
            risks[spot] += weight
    return risks


def _next_moves(race: Race, seat: int) -> Iterator[tuple[int, Motion]]:
    """The ways in which the car might set off, each with a weight: the gentler, the likelier."""
    car = race.cars[seat]
    paths: list[Vec | None] = [None]
    if car.state != State.DRIVING and car.speed:
        velocities = (shifted(car, Shift(left), coasting=False) for left in (0, 1, -1))
        paths = [velocity.resized(1) for velocity in velocities if velocity.length]
    for path in paths:
        for clicks in _BENDS:
            motion = Motion(race, seat)
            motion.follow((clicks,), _FIRST_UNITS, path)
            yield 2 ** (MAX_CLICKS - abs(clicks)), motion
    for clicks in _KNOCKS:
        turned = Change(race)
        turned.set_car(seat, heading=car.heading + clicks * CLICK)
        motion = Motion(turned.race, seat)
        motion.follow((), _FIRST_UNITS, paths[0])
        yield 1, motion

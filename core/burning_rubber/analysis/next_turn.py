"""A short look at the turn after a move: whether the car could drive on from there. Other cars will have moved."""

from enum import Enum, auto
from functools import lru_cache

from core.burning_rubber.analysis.positions import after_move, alone
from core.burning_rubber.bystanders import down_the_road
from core.burning_rubber.constants import CLICK, Ruler, speed_of
from core.burning_rubber.off_course import way_back
from core.burning_rubber.physics.cache_key import CacheKey
from core.burning_rubber.physics.collision import room_ahead
from core.burning_rubber.physics.free_space import nearest_place
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.physics.ruler import steering_pips
from core.burning_rubber.skidding import grips
from core.burning_rubber.state import Race, State
from core.plane import Vec, turn_between

_RUN = 4  # units that a car must be able to cover, to be getting anywhere
_STOPPING_ROOM = 2  # units before a wall in which a slow car can still be steered away
_FAIR_YELLOW = 5
_FAIR_SHIFT = 2  # units by which coasting and a fair roll shorten a slide
_BACKWARDS = 110  # degrees off the way on
_BENDS = ((1,), (2,), (0, 0, 2), (3,), (2, 0, 2), (2, 2), (3, 3), (3, 3, 3))
_RULERS: tuple[Ruler, ...] = ((), *(tuple(way * clicks for clicks in bend) for bend in _BENDS for way in (1, -1)))


class Trouble(Enum):
    BOXED_IN = auto()  # no ruler gets it past the wall
    WRONG_WAY = auto()
    TOO_FAST = auto()  # a fair roll can neither stop it nor turn it before the wall
    SLIDES_TO_WALL = auto()


def trouble_after(race: Race, seat: int, motion: Motion, velocity: Vec) -> Trouble | None:
    """What awaits a car next turn, after a move that ends well. A drift's skid has odds of its own."""
    return _trouble_after(CacheKey(race), seat, motion, velocity)


@lru_cache(maxsize=32)  # the proposal, the row of speeds and the ghost all ask about the same moves
def _trouble_after(position: CacheKey, seat: int, motion: Motion, velocity: Vec) -> Trouble | None:
    race = position.race
    if motion.ending != Ending.CLEAR or motion.swing:
        return None
    after = alone(after_move(race, seat, motion, velocity), seat)
    if race.cars[seat].state == State.SKIDDING and not grips(motion.end.heading, velocity):
        return Trouble.SLIDES_TO_WALL if slide_past_wall(after, seat) else None
    return trouble_ahead(after, seat)


def slide_past_wall(race: Race, seat: int) -> float:
    """The units by which a skidding car's next slide is too long for the road, even with a fair shift."""
    car = race.cars[seat]
    slide = car.speed - _FAIR_SHIFT
    return slide - room_ahead(race, seat, car.pose, slide, car.velocity.resized(1)) if slide > 0 else 0.0


def trouble_ahead(race: Race, seat: int) -> Trouble | None:
    """What keeps a car that is not skidding from driving on, if anything does. `race` has it `alone`."""
    car = race.cars[seat]
    if abs(turn_between(car.heading, race.road.pose_at(car.spot).heading)) > _BACKWARDS and not way_back(race, car):
        return Trouble.WRONG_WAY
    free_speed = max(1, speed_of(car.velocity) - 1)
    far = max(_RUN, free_speed + _STOPPING_ROOM)
    if room_ahead(race, seat, car.pose, far) >= far:
        return None
    trouble = Trouble.BOXED_IN
    for ruler in _RULERS:
        motion = Motion(race, seat)
        motion.follow(ruler, far)
        blocked = motion.ending == Ending.CRASH
        if blocked and motion.travelled < _RUN:
            continue
        trouble = Trouble.TOO_FAST
        fastest = min(free_speed, int(motion.travelled) - _STOPPING_ROOM) if blocked else free_speed
        bills = (free_speed - n + steering_pips(ruler[:n], race.rules.cornering) for n in range(1, fastest + 1))
        if min(bills) <= _FAIR_YELLOW + car.boost:
            return None
    return trouble


def must_turn_round(race: Race, seat: int) -> bool:
    """Whether a stopped car gets nowhere by driving: it is nose-on to a wall, or has its back to the way on."""
    if way_back(race, race.cars[seat]) and abs(turn_between(race.cars[seat].heading, _way_on(race, seat))) > _BACKWARDS:
        return True
    return trouble_ahead(alone(race, seat), seat) is not None


def way_to_face(race: Race, seat: int) -> float:
    """A heading for a car that is set down: the nearest to the way on, or the way back, that leaves a clear run."""
    wanted = _way_on(race, seat)
    places = (nearest_place(race, seat, wanted + clicks * CLICK) for clicks in sorted(range(-5, 6), key=abs))
    clear = (place.heading for place in places if place and room_ahead(race, seat, place, _RUN) >= _RUN)
    return next(clear, wanted)


def _way_on(race: Race, seat: int) -> float:
    car = race.cars[seat]
    if back := way_back(race, car):
        return (back[min(3, len(back) - 1)] - car.at).heading
    return down_the_road(race, seat).heading

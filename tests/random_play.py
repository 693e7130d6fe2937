"""A seeded player of Burning Rubber that answers every decision legally, in all sorts of ways, and still gets round."""

import random
from dataclasses import replace
from functools import cache

from core.burning_rubber.analysis.advice import all_jobs, propose
from core.burning_rubber.analysis.aiming import RulerFinder, swing
from core.burning_rubber.bystanders import Face, Retire, TurnRound, down_the_road
from core.burning_rubber.commit import Commit, Shift, die_value, shift_fault, speeds
from core.burning_rubber.constants import CLICK, MAX_CLICKS
from core.burning_rubber.damage import GiveUp
from core.burning_rubber.debris import PutDebris
from core.burning_rubber.driving import CommitDice, Plot, PlotMove
from core.burning_rubber.entry import entry_problems
from core.burning_rubber.house_rules import CHOICES, HouseRules
from core.burning_rubber.jinking import Jink
from core.burning_rubber.physics.collision import room_ahead
from core.burning_rubber.physics.free_space import nearest_place
from core.burning_rubber.pit import Park
from core.burning_rubber.shooting import Shoot, Volley, aim, shots_for, targets
from core.burning_rubber.skidding import may_drift
from core.burning_rubber.state import Entrant, Setup, State
from core.burning_rubber.turn_order import PlotInSecret
from core.burning_rubber.wiping_out import Lean, SteerTumble
from core.car.catalogue import Role
from core.documents import open_document
from core.files import folders
from core.plane import Pose, Vec, toward, turn_between
from core.track.checks.passage import open_routes
from core.track.circuit import Circuit
from core.track.generators.random_routes import random_routes
from tests.core.track.route_tracks import every_route_track


@cache
def shipped(shelf):
    return [open_document(path).content for path in folders.files_in(folders.shipped(shelf))]


def shipped_circuits():
    return [track for track in shipped("tracks") if isinstance(track, Circuit)]


@cache
def every_circuit():
    """The shipped circuits, and then stages, branches and bridges of every kind."""
    return shipped_circuits() + every_route_track()


def random_setup(seed, circuits=None, most_cars=8):
    """Seeds in a row go through every circuit and every number of cars. Half the races have standard rules.

    From seed 100 on, every fifth race is on a random track of its own, with branches and bridges. In half of
    those, some cars are long enough to reach from a bridge's ramp to the road that it crosses.
    """
    rng = random.Random(seed)
    cars = shipped("cars")
    if not circuits and seed >= 100 and seed % 5 == 0:
        circuits = [random_routes(seed, stage=seed % 15 == 0)]
        cars = cars + [replace(car, chassis=(34, 4), cut=()) for car in cars[:4] if seed % 2]
    circuits = circuits or every_circuit()
    circuit, count = circuits[seed % len(circuits)], 2 + seed // len(circuits) % (most_cars - 1)
    for _ in range(100):
        changed = {key: rng.choice(list(values)) for key, (_, values) in CHOICES.items()}
        rules = HouseRules.of(changed if rng.random() < 0.5 else {})
        entrants = tuple(Entrant(f"Player {seat + 1}", rng.choice(cars)) for seat in range(count))
        setup = Setup(circuit, entrants, 2 if rng.random() < 0.1 else 1, rules)
        if not (problems := entry_problems(setup)):
            return setup
    raise AssertionError(problems)


class RandomPlayer:
    """`wildness` is the share of its answers that are picked with no thought for what follows."""

    def __init__(self, seed, wildness=None):
        self.rng = random.Random(seed)
        self.wildness = self.rng.choice((0.02, 0.05, 0.1, 0.2, 0.4)) if wildness is None else wildness

    def answer(self, question):
        race, step, seat, rng = question.state, question.step, question.seat, self.rng
        own_turn = isinstance(step, PlotMove | SteerTumble | Face) and race.this_turn.seat == seat
        crippled = race.top_speed(seat) < 5 or not (race.cars[seat].whites or race.parts(seat, Role.GREEN))
        if own_turn and (self._wild(0.02) or (crippled and rng.random() < 0.2)):
            return Retire()
        match step:
            case PlotMove():
                return self._plot(race, seat)
            case PlotInSecret():
                return self._ruler(race, seat)
            case CommitDice():
                return self._any_commit(race) if self._wild() else propose(race, rng.choice((None, None, 7, 9)))
            case Shoot() if self._wild(2):
                places = [early for early in (False, True) if aim(race, from_start=early)]
                return Volley(rng.randint(0, shots_for(step.pips(race))), rng.choice(places))
            case Jink() if self._wild(2):
                return rng.choice(step.options(race))
            case GiveUp() if self._wild(2):
                return rng.choice(step.options(race))
            case PutDebris() if self._wild(2):
                return self._near(race.cars[seat].at)
            case SteerTumble() if self._wild(2):
                lean = Lean(rng.uniform(0, 360))
                return lean if step.allows(race, lean) else Lean()
            case Face() if self._wild():
                return self._facing(race, seat, rng.uniform(0, 360))
            case Park() if self._wild(2):
                return Pose(self._near(race.cars[seat].at), rng.uniform(0, 360))
        return question.default()

    def _wild(self, times=1):
        return self.rng.random() < self.wildness * times

    def _facing(self, race, seat, heading):
        return TurnRound(heading) if nearest_place(race, seat, heading) else down_the_road(race, seat)

    def _near(self, point):
        return point + Vec(self.rng.uniform(-7, 7), self.rng.uniform(-7, 7))

    def _plot(self, race, seat):
        car, rng = race.cars[seat], self.rng
        if not car.speed and not car.in_pit:
            onward = down_the_road(race, seat)
            if self._wild(0.2):
                return self._facing(race, seat, rng.uniform(0, 360))
            if abs(turn_between(car.heading, onward.heading)) > 70:
                return onward
            if room_ahead(race, seat, car.pose, 2) < 1.5:
                return self._facing(race, seat, onward.heading + rng.uniform(-60, 60))
        ruler = self._ruler(race, seat) if car.sworn is None else car.sworn
        rivals = targets(race, seat)
        if rivals and rng.random() < 0.2 + self.wildness:
            return Plot(ruler, rng.choice(rivals), rng.choice(list(race.parts(seat, Role.RANGED))))
        return Plot(ruler, drift=may_drift(race, seat) and rng.random() < 0.15)

    def _ruler(self, race, seat):
        car, rng = race.cars[seat], self.rng
        route = self._route(race, seat)
        line = route.line
        if self._wild(0.5):
            return tuple(rng.choice((0, 0, rng.randint(-MAX_CLICKS, MAX_CLICKS))) for _ in range(rng.randint(0, 12)))
        if car.state == State.SKIDDING:
            return swing(race, seat, car.velocity.heading)
        ahead = route.along(car.progress) + max(5, car.speed + rng.randint(0, 3))
        offset = rng.uniform(-0.3, 0.3) * line.width(ahead)
        pit = race.setup.circuit.pit
        if pit and not car.in_pit and ahead % line.length > line.length - pit.length and self._wild(2):
            offset = (line.width(ahead) + pit.width) / 2 * (1 if pit.side == "left" else -1)
        if rng.random() < 0.3:
            return RulerFinder(race, seat).aim(line.beside(ahead, offset)).ruler
        return chase(race, seat, offset, rng.choice((1, 2)), route=route)

    def _route(self, race, seat):
        """Each car has its favourite way round, which it takes whenever it can."""
        car, road = race.cars[seat], race.road
        routes = open_routes(road, race.design(seat).size)
        favourite = routes[seat % len(routes)]
        return favourite if road.runs_by(favourite, car.spot) else road.route_of(car.spot)

    def _any_commit(self, race):
        rng, jobs = self.rng, self.rng.choice(all_jobs(race))
        if race.cars[race.this_turn.seat].state != State.SKIDDING:
            return Commit(jobs, rng.choice(speeds(race, jobs)))
        yellow, green = die_value(race, jobs.yellow), die_value(race, jobs.green)
        shift = Shift(rng.randint(-yellow, yellow), rng.randint(0, yellow), rng.randint(0, green))
        return Commit(jobs, shift=Shift() if shift_fault(race, jobs, shift) else shift)


def chase(race, seat, offset=0.0, sharpest=2, hinges=14, route=None):
    """A ruler that keeps turning toward the road a little way ahead."""
    car = race.cars[seat]
    route = route or race.road.route_of(car.spot)
    line = route.line
    at, heading, along, ruler = car.at, car.heading, route.along(car.progress), []
    for _ in range(hinges):
        at += toward(heading)
        along = line.nearest_from(along, at).along
        clicks = round(turn_between(heading, (line.beside(along + 5, offset) - at).heading) / CLICK / 1.6)
        ruler.append(max(-sharpest, min(sharpest, clicks)))
        heading += ruler[-1] * CLICK
    return tuple(ruler)

"""The driver that plays any legal move."""

from collections.abc import Sequence
from random import Random

from core.burning_rubber.analysis.advice import all_jobs
from core.burning_rubber.bystanders import Face, TurnRound
from core.burning_rubber.commit import Commit, Shift, die_value, shift_fault, speeds
from core.burning_rubber.constants import MAX_CLICKS, Ruler
from core.burning_rubber.damage import GiveUp
from core.burning_rubber.debris import BLAST, PutDebris
from core.burning_rubber.driving import CommitDice, Plot, PlotMove
from core.burning_rubber.jinking import Jink
from core.burning_rubber.physics.free_space import nearest_place
from core.burning_rubber.pit import Park
from core.burning_rubber.shooting import Shoot, Volley, aim, shots_for, targets
from core.burning_rubber.skidding import may_drift
from core.burning_rubber.state import Race, State
from core.burning_rubber.turn_order import PlotInSecret
from core.burning_rubber.wiping_out import Lean, SteerTumble
from core.car.catalogue import Role
from core.engine.drivers import Computer
from core.engine.match import Question
from core.engine.steps import Event
from core.plane import Pose, Vec


class RandomDriver(Computer[Race]):
    about = "Plays any legal move, and seldom gets far."

    def decide(self, question: Question[Race], events: Sequence[Event], random: Random) -> object:
        race = question.state
        step = question.step
        seat = question.seat
        match step:
            case PlotMove():
                turning = not race.cars[seat].speed and random.random() < 0.2
                return (turning and _any_heading(race, seat, random)) or _any_plot(race, seat, random)
            case PlotInSecret():
                return any_ruler(random)
            case CommitDice():
                return _any_commit(race, random)
            case Shoot():
                places = [early for early in (False, True) if aim(race, from_start=early)]
                return Volley(random.randint(0, shots_for(step.pips(race))), random.choice(places))
            case Jink() | GiveUp():
                return random.choice(step.options(race))
            case PutDebris():
                return _near(race.cars[seat].at, random)
            case SteerTumble():
                lean = Lean(random.uniform(0, 360))
                return lean if step.allows(race, lean) else Lean()
            case Face():
                return _any_heading(race, seat, random) or question.default()
            case Park():
                return Pose(_near(race.cars[seat].at, random), random.uniform(0, 360))
        return question.default()


def any_ruler(random: Random) -> Ruler:
    return tuple(random.choice((0, 0, random.randint(-MAX_CLICKS, MAX_CLICKS))) for _ in range(random.randint(0, 12)))


def _near(point: Vec, random: Random) -> Vec:
    return point + Vec(random.uniform(-BLAST, BLAST), random.uniform(-BLAST, BLAST))


def _any_heading(race: Race, seat: int, random: Random) -> TurnRound | None:
    heading = random.uniform(0, 360)
    return TurnRound(heading) if nearest_place(race, seat, heading) else None


def _any_plot(race: Race, seat: int, random: Random) -> Plot:
    sworn = race.cars[seat].sworn
    target = random.choice([None, *targets(race, seat)])
    weapon = None if target is None else random.choice(list(race.parts(seat, Role.RANGED)))
    drift = may_drift(race, seat) and random.random() < 0.25
    return Plot(any_ruler(random) if sworn is None else sworn, target, weapon, drift)


def _any_commit(race: Race, random: Random) -> Commit:
    jobs = random.choice(all_jobs(race))
    if race.cars[race.this_turn.seat].state != State.SKIDDING:
        return Commit(jobs, random.choice(speeds(race, jobs)))
    yellow = die_value(race, jobs.yellow)
    green = die_value(race, jobs.green)
    shift = Shift(random.randint(-yellow, yellow), random.randint(0, yellow), random.randint(0, green))
    return Commit(jobs, shift=Shift() if shift_fault(race, jobs, shift) else shift)

"""Simple policies against `pro`, in equal cars. A rule set in which one of them wins has no real choice there.

    python benchmarks/policies.py [--only POLICY...] [--preset grand-prix] [--races 96] [--seed 1] [--jobs N]

Each is `pro` but for its one habit. Exits with 1 if one beats it: if the whole interval of its wins is above a half.
"""

import argparse
import sys
from dataclasses import replace
from functools import partial
from random import Random
from unittest.mock import patch

from racing import CARS, CIRCUITS, RacePool, Targets, experiment, heading, row, share

from core.burning_rubber.analysis.advice import at_speed
from core.burning_rubber.drivers import COMPUTER_DRIVERS
from core.burning_rubber.drivers.planning.move_estimates import FINISHED, MoveEstimator
from core.burning_rubber.drivers.planning.plotting import Planner, best_plans
from core.burning_rubber.drivers.style import PRO
from core.burning_rubber.driving import CommitDice, Plot
from core.burning_rubber.events import Noticed
from core.burning_rubber.house_rules import PRESETS
from core.burning_rubber.skidding import may_drift
from core.burning_rubber.state import State
from core.games import GAMES
from core.lab.pool import usable_cores
from core.lab.races import RaceResult, start_match
from core.lab.tally import Tally

GAME = GAMES["burning-rubber"]
HANG_BACK = 10  # units behind the leader, which earns a boost
LAST_DASH = 50  # units from the finish


def choosing_speed(request):
    question = request.question
    return isinstance(question.step, CommitDice) and question.state.cars[question.seat].state == State.DRIVING


def first_open(request, speeds):
    """The commit at the first of these speeds that the dice allow."""
    commits = (at_speed(request.question.state, speed) for speed in speeds)
    return next(filter(None, commits), None) or request.answer()


def flat_out(request):
    """As fast as the dice allow, up to top speed."""
    if not choosing_speed(request):
        return request.answer()
    return first_open(request, range(request.question.state.top_speed(request.question.seat), 0, -1))


def throttle_down(request):
    """As fast as the dice allow, since the tow truck mends an engine."""
    return first_open(request, range(30, 0, -1)) if choosing_speed(request) else request.answer()


def never_brake(request):
    """It may coast, which loses one unit."""
    answer = request.answer()
    coasting = request.question.state.cars[request.question.seat].speed - 1
    return first_open(request, [coasting]) if choosing_speed(request) and answer.speed < coasting else answer


def always_drift(request):
    """Every bend is a drift."""
    answer = request.answer()
    race = request.question.state
    seat = request.question.seat
    if not isinstance(answer, Plot) or not answer.ruler or not may_drift(race, seat):
        return answer
    return replace(answer, ruler=Planner(race, seat, PRO, drift=True).plans()[0].ruler, drift=True)


def never_drift(request):
    driver = replace(COMPUTER_DRIVERS["pro"], style=PRO._replace(drifts=False))
    return driver.decide(request.question, request.events, Random(request.seed))


def block(request):
    """When it leads, it takes whichever of its good moves ends most squarely in its rival's way."""
    answer = request.answer()
    race = request.question.state
    car = race.cars[request.question.seat]
    rival = race.cars[1 - car.seat]
    if not isinstance(answer, Plot) or car.state != State.DRIVING or not 0 < car.progress - rival.progress < 12:
        return answer
    plans = best_plans(Planner(race, car.seat, PRO), 8)
    good = [plan for plan in plans if plan.turns < plans[0].turns + 0.5]
    plan = min(good, key=lambda plan: abs(rival.pose.local(plan.end.at).y))
    return replace(answer, ruler=plan.ruler, drift=plan.drift)


def hang_back(request):
    """It stays far enough behind to have a boost and a target, until the last dash."""
    answer = request.answer()
    race = request.question.state
    car = race.cars[request.question.seat]
    if not choosing_speed(request) or race.setup.goal - car.progress < LAST_DASH:
        return answer
    room = int(race.cars[1 - car.seat].progress - HANG_BACK - car.progress)
    return first_open(request, [min(answer.speed, max(room, car.speed - 1, 6))])


def pit_every_lap(request):
    """The pit looks as good as the finish, except on the last lap."""
    race = request.question.state
    seat = request.question.seat
    been = Noticed(seat, "pitted") in request.events
    if been or race.lap(seat) == race.setup.laps or race.cars[seat].progress < race.road.lap / 2:
        return request.answer()
    with patch.object(MoveEstimator, "pit_turns", return_value=FINISHED):
        return request.answer()


POLICIES = {
    policy.__name__.replace("_", "-"): policy
    for policy in (flat_out, throttle_down, never_brake, always_drift, never_drift, block, hang_back, pit_every_lap)
}


def duel(name, trial, number):
    """One race, in which the first entrant follows the policy."""
    match = start_match(trial, number)
    seating = trial.seating(number)
    while request := GAME.request(match):
        seat = request.question.seat
        match.answer(seat, POLICIES[name](request) if seating[seat] == 0 else request.answer())
    return RaceResult(
        number, seating, trial.contest.standing(match), 0.0, incidents=trial.contest.story(match).incidents
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", choices=POLICIES, default=POLICIES)
    parser.add_argument("--preset", choices=PRESETS, default="grand-prix")
    parser.add_argument("--races", type=int, default=96)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    options = parser.parse_args()
    targets = Targets()
    pair = [(CARS["red-menace"], "pro")] * 2
    heading("Policy", "Races", "Its share of the wins", "Its drifts a race", "Its pit stops a race")
    with RacePool(options.jobs) as pool:
        for name in options.only:
            pits = name == "pit-every-lap"
            circuits = [c for c in CIRCUITS.values() if not pits or (c.pit and not c.stage)]
            each = 2 * -(-options.races // (2 * len(circuits)))
            tally = Tally(pair)
            for number, circuit in enumerate(circuits):
                seed = 100 * options.seed + number
                trial = experiment(circuit, pair, each, seed, laps=2 if pits else None, preset=options.preset)
                for result in pool.each(partial(duel, name), trial):
                    tally.add(result)
            record = tally.records[0]
            habits = (f"{record.mean(record.incidents[key]):.1f}" for key in ("drifts", "pit_stops"))
            row(f"`{name}`", tally.races, targets.mark(share(record), record.interval[0] <= 0.5), *habits)
    return targets.status


if __name__ == "__main__":
    sys.exit(main())

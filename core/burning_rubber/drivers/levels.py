"""The four computer drivers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from core.burning_rubber.bystanders import Face, TurnRound
from core.burning_rubber.constants import Ruler
from core.burning_rubber.damage import GiveUp
from core.burning_rubber.debris import PutDebris
from core.burning_rubber.drivers.planning.committing import choose_speed, creeping
from core.burning_rubber.drivers.planning.lookahead import best_plan, foresee, style_for
from core.burning_rubber.drivers.planning.plotting import Planner, best_plans
from core.burning_rubber.drivers.planning.skids import Skid, choose_shift
from core.burning_rubber.drivers.planning.targeting import best_shot, shot_options
from core.burning_rubber.drivers.random_driver import RandomDriver
from core.burning_rubber.drivers.style import ACE, PRO, ROOKIE, Style
from core.burning_rubber.drivers.tactics.defence import best_jink, least_missed
from core.burning_rubber.drivers.tactics.dropping_debris import aim_debris, drop_behind
from core.burning_rubber.drivers.tactics.facing import best_heading, best_parking
from core.burning_rubber.drivers.what_if import without_drifts
from core.burning_rubber.driving import CommitDice, Plot, PlotMove
from core.burning_rubber.jinking import Jink
from core.burning_rubber.pit import Park
from core.burning_rubber.state import Race, State
from core.burning_rubber.turn_order import PlotInSecret
from core.engine.drivers import Computer
from core.engine.match import Question
from core.engine.steps import Event
from core.plane import toward, turn_between


@dataclass(frozen=True)
class PlanningDriver(Computer[Race]):
    about: str
    style: Style

    def decide(self, question: Question[Race], events: Sequence[Event], random: Random) -> object:
        if not self.style.drifts:
            question = replace(question, state=without_drifts(question.state))
        race = question.state
        step = question.step
        seat = question.seat
        style = style_for(race, self.style)
        match step:
            case PlotMove() | PlotInSecret():
                return _plot(question, style, events)[0]
            case CommitDice() if race.cars[seat].state == State.SKIDDING:
                return choose_shift(race, style, partial(foresee, race, style))
            case CommitDice():
                return choose_speed(race, style, partial(foresee, race, style), events)
            case Jink() if style.shoots:
                return best_jink(race, step, style)
            case PutDebris():
                return aim_debris(race, step, style) if style.looks_ahead else drop_behind(race, step)
            case GiveUp():
                return least_missed(race, step, style)
            case Face():
                return best_heading(race, seat, style)[1]
            case Park():
                return best_parking(race, step, style)
        return question.default()


def _plot(question: Question[Race], style: Style, events: Sequence[Event] = ()) -> tuple[Plot | TurnRound | Ruler, int]:
    race = question.state
    seat = question.seat
    car = race.cars[seat]
    if question.secret:  # the cars beside it may have moved before it can shoot
        style = style._replace(shoots=False)
    elif (creep := creeping(race, seat, events)) is not None:
        return (creep, 0) if isinstance(creep, TurnRound) else (Plot(), creep)
    if car.state == State.SKIDDING:
        _, ruler, speed = Skid(race, seat, style).best_ruler()
        drift = False
        end = car.marker
        onward = car.velocity
        found = shot_options(race, seat, speed, style.aggression) if style.shoots else []
    else:
        planner = Planner(race, seat, style)
        plan = best_plan(planner) if style.looks_ahead else best_plans(planner)[0]
        if not car.speed and not question.secret and plan.turns > planner.estimator.surroundings.to_go.standing - 0.5:
            turns, turn_round = best_heading(race, seat, style)
            if turns + 1 < plan.turns and abs(turn_between(car.heading, turn_round.heading)) > 1:
                return turn_round, 0
        ruler = plan.ruler
        speed = plan.speed
        found = planner.rater.shot_options
        end = plan.end.at
        onward = toward(plan.end.heading) * speed
        drift = plan.drift
    if question.secret:
        return ruler, speed
    option = best_shot(race, seat, found, end, end + onward)
    return Plot(ruler, option and option.target, option and option.weapon, drift), speed


COMPUTER_DRIVERS: dict[str, Computer[Race]] = {
    "random": RandomDriver(),
    "rookie": PlanningDriver("Careful, a little slow, and never shoots or drifts.", ROOKIE),
    "pro": PlanningDriver("Takes the racing line, brakes in time, passes, and shoots when it helps.", PRO),
    "ace": PlanningDriver("Shaves the walls, looks a turn ahead, drafts, blocks, and drops debris in your way.", ACE),
}


def suggest(question: Question[Race]) -> tuple[Plot | TurnRound | Ruler, int]:
    """The pro's answer to a PlotMove or a PlotInSecret, and the speed that it is after."""
    return _plot(question, PRO)


def never_shoots(computer: str | None) -> bool:
    """Whether the computer driver of this name leaves its guns alone. None is a person, who may use them."""
    driver = COMPUTER_DRIVERS.get(computer or "")
    return isinstance(driver, PlanningDriver) and not driver.style.shoots

"""A driving or skidding turn: plot, roll, commit, move."""

from dataclasses import dataclass

from core.burning_rubber.analysis.advice import propose
from core.burning_rubber.bystanders import Retire, TurnRound, retire, set_down
from core.burning_rubber.change import Change
from core.burning_rubber.commit import Commit, check_commit, die_value, douses, move_of
from core.burning_rubber.constants import MAX_CLICKS, MAX_SPEED, Ruler, Section, speed_of, trimmed
from core.burning_rubber.events import Committed, CouldNotPay, DiceRolled, Noticed
from core.burning_rubber.finishing import Settle
from core.burning_rubber.fire import put_out
from core.burning_rubber.losing_control import end_of_move, lose_control
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.physics.placing import apply_motion
from core.burning_rubber.shooting import Shoot, leaving_the_grid, out_of_the_chase, targets
from core.burning_rubber.skidding import may_drift
from core.burning_rubber.state import Race, State
from core.burning_rubber.top_speed import Engine
from core.car.catalogue import Role
from core.engine.dice import Die
from core.engine.records import record
from core.engine.steps import Decision, IllegalMove, Outcome, Roll


@dataclass(frozen=True)
class Plot:
    """A player's answer before the roll: the ruler, whom to shoot, and whether to drift."""

    ruler: Ruler = ()
    target: int | None = None
    weapon: int | None = None  # a part's index; the first ranged weapon if left out
    drift: bool = False


def check_ruler(ruler: Ruler) -> None:
    """Raises IllegalMove for a ruler that is too long or too sharply bent."""
    if len(ruler) > MAX_SPEED:
        raise IllegalMove(f"two rulers have {MAX_SPEED} hinges, not {len(ruler)}", Section.DRIVING)
    for hinge, clicks in enumerate(ruler, 1):
        if not isinstance(clicks, int) or abs(clicks) > MAX_CLICKS:
            raise IllegalMove(
                f"hinge {hinge} takes -{MAX_CLICKS} to {MAX_CLICKS} clicks, not {clicks}", Section.DRIVING
            )


@record("plot")
class PlotMove(Decision[Race, Plot | TurnRound | Retire]):
    seat: int

    def default(self, race: Race) -> Plot:
        return Plot(race.cars[self.seat].sworn or ())

    def resolve(self, race: Race, answer: Plot | TurnRound | Retire) -> Outcome[Race]:
        change = Change(race)
        car = race.cars[self.seat]
        if isinstance(answer, Retire):
            return retire(change, self.seat)
        if isinstance(answer, TurnRound):
            if car.speed:
                raise IllegalMove(
                    f"only a stopped car is turned round, and this has speed {car.speed}", Section.DRIVING
                )
            return set_down(change, self.seat, answer.heading, "turned-round")
        check_ruler(answer.ruler)
        ruler = trimmed(answer.ruler)
        if car.sworn is not None and ruler != car.sworn:
            raise IllegalMove("it must drive the ruler that it set in secret", Section.ORDER)
        if answer.drift and not may_drift(race, self.seat):
            raise IllegalMove("a drift needs the house rule, and a car that is not skidding", Section.HOUSE_RULES)
        weapon = self._weapon(race, answer)
        change.set_turn(self.seat, ruler=ruler, target=answer.target, weapon=weapon, drift=bool(answer.drift))
        return change.then(RollDice(self.seat), CommitDice(self.seat))

    def _weapon(self, race: Race, plot: Plot) -> int | None:
        if plot.target is None:
            return None
        weapons = list(race.parts(self.seat, Role.RANGED))
        if race.rules.gunnery == "off":
            raise IllegalMove("gunnery is off in this race, so there is no target", Section.HOUSE_RULES)
        if not weapons or plot.weapon not in (None, *weapons):
            raise IllegalMove(f"{race.name(self.seat)} has no such ranged weapon to shoot with", Section.SHOOTING)
        if leaving_the_grid(race, self.seat):
            raise IllegalMove("with sporting guns, nobody shoots from a grid box in the first round", Section.SHOOTING)
        if plot.target in range(len(race.cars)) and race.safe_on_grid(plot.target):
            raise IllegalMove("a car in its grid box is no target until it has had a turn", Section.ORDER)
        if plot.target in range(len(race.cars)) and out_of_the_chase(race, self.seat, plot.target):
            raise IllegalMove("with chasing guns, the target must be ahead in the race", Section.HOUSE_RULES)
        if plot.target not in targets(race, self.seat):
            raise IllegalMove("the target must be another car that is still running", Section.SHOOTING)
        return weapons[0] if plot.weapon is None else plot.weapon


@record("roll-dice")
class RollDice(Roll[Race]):
    seat: int

    def dice(self, race: Race) -> list[Die]:
        return [Die(die.color, die.sides) for die in race.dice(self.seat)]

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change = Change(race)
        dice = tuple(die._replace(face=face) for die, face in zip(race.dice(self.seat), faces, strict=True))
        change.set_turn(self.seat, dice=dice)
        turn = race.this_turn
        change.emit(DiceRolled(self.seat, dice, turn.ruler, turn.target, turn.drift, race.cars[self.seat].boost))
        return change.then()


@record("commit")
class CommitDice(Decision[Race, Commit]):
    seat: int

    def default(self, race: Race) -> Commit:
        return propose(race)

    def resolve(self, race: Race, answer: Commit) -> Outcome[Race]:
        check_commit(race, answer)
        change = Change(race)
        seat = self.seat
        car = race.cars[self.seat]
        jobs = answer.jobs
        move = move_of(race, answer)
        skidding = car.state == State.SKIDDING
        made = move.made
        speed = speed_of(move.velocity)
        excess = max(0, speed - race.top_speed(seat))
        if douses(race, jobs):
            put_out(change, seat)
            change.emit(Noticed(seat, "doused"))
        change.emit(Committed(seat, car.speed, speed, move.yellow, tuple(move.bill), skidding))
        red = 0 if jobs.red is None else race.this_turn.dice[jobs.red].face
        change.set_turn(
            seat,
            speed=speed,
            pips=max(0, move.yellow - made.cost),
            red=red,
            co_driver_pips=die_value(race, jobs.co_driver),
        )
        apply_motion(change, seat, made, "skid" if skidding else "drive")
        change.set_car(seat, origin=car.at, velocity=move.velocity if skidding else made.onward(speed))
        if made.swing:
            change.emit(Noticed(seat, "drifted"))
        if made.ending == Ending.UNPAID:
            change.emit(CouldNotPay(seat, tuple(made.charges), move.yellow, skidding))
            rest = move.velocity.length - made.travelled
            ending = lose_control(change, seat, made.charges[-1], move.overshoot, rest)
        else:
            ending = end_of_move(change, seat, made)
        return change.then(*ending, Settle((seat,)), Shoot(seat), Engine(seat, excess))

"""One turn of a scenario, as the player and the dice that the file describes."""

from dataclasses import replace
from typing import Any

from core.burning_rubber.bystanders import Face, Retire, TurnRound
from core.burning_rubber.commit import Commit, Jobs, Shift, candidates
from core.burning_rubber.constants import MAX_SPEED, Section
from core.burning_rubber.damage import GiveUp, Loss, loss_name
from core.burning_rubber.debris import PutDebris
from core.burning_rubber.driving import CommitDice, Plot, PlotMove
from core.burning_rubber.jinking import Jink
from core.burning_rubber.pit import Park
from core.burning_rubber.shooting import Shoot, Volley, shots_for
from core.burning_rubber.state import Race, State
from core.burning_rubber.wiping_out import Lean, SteerTumble
from core.car.catalogue import Role, catalogue
from core.engine.dice import ListedDice
from core.engine.match import Question
from core.engine.steps import IllegalMove
from core.files.nodes import Fields, Node
from core.plane import Pose, Vec

COLORS = ("yellow", "green", "red", "white")
PURPOSES = ("spin", "tire", "crash", "rammed", "contact", "shot", "engine", "fire", "explosion", "tumble", "landing")
_ANSWERS = ("ruler", "target", "weapon", "white-as", "speed", "shift", "coast", "shots", "from", "jink")
_ANSWERS += ("turn-round", "face", "park", "retire", "drift")  # type: ignore[assignment]
_JOBS = {"yellow": "yellow", "green": "green", "red": "red", "co-driver": "co_driver"}
_MANY = 1000


class Script:
    def __init__(self, node: Node, race: Race) -> None:
        self.node = node
        self._fields = fields = node.fields(("car", *_ANSWERS, "roll", "dice", "lose", "debris"))
        self._asked: set[str] = set()
        self.seat = fields["car"].whole(1, len(race.cars)) - 1
        self._faces = _faces(fields, "roll", COLORS) | _faces(fields, "dice", PURPOSES)
        self.dice = ListedDice(self._faces)
        own = (part.name for entrant in race.setup.entrants for part in entrant.design.parts if part.art)
        names = ("body", "tire", "wheel", "white", *catalogue(), *own)
        self._losses = [entry.choice(names, "thing to lose") for entry in fields.get("lose").items(_MANY)]
        self._spots = [entry.point() for entry in fields.get("debris").items(_MANY)]

    def _get(self, key: str, default: str | None = None) -> Node:
        self._asked.add(key)
        return self._fields.get(key, default)

    def unused_answers(self) -> list[str]:
        """What the file gave that the turn never called for."""
        keys = [key for key in _ANSWERS if key in self._fields and key not in self._asked]
        return keys + [key for key, left in (("lose", self._losses), ("debris", self._spots)) if left]

    def unused_dice(self) -> list[str]:
        return [f"{name} dice" for name, faces in self._faces.items() if len(faces) > self.dice.rolled[name]]

    def answer(self, question: Question[Race]) -> Any:
        race = question.state
        step = question.step
        fields = self._fields
        own_turn = question.seat == self.seat and isinstance(step, PlotMove | SteerTumble | Face)
        if own_turn and self._get("retire", "false").switch():
            return Retire()
        match step:
            case PlotMove() if "turn-round" in fields:
                return TurnRound(self._get("turn-round").number(-720, 720))
            case PlotMove():
                return replace(self._plot(race), drift=self._get("drift", "false").switch())
            case CommitDice():
                return self._commit(race)
            case Shoot():
                shots = self._get("shots", str(min(1, shots_for(step.pips(race))))).whole(0, _MANY)
                return Volley(shots, self._get("from", "end").choice(("start", "end")) == "start")
            case Jink():
                return self._get("jink", "0").whole(-_MANY, _MANY)
            case GiveUp():
                return self._loss(race, step)
            case PutDebris():
                return self._spots.pop(0) if self._spots else step.behind(race)
            case SteerTumble():
                return self._lean(race)
            case Face() if "face" in fields:
                return TurnRound(self._get("face").number(-720, 720))
            case Park():
                car = race.cars[step.seat]
                at = self._get("park").point() if "park" in fields else car.at
                return Pose(at, self._get("face", str(car.heading)).number(-720, 720))
        return question.default()

    def _plot(self, race: Race) -> Plot:
        ruler = tuple(entry.whole(-_MANY, _MANY) for entry in self._get("ruler").items(_MANY))
        if "target" not in self._fields:
            if "shots" in self._fields and self._get("shots").whole(0, _MANY):
                raise IllegalMove("shots need a 'target', declared before the roll", Section.DRIVING)
            return Plot(ruler)
        ranged = [index for index, part in enumerate(race.design(self.seat).parts) if part.role == Role.RANGED]
        if "weapon" not in self._fields and not ranged:
            return Plot(ruler, self._get("target").whole(1, len(race.cars)) - 1)
        nth = self._get("weapon", "1").whole(1, _MANY)
        weapon = ranged[nth - 1] if nth <= len(ranged) else -1
        return Plot(ruler, self._get("target").whole(1, len(race.cars)) - 1, weapon)

    def _shift(self) -> tuple[float, float, float]:
        if "shift" not in self._fields:
            return 0, 0, 0
        fields = self._get("shift").fields(("left", "right", "back", "forward"))
        left, right, back, forward = (
            fields.get(way, "0").number(-99, 99) for way in ("left", "right", "back", "forward")
        )
        return left - right, back, forward

    def _commit(self, race: Race) -> Commit:
        car = race.cars[self.seat]
        fields = self._fields
        if car.state == State.SKIDDING:
            if "speed" in fields:
                raise IllegalMove("a skidding car chooses no speed; give a 'shift' instead", Section.SKIDDING)
            units = self._shift()
            if any(each % 1 for each in units):
                raise IllegalMove("a skidding car shifts its marker in whole units", Section.SKIDDING)
            return Commit(self._jobs(race, not self._get("coast", "false").switch()), shift=Shift(*map(int, units)))
        if any(self._shift()) or self._get("coast", "false").switch():
            raise IllegalMove("the car is driving, not skidding; give a 'speed' instead", Section.DRIVING)
        speed = self._get("speed", str(car.speed)).whole(0, _MANY)
        if speed > MAX_SPEED:
            raise IllegalMove(f"speed is never more than {MAX_SPEED}", Section.MEASURES)
        jobs = self._jobs(race, speed >= max(1, car.speed))
        if jobs.green is None and "speed" not in fields and speed > 1:
            speed -= 1  # no die was left to hold it
        return Commit(jobs, speed)

    def _jobs(self, race: Race, wants_green: bool) -> Jobs:
        dice = race.this_turn.dice
        best_first = sorted(range(len(dice)), key=lambda die: -dice[die].face)
        whites = [die for die in best_first if dice[die].color == "white"]
        named = [_JOBS[entry.choice(_JOBS, "job")] for entry in self._get("white-as").items(len(_JOBS))]
        if len(set(named)) < len(named) or len(named) > len(whites):
            raise IllegalMove(f"each of the car's {len(whites)} Whites does one job, and no job twice", Section.DRIVING)
        if race.this_turn.target is None and {"red", "co_driver"} & set(named):
            raise IllegalMove("a White shoots, or pays for shots, only with a 'target'", Section.DRIVING)
        jobs = dict(zip(named, whites, strict=False))
        if not wants_green:
            jobs.pop("green", None)
        for job in ("yellow", *["green"] * wants_green, "red", "co_driver"):
            free = [die for die in best_first if die in candidates(race, job) and die not in jobs.values()]
            free.sort(key=lambda die: dice[die].color == "white")
            if job == "co_driver" and race.cars[self.seat].flames:
                free = [die for die in free if die not in whites]
            if job not in jobs and free:
                jobs[job] = free[0]
        if "yellow" not in jobs:
            raise IllegalMove("no die is left to be the Yellow", Section.DRIVING)
        return Jobs(**jobs)

    def _lean(self, race: Race) -> Lean:
        if "speed" in self._fields or any(entry.number() for entry in self._get("ruler").items(_MANY)):
            raise IllegalMove("a tumbling car has no ruler and chooses no speed; give a 'shift'", Section.WIPING_OUT)
        left, back, forward = self._shift()
        shift = Vec(forward - back, left)
        if shift.length and abs(shift.length - 1) > 0.02:
            raise IllegalMove(f"a tumbling car's marker shifts by 1 unit, not {shift.length:.3g}", Section.WIPING_OUT)
        return Lean(race.cars[self.seat].heading + shift.heading if shift.length else None)

    def _loss(self, race: Race, step: GiveUp) -> Loss:
        options = step.options(race)
        if not self._losses:
            return options[0]
        name = self._losses[0]
        if any(part.name == name and part.role == Role.BODY for part in race.design(step.seat).parts):
            name = "body"
        chosen = next((loss for loss in options if loss_name(race, step.seat, loss) == name), None)
        if chosen is None and step.blows_engine(race):
            return options[0]  # the answer is for a later hit
        self._losses.pop(0)
        return name if chosen is None else chosen


def _faces(fields: Fields, key: str, purposes: tuple[str, ...]) -> dict[str, list[int]]:
    entries = fields[key].fields(purposes).entries if key in fields else {}
    return {purpose: [face.whole(1, 8) for face in node.items(_MANY)] for purpose, node in entries.items()}

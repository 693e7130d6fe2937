"""The records of one trial: its medal times, its fastest runs, and everyone's best with its ghost."""

from dataclasses import dataclass, field, replace
from datetime import date

from core.burning_rubber.house_rules import HouseRules
from core.engine.dice import SeededDice
from core.engine.drivers import seed_from
from core.engine.saves import SavedGame
from core.players.people import MAX_PEOPLE, name_key
from core.time_trials.ghost import Ghost, ghost_of
from core.time_trials.timing import finish_time

FASTEST = 10  # runs that are kept, whoever drove them
MAX_RUNS = FASTEST + MAX_PEOPLE


@dataclass(frozen=True)
class Run:
    id: int  # from its dice, so that one run is never counted twice
    name: str
    car: str
    time: float
    day: date
    ghost: Ghost = field(default=(), repr=False)


def run_of(saved: SavedGame) -> Run | None:
    """A time trial's run, as of today; None unless the car has finished."""
    match = saved.match
    time = finish_time(match)
    if time is None or match.question or not isinstance(match.dice, SeededDice):
        return None
    entrant = match.state.setup.entrants[0]
    return Run(
        seed_from(match.dice.seed), entrant.name, entrant.design.name, time, date.today(), ghost_of(match.events)
    )


@dataclass(frozen=True)
class Records:
    key: str  # the trial's
    track: str = ""  # its name; empty if that was lost
    rules: HouseRules | None = None
    medals: tuple[float, ...] | None = None  # None until they are worked out; empty if no driver got round
    runs: tuple[Run, ...] = ()  # the fastest first
    warning: str = field(default="", compare=False)  # what was lost when they were read

    @property
    def layout(self) -> str:
        return self.key.partition("-")[0]

    def best_of(self, name: str) -> Run | None:
        return next((run for run in self.runs if name_key(run.name) == name_key(name)), None)

    def ghost_for(self, name: str) -> Run | None:
        """The run that this person races against: their best or, until they have one, the record."""
        return next((run for run in (self.best_of(name), *self.runs) if run and run.ghost), None)

    def with_run(self, new: Run) -> "Records":
        """Keeps the fastest runs and each person's best. Of two equal times, the older ranks first."""
        if any(run.id == new.id and run.time <= new.time for run in self.runs):
            return self
        others = [run for run in self.runs if run.id != new.id]
        kept: list[Run] = []
        names = set()
        for run in sorted([*others, new], key=lambda run: run.time):
            if name_key(run.name) not in names:
                kept.append(run)
            elif len(kept) < FASTEST:
                kept.append(replace(run, ghost=()))
            names.add(name_key(run.name))
        return replace(self, runs=tuple(kept[:MAX_RUNS]))

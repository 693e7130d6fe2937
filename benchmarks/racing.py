"""What the Burning Rubber benchmarks share: entering races, running them, and printing Markdown tables."""

from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from multiprocessing import get_context

from core.burning_rubber.contest import RaceContest
from core.burning_rubber.house_rules import CHOICES, PRESETS
from core.burning_rubber.state import Entrant, Setup
from core.documents import open_document
from core.files import folders
from core.lab.races import Experiment, play_race
from core.lab.tally import Tally

CORNERING = tuple(CHOICES["cornering"][1])


def open_all(paths, kind):
    """The files of this kind, by their stems."""
    documents = {path.stem: open_document(path) for path in sorted(paths)}
    return {stem: document.content for stem, document in documents.items() if document.kind == kind}


CARS = open_all(folders.shipped("cars").glob("*.yaml"), "car")
CIRCUITS = open_all(folders.shipped("tracks").glob("*.yaml"), "circuit")


def experiment(circuit, entrants, races, seed, *, laps=None, seats=None, regulars=0, preset="standard", **rules):
    """`entrants` are pairs of a car and a driver. `rules` override the preset's."""
    field = tuple(Entrant(car.name, car, driver) for car, driver in entrants)
    contest = RaceContest(Setup(circuit, field, laps or circuit.laps, PRESETS[preset].with_values(rules)))
    return Experiment("burning-rubber", contest, races, seed, seats=seats, regulars=regulars, heat=False)


class RacePool(ProcessPoolExecutor):
    """One pool for a whole benchmark, so that its drivers learn each circuit once."""

    def __init__(self, jobs):
        super().__init__(jobs, get_context("spawn"))

    def each(self, measure, trial):
        """Calls `measure(trial, number)` for each race, in the pool."""
        return list(self.map(measure, repeat(trial), range(1, trial.races + 1)))

    def tally(self, *trials):
        tally = Tally(trials[0].contest.entrants)
        for trial in trials:
            for result in self.each(play_race, trial):
                tally.add(result)
        return tally

    def duel(self, entrants, races, seed, **rules):
        """Races two entrants over all the shipped circuits, in pairs of races with the grid swapped."""
        each = 2 * -(-races // (2 * len(CIRCUITS)))
        circuits = enumerate(CIRCUITS.values())
        return self.tally(*(experiment(c, entrants, each, 100 * seed + n, **rules) for n, c in circuits))


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def share(record):
    return f"{record.score:.0%} ± {100 * record.margin:.0f}"


class Targets:
    """Marks the figures that miss their targets. `status` is the exit status."""

    def __init__(self):
        self.status = 0

    def mark(self, text, met):
        self.status |= not met
        return text if met else f"{text} (missed)"

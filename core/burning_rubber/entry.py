"""Who may enter a race, and the race before anything has happened."""

from core.burning_rubber.state import Car, Race, Setup, SmallObject
from core.car.budget import car_problems
from core.files.errors import Problem
from core.plane import ZERO
from core.track.checks.fitness import circuit_problems
from core.track.checks.passage import too_narrow
from core.track.file import MAX_LAPS
from core.track.geometry.grid import MAX_CARS, GridBox, grid_boxes


class UnfitToRace(ValueError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("; ".join(problem.message for problem in problems))
        self.problems = problems


def boxes_for(setup: Setup) -> tuple[GridBox, ...]:
    """The grid's boxes, sized for the longest and the widest car in the race."""
    lengths, widths = zip(*(entrant.design.size for entrant in setup.entrants), strict=True)
    return grid_boxes(setup.road, (max(lengths), max(widths)))


def entry_problems(setup: Setup, *, on_grid: bool = True) -> list[Problem]:
    """What keeps this race from starting. Keys begin with "track" or with "cars" and a seat."""
    track = setup.circuit.name
    count = len(setup.entrants)
    if not 1 <= count <= MAX_CARS:
        return [Problem(f"a race has 1 to {MAX_CARS} cars, not {count}", ("cars",))]
    if not 1 <= setup.laps <= MAX_LAPS:
        return [Problem(f"a race has 1 to {MAX_LAPS} laps, not {setup.laps}", ("laps",))]
    faults = [p for p in circuit_problems(setup.circuit) if not p.warning and (on_grid or p.key != ("start",))]
    problems = [Problem(f"{track}: {fault.message}", ("track", *fault.key)) for fault in faults]
    for seat, entrant in enumerate(setup.entrants):
        design = entrant.design
        problems += [Problem(p.message, ("cars", seat, *p.key)) for p in car_problems(design, setup.rules.prices)]
        if not faults and (fault := too_narrow(setup.road, design.name, design.size)):
            message = f"{design.name} does not fit round {track}: {fault}; choose a smaller car or another track"
            problems.append(Problem(message, ("cars", seat)))
    if on_grid and not problems and (boxes := len(boxes_for(setup))) < count:
        message = f"the grid of {track} holds {boxes} cars of this size, not {count}; enter fewer or smaller cars"
        problems.append(Problem(message, ("cars",)))
    return problems


def empty_race(setup: Setup) -> Race:
    """The cars are whole but not yet anywhere."""
    cars = tuple(
        Car(seat, ZERO, 0.0, ZERO, entrant.design.body_points, len(entrant.design.white_dice), boost=entrant.handicap)
        for seat, entrant in enumerate(setup.entrants)
    )
    objects = setup.circuit.objects
    things = tuple(
        SmallObject(
            index, item.kind, item.at, item.heading, item.destructible, level=setup.road.levels.of_object(item.corners)
        )
        for index, item in enumerate(objects)
        if item.small
    )
    used = max((index + 1 for index, item in enumerate(objects) if not item.scenery), default=0)
    return Race(setup, cars, things, next_thing=used, order=tuple(range(len(cars))))

"""What there is to tell of a finished race, read from its events."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from core.burning_rubber import events as ev
from core.burning_rubber.entry import empty_race
from core.burning_rubber.state import Car, Race, State
from core.engine.contests import HeatSpot, Incident, Story
from core.engine.gaps import Resumed, outside_gaps
from core.engine.steps import Event
from core.plane import Pose, Vec
from core.track.geometry.levels import Levels

FATES = {
    "finished": "Finished",
    "flagged": "Ran out of time",
    "crash": "Wrecked in a crash",
    "tumble": "Wrecked tumbling",
    "shot": "Shot to bits",
    "fire": "Burnt or blew up",
    "engine": "Blew its engine",
    "retired": "Retired",
}
INCIDENTS = {
    "lead_changes": Incident("Lead changes", "A round, after the first, ends with another car in front."),
    "skids": Incident("Skids", "A car that was driving begins to skid."),
    "drifts": Incident("Drifts", "A driver takes a bend sideways, on purpose."),
    "spins": Incident("Spins", "A car is spun round, by a bend that it cannot pay for or by a crash."),
    "wipe_outs": Incident("Wipe-outs", "A car starts to tumble."),
    "crashes": Incident("Crashes", "A car hits an edge or something solid."),
    "rams": Incident("Rams", "A car runs into another, harder than a nudge."),
    "shot_hits": Incident("Hits by guns", "A shot hits, before any jink."),
    "pit_stops": Incident("Pit stops", "A car stops in the pit."),
}
_TRAVEL = ("drive", "skid", "slide", "tumble")


def story_of(race: Race, events: Sequence[Event]) -> Story:
    """Counts a finished race's incidents, and tells how it ended for each car."""
    counts = {key: [0] * len(race.cars) for key in INCIDENTS}
    for event in events:
        if isinstance(event, ev.CarEvent) and (key := _incident(event)):
            counts[key][event.seat] += event.hits if isinstance(event, ev.Shot) else 1
    for before, leader in pairwise(leaders(race, events)):
        counts["lead_changes"][leader] += leader != before
    return Story(_fates(race, events), {key: tuple(seats) for key, seats in counts.items()})


def heat_spots(race: Race, events: Sequence[Event]) -> dict[str, list[HeatSpot]]:
    """Where things happened, for each heat map."""
    spots: dict[str, list[HeatSpot]] = {"crashes": [], "skids": [], "speed": []}
    for layer, spot in _spots(race.road.levels, events):
        spots[layer].append(spot)
    return spots


def leaders(race: Race, events: Sequence[Event]) -> list[int]:
    """Who is in front at the end of each round."""
    shown = empty_race(race.setup)
    cars = {car.seat: car for car in shown.cars}
    found = []
    for _, event in outside_gaps(events):
        if isinstance(event, Resumed):
            cars = {car.seat: car for car in event.state.cars}
        elif isinstance(event, ev.Changed):
            cars.update((car.seat, car) for car in event.cars)
        elif isinstance(event, ev.RaceEnded) or (isinstance(event, ev.RoundBegan) and event.round > 1):
            found.append(replace(shown, cars=tuple(cars.values())).standings()[0])
    return found


def _incident(event: ev.CarEvent) -> str | None:
    match event:
        case ev.GripChanged(driving=False):
            return "skids"
        case ev.Noticed(what="drifted"):
            return "drifts"
        case ev.Spun():
            return "spins"
        case ev.Noticed(what="wiped-out"):
            return "wipe_outs"
        case ev.Crashed():
            return "crashes"
        case ev.Rammed():
            return "rams"
        case ev.Shot():
            return "shot_hits"
        case ev.Noticed(what="pitted"):
            return "pit_stops"
    return None


def _fates(race: Race, events: Sequence[Event]) -> tuple[str, ...]:
    """A wreck is put down to its last hit or, if that is missing from the history, to a crash."""
    last = {event.seat: event.cause.replace("explosion", "fire") for event in events if isinstance(event, ev.Lost)}
    plain = {State.FINISHED: "finished", State.RETIRED: "retired"}
    return tuple(
        last.get(car.seat, "crash") if car.state == State.WRECKED else plain.get(car.state, "flagged")
        for car in race.cars
    )


def _spots(bridges: Levels, events: Sequence[Event]) -> Iterator[tuple[str, HeatSpot]]:
    """Each with the name of its heat map."""
    cars = dict[int, Car]()
    speeds = dict[int, int]()  # that were chosen, and are not yet in the cars
    levels = defaultdict[int, int](int)
    for event in events:
        match event:
            case ev.Changed():
                for car in event.cars:
                    cars[car.seat] = car
                    speeds.pop(car.seat, None)
                    levels[car.seat] = car.level
            case ev.Committed():
                speeds[event.seat] = event.speed
            case ev.Moved() if event.gait in _TRAVEL:
                speed = speeds.get(event.seat, cars[event.seat].speed if event.seat in cars else 0)
                for before, at in pairwise([event.poses[0].at, *_unit_steps(event.poses)]):
                    levels[event.seat] = bridges.after(levels[event.seat], before, at)
                    yield "speed", HeatSpot(*at, speed, levels[event.seat])
            case ev.Crashed() | ev.Rammed():
                yield "crashes", HeatSpot(*event.at, level=levels[event.seat])
            case ev.GripChanged(driving=False) if event.seat in cars:
                yield "skids", HeatSpot(*cars[event.seat].at, level=levels[event.seat])


def _unit_steps(poses: Sequence[Pose]) -> Iterator[Vec]:
    for (x, y), (to_x, to_y) in pairwise(pose.at for pose in poses):
        steps = math.ceil(math.dist((x, y), (to_x, to_y)) - 0.01)
        for step in range(steps):
            share = (step + 0.5) / steps
            yield Vec(x + (to_x - x) * share, y + (to_y - y) * share)

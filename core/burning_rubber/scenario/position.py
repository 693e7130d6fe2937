"""Reads a scenario's track, rules and cars."""

from core.burning_rubber.change import Change
from core.burning_rubber.constants import MAX_SPEED, legal_velocity, speed_of
from core.burning_rubber.entry import empty_race, entry_problems
from core.burning_rubber.events import RoundBegan
from core.burning_rubber.fire import EXPLODES_AT
from core.burning_rubber.grid import put_down, put_on_grid
from core.burning_rubber.house_rules import HouseRules, read_house_rules
from core.burning_rubber.physics.collision import fits
from core.burning_rubber.skidding import grips
from core.burning_rubber.state import RUNNING, Entrant, Race, Setup, State
from core.car.design import CarDesign
from core.car.file import read_car
from core.engine.organiser import MAX_HANDICAP
from core.engine.steps import Outcome
from core.files.kinds import follow
from core.files.nodes import Fields, Node
from core.plane import Pose, toward, wrap
from core.track.file import MAX_LAPS, read_circuit
from core.track.geometry.grid import MAX_CARS

_CAR_KEYS = ("car", "name", "at", "heading", "speed", "marker", "state", "flames", "lap", "handicap")


def read_position(fields: Fields) -> Outcome[Race]:
    track = follow(fields["track"], "tracks")
    circuit = read_circuit(track)
    entries = [_car_fields(entry) for entry in fields["cars"].items(MAX_CARS)]
    sources = [follow(entry["car"], "cars") for entry in entries]
    designs = [read_car(source) for source in sources]
    entrants = tuple(map(_entrant, entries, designs))
    rules = read_house_rules(fields["rules"]) if "rules" in fields else HouseRules()
    setup = Setup(circuit, entrants, fields.get("laps", str(circuit.laps)).whole(1, MAX_LAPS), rules)
    on_grid = tuple(seat for seat, entry in enumerate(entries) if "at" not in entry)
    for problem in entry_problems(setup, on_grid=bool(on_grid)):
        match problem.key:
            case ("track", *key):
                raise track.find(key).error(problem.message)
            case ("cars", int(seat), first, *key):
                raise sources[seat].find([first, *key]).error(problem.message)
        raise fields.node.find(problem.key).error(problem.message)

    change = Change(empty_race(setup))
    change.set_race(round=1)
    change.emit(RoundBegan(1))
    if on_grid:
        put_on_grid(change, on_grid)
    for seat, entry in enumerate(entries):
        _place(change, seat, entry)
    for seat in reversed(range(len(entries))):
        if not fits(change.race, seat, change.car(seat).pose):
            message = f"car {seat + 1} is off the track, or overlaps an edge, a solid object or another car; move it"
            raise entries[seat].get("at").error(message)
    return change.then()


def _car_fields(node: Node) -> Fields:
    return Fields(node, {"car": node}) if isinstance(node.value, str) else node.fields(_CAR_KEYS)


def _entrant(fields: Fields, design: CarDesign) -> Entrant:
    name = fields["name"].name() if "name" in fields else design.name
    return Entrant(name, design, handicap=fields.get("handicap", "0").whole(0, MAX_HANDICAP))


def _place(change: Change, seat: int, fields: Fields) -> None:
    car = change.car(seat)
    at = car.at
    heading = car.heading
    if "at" in fields:
        at = fields["at"].point()
        heading = 0.0
    heading = wrap(fields["heading"].number(-720, 720)) if "heading" in fields else heading
    if "at" in fields:
        lap = fields["lap"].whole(1, change.race.setup.laps) if "lap" in fields else None
        put_down(change, seat, Pose(at, heading), lap)
    velocity = toward(heading) * fields.get("speed", "0").whole(0, MAX_SPEED)
    if "marker" in fields:
        if "speed" in fields:
            raise fields["speed"].error("the marker sets the speed; give one or the other")
        velocity = legal_velocity(fields["marker"].point() - at)
    state = State.DRIVING if grips(heading, velocity) else State.SKIDDING
    if "state" in fields:
        wanted = State(fields["state"].choice(sorted(RUNNING)))
        if (wanted == State.OVERTURNED and speed_of(velocity)) or wanted in {State.DRIVING, State.SKIDDING} - {state}:
            raise fields["state"].error(f"with this speed and marker the car cannot be {wanted}; change one of them")
        state = wanted
    if state == State.DRIVING:
        velocity = toward(heading) * speed_of(velocity)
    flames = fields.get("flames", "0").whole(0, EXPLODES_AT - 1)
    change.set_car(seat, at=at, origin=at, heading=heading, velocity=velocity, state=state, flames=flames)
    change.set_car(seat, on_grid=car.on_grid and not speed_of(velocity))

"""The scratch pad on which a step works out its outcome."""

from typing import Any, TypeVar

from core.burning_rubber.events import Changed
from core.burning_rubber.state import Car, Race
from core.engine.steps import Event, Outcome, Step

T = TypeVar("T", Car, Race, Any)
RaceStep = Step[Race]


def _copy(original: T, fields: dict[str, Any]) -> T:
    # What dataclasses.replace does, ten times faster; a turn makes a dozen copies.
    copy = object.__new__(type(original))
    values = original.__dict__ | fields
    object.__setattr__(copy, "__dict__", values)
    if len(values) != len(original.__dict__):
        raise TypeError(f"{type(original).__name__} lacks one of the fields {sorted(fields)}")
    return copy


class Change:
    """A race being changed by one step, and the events that tell of it."""

    def __init__(self, race: Race) -> None:
        self.race = self._before = race
        self._events: list[Event] = []

    def car(self, seat: int) -> Car:
        return self.race.cars[seat]

    def set_race(self, **fields: Any) -> None:
        self.race = _copy(self.race, fields)

    def set_car(self, seat: int, **fields: Any) -> None:
        cars = self.race.cars
        self.race = _copy(self.race, {"cars": (*cars[:seat], _copy(cars[seat], fields), *cars[seat + 1 :])})

    def set_turn(self, seat: int, **fields: Any) -> None:
        """Does nothing unless it is this car's turn."""
        if self.race.turn is not None and self.race.turn.seat == seat:
            self.set_race(turn=_copy(self.race.turn, fields))

    def emit(self, event: Event) -> None:
        self._events.append(event)

    def then(self, *steps: RaceStep) -> Outcome[Race]:
        """Finishes the step: the new race, its events, and the steps that follow it."""
        before, after = self._before, self.race
        if after.cars is before.cars and after.things is before.things:
            return Outcome(after, self._events, steps)
        pairs = zip(before.cars, after.cars, strict=True)
        cars = tuple(new for old, new in pairs if new is not old and vars(new) != vars(old))
        if after.things is not before.things:
            old, new = ({thing.id: thing for thing in race.things} for race in (before, after))
            added = tuple(thing for thing in after.things if old.get(thing.id) is not thing)
            self.emit(Changed(cars, added, tuple(sorted(old.keys() - new.keys()))))
        elif cars:
            self.emit(Changed(cars))
        return Outcome(after, self._events, steps)

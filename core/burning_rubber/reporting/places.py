"""Who is where while a race is on, as a spectator would say it."""

from core.burning_rubber.state import Car, Race, State


def is_out(car: Car) -> bool:
    """Whether the car has left the race without finishing."""
    return not car.in_race and car.state != State.FINISHED


def places(race: Race) -> list[int]:
    """Seats from first to last. Until the end, the grid keeps its order, and cars that are out go last."""
    ranked = race.standings()
    if race.over:
        return ranked
    if race.round <= 1:
        waiting = [seat for seat in race.order if _is_lined_up(race.cars[seat])]
        by_grid = iter(waiting)
        ranked = [next(by_grid) if seat in waiting else seat for seat in ranked]
    return sorted(ranked, key=lambda seat: is_out(race.cars[seat]))


def _is_lined_up(car: Car) -> bool:
    return car.progress < 0 and car.at == car.origin and not car.speed


def gap_words(race: Race, seat: int) -> str:
    """Such as "leads", "7 behind" or, once a car is home, "12 to go". Nothing for a car that is home or out."""
    car = race.cars[seat]
    if not car.in_race:
        return ""
    if race.winner is not None or len(race.cars) == 1:
        return f"{max(1, round(race.setup.goal - car.progress))} to go"
    leader = race.cars[places(race)[0]]
    if leader is car:
        return "leads"
    gap = int(leader.progress - car.progress)  # in full units, as the boost counts them
    return f"{gap} behind" if gap > 0 else "level"


def passed(before: Race, after: Race, seat: int) -> list[int]:
    """The seats that were ahead of this car, and are now behind it and still racing."""
    old = places(before)
    new = places(after)
    were_ahead = old[: old.index(seat)]
    return [other for other in new[new.index(seat) + 1 :] if other in were_ahead and after.cars[other].in_race]

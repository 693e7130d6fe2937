"""The house rule by which a car that has fallen behind gets a boost."""

from core.burning_rubber.change import Change
from core.plane import round_down

GAP = 10  # units behind the leader, for each point of boost
MOST_BOOST = 4


def set_boosts(change: Change) -> None:
    """Gives each car its boost for the round that is opening, on top of any handicap."""
    race = change.race
    if race.rules.catch_up != "true":
        return
    lead = max(car.progress for car in race.cars if car.in_race or car.place)
    for car in race.cars:
        boost = min(MOST_BOOST, round_down((lead - car.progress) / GAP)) if car.in_race else 0
        boost += race.setup.entrants[car.seat].handicap
        if boost != car.boost:
            change.set_car(car.seat, boost=boost)

"""What each chart shows, from the totals of one run or two."""

from collections.abc import Callable, Sequence

from app.lab.charts import LETTERS, Bar, BarGroup
from app.lab.lab_plan import LabPlan
from core.burning_rubber.reporting.narration import count, ordinal
from core.burning_rubber.reporting.statistics import FATES, INCIDENTS
from core.lab.tally import RaceRecord, Tally

_MOST_COLUMNS = 24
_FEWEST_COLUMNS = 7


def _group(name: str, about: str, each: Sequence[tuple[Bar, str]]) -> BarGroup:
    lines = [f"{letter}: " * (len(each) > 1) + words for letter, (_, words) in zip(LETTERS, each, strict=False)]
    return BarGroup(name, [bar for bar, _ in each], "\n".join([about, *lines]))


def _score(record: RaceRecord) -> tuple[Bar, str]:
    if not record.starts:
        return Bar(0, "–"), "It has not raced yet."
    low, high = record.interval
    words = (
        f"Won {record.wins} of {record.starts}; in the long run, very likely {low:.0%} to {high:.0%}. "
        f"Mean place {record.mean(record.places):.1f}; finished {record.mean(record.finished):.0%}."
    )
    return Bar(record.score, f"{record.score:.0%}", (low, high)), words


def wins(tallies: Sequence[Tally], plan: LabPlan) -> list[BarGroup]:
    groups = []
    for index, (name, entrant) in enumerate(zip(plan.names, plan.setups[0].entrants, strict=True)):
        about = f"{entrant.name}, with the {entrant.computer} driver."
        group = _group(name, about, [_score(tally.records[index]) for tally in tallies])
        groups.append(group._replace(car=entrant.design, strong=index < plan.regulars))
    return groups


def grid(tallies: Sequence[Tally]) -> list[BarGroup]:
    places = enumerate(zip(*(tally.grid for tally in tallies), strict=False), 1)
    return [
        _group(ordinal(place), f"The car that started {ordinal(place)}.", [*map(_score, records)])
        for place, records in places
    ]


def lengths(tallies: Sequence[Tally]) -> list[BarGroup]:
    seen = [rounds for tally in tallies for rounds in tally.lengths]
    if not seen:
        return []
    spare = max(0, _FEWEST_COLUMNS - (max(seen) - min(seen) + 1))
    low = max(1, min(seen) - spare // 2)
    high = max(seen) + (spare + 1) // 2
    step = (high - low) // _MOST_COLUMNS + 1
    groups = []
    for first in range(low, high + 1, step):
        about = f"{first} to {first + step - 1} rounds." if step > 1 else f"{count(first, 'round')}."
        races = [(tally, sum(tally.lengths[rounds] for rounds in range(first, first + step))) for tally in tallies]
        each = [(Bar(tally.per_race(n)), f"{n} of {count(tally.races, 'race')}.") for tally, n in races]
        groups.append(_group(str(first), about, each))
    return groups


def _share(part: int, whole: int) -> str:
    """Only all is 100%, and only none is 0%."""
    return f"{min(0.99, max(0.01, part / whole)):.0%}" if 0 < part < whole else "100%" if part else "0%"


def fates(tallies: Sequence[Tally], names: Sequence[str]) -> list[BarGroup]:
    def share(tally: Tally, key: str) -> tuple[Bar, str]:
        cars = tally.fates.total()
        met = tally.fates[key]
        worst = _most(tally, names, lambda record: record.fates[key])
        return Bar(met / max(cars, 1), _share(met, cars)), f"{met} of {count(cars, 'car')}.{worst}"

    met = [key for key in FATES if key == "finished" or any(tally.fates[key] for tally in tallies)]
    return [_group(FATES[key], f"{FATES[key]}.", [share(tally, key) for tally in tallies]) for key in met]


def incidents(tallies: Sequence[Tally], names: Sequence[str]) -> list[BarGroup]:
    def often(tally: Tally, key: str) -> tuple[Bar, str]:
        mean = tally.incidents[key].mean
        races = tally.incidents[key].with_any
        worst = _most(tally, names, lambda record: record.incidents[key])
        words = f"In {races} of {count(tally.races, 'race')}; {mean:.2f} a race on average.{worst}"
        return Bar(tally.per_race(races), _share(races, tally.races)), words

    return [_group(title, about, [often(each, key) for each in tallies]) for key, (title, about) in INCIDENTS.items()]


def _most(tally: Tally, names: Sequence[str], total: Callable[[RaceRecord], int]) -> str:
    means = [record.mean(total(record)) for record in tally.records]
    return f" Most often: {names[means.index(max(means))]}." if means.count(max(means)) < min(2, len(means)) else ""

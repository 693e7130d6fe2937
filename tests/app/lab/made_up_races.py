from core.engine.contests import Standing
from core.lab.races import RaceResult


def made_up_races(search, jobs, cancel):
    """Stands in for `run_search`, without racing: they finish as they start."""
    while search.fixtures and not cancel.is_set():
        search.add(RaceResult(1, (0, 1, 2, 3), Standing(0, (1, 2, 3, 4), (True,) * 4, 1), 0.0))
        yield search.progress()

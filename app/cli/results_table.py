"""A run of races, in words and columns for a terminal."""

import textwrap

from core.games import GAMES
from core.lab.races import Experiment
from core.lab.tally import Tally


def total_lines(experiment: Experiment, tally: Tally, seconds: float) -> list[str]:
    rows = [("Driver", "Wins", "Finished", "Mean place", "Score")]
    for entrant in tally.report()["entrants"]:
        name = " in ".join(filter(None, (entrant["driver"], entrant["car"])))
        score = f"{entrant['score']:.1%} ± {entrant['margin'] * 100:.1f}"
        rows.append((name, str(entrant["wins"]), str(entrant["finished"]), f"{entrant['mean_place']:.2f}", score))
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        f"{GAMES[experiment.game].title}: {tally.races} race{'s' * (tally.races != 1)}, seed {experiment.seed}",
        *("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows),
        *_story(experiment, tally),
        f"{'Ties' if experiment.contest.ties_score else 'Races with no winner'}: {tally.ties}. "
        f"Mean rounds: {tally.lengths.mean:.1f}. Took {seconds:.1f} s; "
        f"slowest decision {tally.slowest_decision_seconds:.3f} s.",
    ]


def _story(experiment: Experiment, tally: Tally) -> list[str]:
    contest = experiment.contest
    fates = tally.fates
    endings = [
        f"{words.lower()} {fates[key] / fates.total():.0%}" for key, words in contest.fates.items() if fates[key]
    ]
    incidents = [
        f"{title.lower()} {tally.incidents[key].mean:.2f} ({tally.per_race(tally.incidents[key].with_any):.0%})"
        for key, (title, _) in contest.incidents.items()
    ]
    parts = {
        "Score by starting place": [f"{record.score:.0%}" for record in tally.grid] * (len(tally.grid) > 1),
        "Cars": endings,
        "In a race (and races with any)": incidents,
    }
    lines = (f"{title}: {', '.join(items)}." for title, items in parts.items() if items)
    return [textwrap.fill(line, 100, subsequent_indent="  ", break_on_hyphens=False) for line in lines]

"""The figures by which a race is judged to be worth running again, read from its events."""

from collections import Counter
from typing import NamedTuple

from core.burning_rubber import events as ev
from core.burning_rubber.reporting.statistics import leaders
from core.lab.races import play_match


class Figures(NamedTuple):
    seating: tuple[int, ...]  # the entrant in each seat
    winner: int | None  # an entrant
    counts: Counter[str]


def driving_skids(events):
    """For each skid that no jink began, whether it was caught: the car gripped again, or finished, with no mishap."""
    caught = []
    skidding = {}
    jinking = None
    for event in events:
        match event:
            case ev.Jinked():
                jinking = event.seat
            case ev.TurnBegan():
                jinking = None
            case ev.GripChanged(driving=False) if event.seat != jinking:
                skidding[event.seat] = len(caught)
                caught.append(False)
            case ev.GripChanged(driving=True) | ev.Finished() if event.seat in skidding:
                caught[skidding.pop(event.seat)] = True
            case ev.Crashed() | ev.Noticed(what="wiped-out" | "stranded" | "wrecked"):
                skidding.pop(event.seat, None)
    return caught


def figures_of(trial, number):
    """Plays one race of an experiment, and counts."""
    match = play_match(trial, number)[0]
    race = match.state
    counts = Counter(races=1, cars=len(race.cars), rounds=race.round)
    home = []
    out = []
    now = 0
    for event in match.events:
        match event:
            case ev.RoundBegan():
                now = event.round
            case ev.Finished():
                home.append(now)
            case ev.Noticed(what="wrecked" | "retired"):
                out.append(now)
            case ev.Noticed(what="returned" | "drifted"):
                counts[event.what] += 1
            case ev.Committed():
                counts["moves"] += 1
                counts["slowing"] += event.speed < event.was
    won_in = home[0] if home else race.round
    skids = driving_skids(match.events)
    counts.update(
        finished=len(home),
        out_early=sum(each <= won_in / 2 for each in out),
        close=len(home) > 1 and home[1] - won_in <= 1,
        early_leader=leaders(race, match.events)[max(1, round(won_in / 3)) - 1] == race.winner,
        pole=race.winner == 0,
        skids=len(skids),
        caught=sum(skids),
        rounds_after=race.round - won_in,
    )
    seating = trial.seating(number)
    return Figures(seating, None if race.winner is None else seating[race.winner], counts)

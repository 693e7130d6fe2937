"""What a finished run amounts to, in words."""

from core.players.people import name_key
from core.time_trials.medals import MEDALS
from core.time_trials.records import Records, Run
from core.time_trials.timing import time_text


def verdict(run: Run, records: Records, rival: Run | None) -> str:
    """`records` are those after the run, and `rival` is the run whose ghost it raced."""
    return " ".join(filter(None, (_standing(run, records), _against(run, rival), _next_medal(run, records))))


def _standing(run: Run, records: Records) -> str:
    best = records.best_of(run.name)
    if best is None:
        return ""
    record = records.runs[0]
    if record.id == run.id:
        return "A new record!"
    holder = f"The record is {time_text(record.time)}, by {record.name}."
    return f"Your best yet! {holder}" if best.id == run.id else holder


def _against(run: Run, rival: Run | None) -> str:
    if rival is None or rival.id == run.id:
        return "Go again to race its ghost." if rival is None else ""
    whose = "your ghost" if name_key(rival.name) == name_key(run.name) else f"the ghost of {rival.name}"
    if run.time == rival.time:
        return f"A dead heat with {whose}."
    gap = time_text(abs(run.time - rival.time))
    return f"You beat {whose} by {gap}." if run.time < rival.time else f"You were {gap} behind {whose}."


def _next_medal(run: Run, records: Records) -> str:
    if records.medals is None:
        return "The medal times are not set yet."
    missed = [(medal, time) for medal, time in zip(MEDALS, records.medals, strict=False) if time < run.time]
    if not missed:
        return ""
    medal, time = missed[-1]
    return f"Go {time_text(run.time - time)} faster for {medal}."

"""The best of the driving: the top speed, the longest drift and the best save."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from core.burning_rubber import events as ev
from core.burning_rubber.constants import CLICK
from core.burning_rubber.reporting.narration import count
from core.burning_rubber.state import Race, State
from core.engine.highlights import Highlight, PlayedTurn
from core.plane import turn_between

# A caught skid is worth its speed and its clicks of slip, and half of that after a drift. Other saves, beside that:
_LANDING = 14
_DOUSING = 8
_DODGED_HIT = 4


def _went_wrong(turn: PlayedTurn[Race]) -> bool:
    """Whether the mover crashed or lost control."""
    return any(isinstance(event, ev.Crashed | ev.Rammed | ev.CouldNotPay) for event in turn.events)


def _drifted(turn: PlayedTurn[Race]) -> bool:
    return any(isinstance(event, ev.Noticed) and event.what == "drifted" for event in turn.events)


def top_speed(turns: Sequence[PlayedTurn[Race]]) -> Highlight | None:
    """The first of the fastest moves that ended well."""
    moves = [(e, turn) for turn in turns if not _went_wrong(turn) for e in turn.events if isinstance(e, ev.Committed)]
    if not any(move.speed for move, _ in moves):
        return None
    move, turn = max(moves, key=lambda each: each[0].speed)
    words = f"{turn.after.state.name(move.seat)} reaches speed {move.speed}"
    return Highlight("Top speed", words, move.seat, (turn.index,))


def longest_drift(turns: Sequence[PlayedTurn[Race]]) -> Highlight | None:
    """Measured from a drift's first bend to the end of its skid. One that ends in a crash or a spin does not count."""
    drifts = []
    sliding = dict[int, list[PlayedTurn[Race]]]()  # each drifting car's turns so far
    for turn in turns:
        if (seat := turn.before.seat) is None:
            continue
        so_far = sliding.pop(seat, [])
        if _drifted(turn):
            so_far = []
        elif not so_far or turn.before.state.cars[seat].state != State.SKIDDING:
            continue
        if _went_wrong(turn):
            continue
        if turn.after.state.cars[seat].state == State.SKIDDING:
            sliding[seat] = [*so_far, turn]
        else:
            drifts.append((sum(_sideways(each, seat) for each in (*so_far, turn)), seat, [*so_far, turn]))
    if not drifts:
        return None
    length, seat, longest = max(drifts, key=lambda drift: drift[0])
    words = f"{longest[0].after.state.name(seat)} goes sideways for {count(round(length), 'unit')}"
    return Highlight("Longest drift", words, seat, tuple(turn.index for turn in longest))


def _sideways(turn: PlayedTurn[Race], seat: int) -> float:
    """How far the car went in a skid or, in a drift, from its first bend."""
    length = 0.0
    for move in turn.events:
        if isinstance(move, ev.Moved) and move.seat == seat and move.gait in ("drive", "skid"):
            bent = move.gait == "skid"
            for first, second in pairwise(move.poses):
                bent = bent or second.heading != first.heading
                length += math.dist(first.at, second.at) * bent
    return length


def best_save(turns: Sequence[PlayedTurn[Race]]) -> Highlight | None:
    """The best of the caught skids, dodged shots, landings and fires put out."""
    saves = list(_saves(turns))
    return max(saves, key=lambda save: save[0])[1] if saves else None


def _saves(turns: Sequence[PlayedTurn[Race]]) -> Iterator[tuple[float, Highlight]]:
    on_purpose = set[int]()  # the cars whose skid is a drift
    for turn in turns:
        for event in turn.events:
            if isinstance(event, ev.CarEvent) and (save := _save(turn, event, drifting=event.seat in on_purpose)):
                worth, deed = save
                words = f"{turn.after.state.name(event.seat)} {deed}"
                yield worth, Highlight("Best save", words, event.seat, (turn.index,))
            if isinstance(event, ev.Noticed) and event.what == "drifted":
                on_purpose.add(event.seat)
            elif isinstance(event, ev.Spun) or (isinstance(event, ev.GripChanged) and event.driving):
                on_purpose.discard(event.seat)


def _save(turn: PlayedTurn[Race], event: ev.CarEvent, *, drifting: bool) -> tuple[float, str] | None:
    """How good a save this is, and what the car did; None if it is none."""
    before = turn.before.state.cars[event.seat]
    after = turn.after.state.cars[event.seat]
    if not after.running:
        return None
    match event:
        case ev.GripChanged(driving=True) if event.seat == turn.before.seat and after.speed and not _went_wrong(turn):
            slip = abs(turn_between(before.heading, before.velocity.heading))
            worth = (after.speed + slip / CLICK) / (2 if drifting else 1)
            return worth, f"catches a {slip:.0f}° skid at speed {after.speed}"
        case ev.Jinked():
            return _DODGED_HIT * abs(event.clicks), f"jinks out of {count(abs(event.clicks), 'hit')}"
        case ev.Landed(upright=True):
            return _LANDING, "tumbles, and lands wheels down"
        case ev.Noticed(what="doused"):
            return _DOUSING, "puts out the flames"
    return None

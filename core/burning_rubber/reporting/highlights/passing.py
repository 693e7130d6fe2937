"""The fight for places: the pass for the lead, the biggest comeback, and the finish."""

from collections.abc import Sequence
from itertools import pairwise

from core.burning_rubber import events as ev
from core.burning_rubber.reporting.narration import count, ordinal
from core.burning_rubber.state import Race, State
from core.engine.highlights import Highlight, PlayedTurn
from core.engine.history import Moment, lead_changes, round_starts

_COMEBACK = 2  # places, at least
_PHOTO = 5.0  # units from the line, at most: about two car lengths


def pass_for_the_lead(moments: Sequence[Moment[Race]], turns: Sequence[PlayedTurn[Race]]) -> Highlight | None:
    """The last change of lead that lasted to the end of its round."""
    last = lead_changes(moments)[-1:]
    if not (turn := next((turn for turn in turns if turn.index in last), None)):
        return None
    race = turn.after.state
    old = turn.before.places.index(1)
    new = turn.after.places.index(1)
    deed = "passes" if new == turn.before.seat and race.cars[old].running else "takes over from"
    return Highlight(
        "For the lead", f"{race.name(new)} {deed} {race.name(old)} in round {turn.before.round}", new, (turn.index,)
    )


def biggest_comeback(moments: Sequence[Moment[Race]], turns: Sequence[PlayedTurn[Race]]) -> Highlight | None:
    """Most places gained since the start of any round, by a car that finished. Its turn is the car's last pass."""
    end = moments[-1]
    starts = [moments[index] for index in round_starts(moments)]
    best = None
    most = _COMEBACK - 1
    for seat in sorted((car.seat for car in end.state.cars if car.state == State.FINISHED), key=end.places.__getitem__):
        worst = max(start.places[seat] for start in starts)
        passes = [t for t in turns if t.before.seat == seat and t.after.places[seat] < t.before.places[seat]]
        if passes and worst - end.places[seat] > most:
            most = worst - end.places[seat]
            words = f"{end.state.name(seat)} climbs from {ordinal(worst)} to {ordinal(end.places[seat])}"
            best = Highlight("Comeback", words, seat, (passes[-1].index,))
    return best


def finishes(turns: Sequence[PlayedTurn[Race]]) -> list[Highlight]:
    """The win, and the photo finish for the best place. A win by a photo finish is told once."""
    home = [(event, turn) for turn in turns for event in turn.events if isinstance(event, ev.Finished)]
    photos = ((first[0].place, _photo_finish(*first, *second)) for first, second in pairwise(home))
    place, photo = next((each for each in photos if each[1]), (0, None))
    found = [photo] if photo else []
    for finish, turn in home:
        if finish.place == 1 != place:
            words = f"{turn.after.state.name(finish.seat)} wins in round {turn.before.round}"
            found.append(Highlight("The flag", words, finish.seat, (turn.index,)))
    return found


def _photo_finish(
    first: ev.Finished, turn: PlayedTurn[Race], second: ev.Finished, later: PlayedTurn[Race]
) -> Highlight | None:
    """If the second was near the line as the first crossed it, and was home within a round."""
    race = turn.after.state
    short = race.setup.goal - race.cars[second.seat].progress
    if short > _PHOTO or later.before.round > turn.before.round + 1:
        return None
    prize = "the win" if first.place == 1 else ordinal(first.place)
    gap = count(round(short), "unit") if short >= 1 else "a nose"
    words = f"{race.name(first.seat)} beats {race.name(second.seat)} to {prize} by {gap}"
    return Highlight("Photo finish", words, first.seat, tuple(sorted({turn.index, later.index})))

"""Events in plain words, each with the rule that explains it."""

from core.drag_race import events as ev
from core.drag_race.constants import SEATS, TURNS_OF_STALLING, Section
from core.drag_race.pyramids import SIZE_NAMES, SLOT_NAMES
from core.drag_race.state import WINS, DragRace
from core.engine.game import LogLine
from core.engine.steps import Event

_DEEDS = {"forward": "guns it", "left": "swerves left", "right": "swerves right"}
_TIES = {
    "finished": "Both cross the line together",
    "out": "Both are out at once",
    "stalled": f"Nobody has moved forward for {TURNS_OF_STALLING} turns",
}


def _deeds(race: DragRace, event: ev.Compared) -> str:
    deeds = " and ".join(f"{race.name(seat)} {_DEEDS[way]}" for seat, way in enumerate(event.ways) if way)
    return deeds or ("nobody moves" if event.reason == "larger" else "blue brakes, and nobody moves")


def _verdict(race: DragRace, event: ev.Compared) -> str:
    """The reason, for a pair that has just been named."""
    if event.reason == "cancel":
        return "They cancel"
    return f"{'The larger wins' if event.reason == 'larger' else 'The same size'}: {_deeds(race, event)}"


def reason_words(race: DragRace, event: ev.Compared) -> str:
    """Why this pair does what it does, with no full stop: "Red and yellow cancel"."""
    first, second = event.pyramids
    deeds = _deeds(race, event)
    if event.reason == "cancel":
        return f"{first.color.capitalize()} and {second.color} cancel"
    if event.reason == "larger":
        larger, smaller = (first, second) if first.size > second.size else (second, first)
        return f"The {larger.words} beats the {smaller.words}: {deeds}"
    size = SIZE_NAMES[first.size]
    pair = f"Two {size} {first.color}s" if first == second else f"A {first.words} meets a {second.words}"
    return f"{pair}: {deeds}"


def score_words(race: DragRace, score: tuple[int, int]) -> str:
    return ", ".join(f"{race.name(seat)} {score[seat]}" for seat in SEATS)


def describe(race: DragRace, event: Event) -> LogLine | None:
    series = race.rules.first_to > 1
    match event:
        case ev.GameBegan(number, drivers):
            title = f"Game {number}" if series else "Rematch" if number > 1 else "Start"
            places = " and ".join(f"{race.name(seat)} on {drivers[seat].square}" for seat in SEATS)
            return LogLine(f"{title}: {places}", Section.STRIP, heading=True)
        case ev.TurnBegan(number):
            return LogLine(f"Turn {number}", Section.PLANS, heading=True)
        case ev.PlansRevealed():
            return LogLine("Both plans are in.", Section.PLANS)
        case ev.Compared(slot, (first, second)):  # the plans are told a pair at a time, as the table shows them
            pair = f"{race.name(0)}'s {first.words} against {race.name(1)}'s {second.words}"
            text = f"{SLOT_NAMES[slot].capitalize()}: {pair}. {_verdict(race, event)}."
            return LogLine(text, Section.COMPARING, _only([bool(way) for way in event.ways]))
        case ev.Moved():
            return _moved(race, event)
        case ev.PyramidsReturned():
            return LogLine("All the pyramids come back.", Section.PLANS)
        case ev.GameEnded(result, why, score):
            seat = None if result == "tie" else WINS.index(result)
            text = f"{_TIES[why]}: a tie." if seat is None else f"{race.name(seat)} wins!"
            return LogLine(text + f" Score: {score_words(race, score)}." * series, Section.WINNING, seat)
        case ev.SeriesEnded(None, score):
            text = f"The series is left at {score_words(race, score)}." if series else "There is no rematch."
            return LogLine(text, Section.SERIES)
        case ev.SeriesEnded(int(winner), score) if series:
            text = f"{race.name(winner)} takes the series, {score[winner]} to {score[1 - winner]}!"
            return LogLine(text, Section.SERIES, winner)
    return None


def _only(flags: list[bool]) -> int | None:
    return flags.index(True) if sum(flags) == 1 else None


def _moved(race: DragRace, event: ev.Moved) -> LogLine:
    sentences = ["The drivers collide, and neither moves."] * (event.fates[0] == "collided")
    knocked = False
    for seat, fate in enumerate(event.fates):
        name = race.name(seat)
        after = event.after[seat]
        if fate == "moved":
            sentences.append(f"{name} moves to {after.square}.")
        elif fate == "finished":
            sentences.append(f"{name} crosses the finish line!")
        elif fate == "crashed":
            sentences.append(f"{name} runs off the road!")
        elif fate != "stood" and race.rules.damage:
            harm = "is wrecked!" if event.out[seat] else f"shrinks to {SIZE_NAMES[after.size]}."
            sentences.append(f"{name} {'scrapes the edge and ' * (fate == 'scraped')}{harm}")
            knocked = True
    ended = {"finished", "crashed"} & set(event.fates)
    section = Section.DAMAGE if knocked else Section.WINNING if ended else Section.MOVING
    return LogLine(" ".join(sentences), section, _only([fate != "stood" for fate in event.fates]))

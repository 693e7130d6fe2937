"""Why the proposal after a roll is not simply what was plotted. A hint has room for about 120 letters."""

from app.game.burning_rubber.tools.forecast import forecast_move
from core.burning_rubber.analysis.advice import at_speed
from core.burning_rubber.analysis.intent import Intent, slide_on
from core.burning_rubber.commit import Commit, Move, douses, move_of
from core.burning_rubber.losing_control import wipes_out
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.state import Race, State


def why_proposed(race: Race, intent: Intent | None, commit: Commit) -> str:
    """A sentence or two; nothing if the proposal is the plot."""
    move = move_of(race, commit)
    contact = move.made.contact
    if intent and contact and contact.car is not None and contact.car == intent.ramming:
        return ""
    if not move.safe:
        return f"Nothing is safe with this roll. {_least_harm(race, move)}"
    if intent is None or race.cars[race.this_turn.seat].state == State.SKIDDING or commit.speed == intent.speed:
        return ""
    if move.made.ending == Ending.FINISH:
        return f"Speed {commit.speed} gets you over the line."
    if (plotted := at_speed(race, intent.speed)) is None:
        lead = f"This roll does not allow speed {intent.speed}."
    elif (ending := forecast_move(race, move_of(race, plotted))).severity != "good":
        lead = f"{ending.with_lead(f'Not speed {intent.speed}')}."
    elif douses(race, commit.jobs):
        return f"Speed {commit.speed}, not {intent.speed}, leaves Whites idle to put out your flames."
    else:
        lead = f"Speed {intent.speed} leaves less room for next turn."
    return f"{lead} Go at {commit.speed}, or pick another."


def _least_harm(race: Race, move: Move) -> str:
    made = move.made
    if made.ending == Ending.CRASH:
        return "This is the softest crash."
    if wipes_out(race.cars[race.this_turn.seat], made.charges[-1]) or slide_on(race, move).contact:
        return "This risks the fewest hits."
    return "This spin hits nothing."

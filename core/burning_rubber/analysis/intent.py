"""The commit that is proposed to a person: it keeps to what they plotted, minds the next turn, and does least harm."""

from typing import NamedTuple

from core.burning_rubber.analysis.advice import at_speed, engine_dice, mishap_cost, propose, rough_danger
from core.burning_rubber.analysis.crash_stakes import crash_stakes, wipe_out_chance
from core.burning_rubber.analysis.next_turn import Trouble, slide_past_wall, trouble_after
from core.burning_rubber.analysis.positions import after_move
from core.burning_rubber.commit import Commit, Move, douses, move_of
from core.burning_rubber.constants import speed_of
from core.burning_rubber.losing_control import slide_of, wipes_out
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.state import Race, State

# In units of speed worth giving up to avoid each. A lost turn is worse than any skid into open road.
_TROUBLES = {None: 0, Trouble.BOXED_IN: 30, Trouble.WRONG_WAY: 26, Trouble.TOO_FAST: 18, Trouble.SLIDES_TO_WALL: 12}
_MISHAP = 20
_HIT = 12
_WIPE_OUT = 50
_CLICK_OF_SPIN = 3
_UNIT_PAST_WALL = 10
_ENGINE_DIE = 6
_DARED = 1  # units over top speed that are taken to be meant; more is a drag that ran on


class Intent(NamedTuple):
    """What a player was after when plotting, which the proposal after the roll keeps to."""

    speed: int
    drift: bool = False
    ramming: int | None = None  # the car that the ghost was run into
    chosen: bool = False  # the player set this speed, and did not just leave the ruler as it lay
    slows_to: int | None = None  # the speed that a suggestion means a skid to be slowed to


def propose_for(race: Race, intent: Intent | None) -> Commit:
    """The commit to offer a person after the roll."""
    skidding = race.cars[race.this_turn.seat].state == State.SKIDDING
    if intent and skidding and intent.slows_to is not None:
        # A stop ends any skid, and is worth the turn that it takes to be turned round.
        return propose(race, intent.slows_to, danger=_danger if intent.slows_to else rough_danger)
    if intent is None or (skidding and intent.ramming is None):
        return propose(race, danger=_danger)
    commit = propose(race, intent.speed, ramming=intent.ramming, danger=_danger)
    if intent.chosen and not skidding and (dared := at_speed(race, intent.speed)):
        move = move_of(race, dared)
        keeps_dousing = douses(race, dared.jobs) or not douses(race, commit.jobs)
        finishes = move_of(race, commit).made.ending == Ending.FINISH
        if move.safe and engine_dice(race, move) == _DARED and keeps_dousing and not (finishes or _trouble(race, move)):
            return dared
    return commit


def _trouble(race: Race, move: Move) -> Trouble | None:
    return trouble_after(race, race.this_turn.seat, move.made, move.velocity)


def _danger(race: Race, move: Move) -> float:
    if not move.safe:
        return _ENGINE_DIE * engine_dice(race, move) + _harm(race, move)
    if race.cars[race.this_turn.seat].state == State.SKIDDING or move.made.swing or move.made.ending != Ending.CLEAR:
        return rough_danger(race, move) + _TROUBLES[_trouble(race, move)]
    return _ENGINE_DIE * engine_dice(race, move) + _TROUBLES[_trouble(race, move)]


def slide_on(race: Race, move: Move) -> Motion:
    """The straight slide that follows a loss of control."""
    seat = race.this_turn.seat
    after = after_move(race, seat, move.made, move.velocity)
    velocity = after.cars[seat].velocity
    return slide_of(after, seat, velocity, velocity.length - move.made.travelled)


def _harm(race: Race, move: Move) -> float:
    """What a crash or a loss of control costs, with the slide that follows it and the skid after that."""
    seat = race.this_turn.seat
    car = race.cars[seat]
    made = move.made
    if (car.in_pit and race.road.in_pit(made.end.at)) or (made.contact and made.contact.car is not None):
        return mishap_cost(race, move)
    after = after_move(race, seat, made, move.velocity)
    if made.contact:
        wipe_out = wipe_out_chance(after, seat, made.contact, move.yellow - made.cost) if car.shaken else 0.0
        return _MISHAP + _HIT * crash_stakes(after, seat, made.contact).taken + _WIPE_OUT * wipe_out
    slide = slide_on(race, move)
    hits = crash_stakes(after, seat, slide.contact).taken if slide.contact else 0.0
    if wipes_out(car, made.charges[-1]) or hits:  # a hit with no pips left is a wipe-out too
        return _MISHAP + _WIPE_OUT + _HIT * hits + speed_of(move.velocity)
    slid = after_move(after, seat, slide, after.cars[seat].velocity)
    next_slide = min(_WIPE_OUT, _UNIT_PAST_WALL * slide_past_wall(slid, seat))
    return _MISHAP + _CLICK_OF_SPIN * move.overshoot + speed_of(move.velocity) + next_slide

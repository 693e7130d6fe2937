"""Turns each event into movement on the table and dice in the panel."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.art.objects import paint_debris
from app.art.signs import BAD, GOOD, LIGHT, RISKY
from app.game.burning_rubber.dice_row import ShownDie, hit_dice
from app.game.burning_rubber.display import RaceDisplay
from app.game.burning_rubber.pieces import BOOST
from app.game.burning_rubber.skid_marks import DriftPath, MovePath
from app.game.burning_rubber.sounds import DICE
from app.game.burning_rubber.things import paint_thing
from app.game.burning_rubber.tow_truck import tow_truck, towed_share
from app.game.table.view import effects
from app.game.table.view.animator import Beat, ease
from app.game.table.view.callouts import Callouts
from core.burning_rubber import events as ev
from core.burning_rubber.constants import HITS_ON, count_hits
from core.burning_rubber.fire import BURNS_ON
from core.burning_rubber.reporting.narration import count, ordinal
from core.burning_rubber.top_speed import HARMS_ON
from core.burning_rubber.towing import needs_tow
from core.engine.steps import Event
from core.plane import Vec
from core.track.circuit import rectangle

_GOLD = "#ffc61a"
_CELEBRATION = 2.8  # seconds
_READING_TIME = 0.9  # seconds in which to take in a roll
_TOW_TIME = 2.2
_DRIFT_SLOWING = 1.3  # a drift is worth watching
_PUFFS = 24
_SHOUTS = {
    "drifted": ("Drift!", "#ffc61a"),
    "stranded": ("Wrecked! Tow truck coming", BAD),
    "returned": ("Back in the race!", GOOD),
    "wiped-out": ("Wipe-out!", BAD),
    "wrecked": ("Wrecked!", BAD),
    "doused": ("Flames out", GOOD),
    "drafted": ("Draft: +1 speed", GOOD),
    "pitted": ("Pit stop", GOOD),
    "halted": ("Stopped", LIGHT),
    "moved-aside": ("Moved aside", RISKY),
    "retired": ("Retired", LIGHT),
    "left-course": ("Off the course!", RISKY),
    "back-on-course": ("Back on the course", GOOD),
}
_NEW_LOOKS = ("stranded", "returned")  # their pause comes once the car is shown burnt, or mended
_HAZARDS = {"engine": (HARMS_ON, "Engine"), "fire-check": (BURNS_ON, "Fire"), "flames": (BURNS_ON, "Fire")}


def _driven(share: float) -> float:
    """How far along its path a moving car is, at this share of the time."""
    return (share + ease(share)) / 2


class RaceAnimations:
    def __init__(self, display: RaceDisplay) -> None:
        self._display = display
        self._callouts = Callouts(display.view.scene())
        self._last_notice = ""  # since the table last changed
        self._drifted = False  # in this turn

    def play(self, event: Event) -> Iterator[Beat]:
        display = self._display
        display.skid_marks.add_event(event)
        match event:
            case ev.Changed():
                display.set_race(event.shown_on(display.race))
                if self._last_notice in _NEW_LOOKS:
                    yield Beat(_READING_TIME * 0.7)
                self._last_notice = ""
            case ev.GridSet() | ev.OrderSet():
                display.set_race(replace(display.race, order=event.order))
                display.set_mover(None)
            case ev.RoundBegan():
                display.race = replace(display.race, round=event.round)
            case ev.RolledOff():
                names = [(display.race.name(seat), face) for seat, face in event.rolls]
                yield from self._roll([ShownDie("white", 6, face, name) for name, face in names])
            case ev.PlotsRevealed():
                yield Beat(_READING_TIME)
            case ev.TurnBegan():
                self._drifted = False
                display.set_mover(event.seat)
                display.dice.set_dice([])
                display.set_active(event.seat)
                display.view.watch(display.surroundings(event.seat), lazily=True)
            case ev.Moved(gait="carry") if needs_tow(display.race, event.seat):
                yield from self._tow(event)
            case ev.Moved():
                yield from self._move(event)
            case ev.CarEvent():
                yield from self._driving(event, display.pieces.cars[event.seat].pose.at)
                yield from self._damage(event, display.pieces.cars[event.seat].pose.at)

    def _effect(self, seconds: float, effect: effects.Effect, *, wait: bool = False) -> Beat:
        return effects.beat(self._display.view.scene(), seconds, effect, wait=wait)

    def _shout(self, text: str, at: Vec, color: str) -> Beat:
        return self._callouts.beat(text, at, color)

    def _roll(self, dice: list[ShownDie], pause: float = _READING_TIME) -> Iterator[Beat]:
        self._display.dice.set_dice(dice)
        if dice:
            yield Beat(0.55, self._display.dice.set_roll_progress, suspense=True, cues=(DICE,), on_table=False)
            yield Beat(pause, on_table=False)

    def _move(self, move: ev.Moved) -> Iterator[Beat]:
        display = self._display
        journey = display.skid_marks.path_of(move)
        piece = display.pieces.cars[move.seat]
        rolls = max(1, round(journey.length / 4)) * (move.gait == "tumble")
        ends = rectangle(move.poses[-1], *display.race.design(move.seat).size)
        display.view.watch([*(pose.at for pose in move.poses), *ends], lazily=True)

        def show(share: float) -> None:
            share = ease(share) if move.gait in ("spin", "turn", "lift", "carry") else _driven(share)
            piece.set_pose(journey.smooth(journey.length * share), rolls * share if share < 1 else 0.0)
            piece.body.setScale(1 + 0.25 * math.sin(math.pi * share) * (move.gait in ("lift", "carry") and share < 1))
            display.skid_marks.grow(share)

        if move.gait in ("skid", "slide", "spin"):
            yield self._effect(0.9, effects.smoke(move.poses[0].at))
        seconds = min(1.3, 0.3 + 0.06 * journey.length * (1 + 2 * (move.gait == "spin")))
        if isinstance(journey, DriftPath):
            seconds *= _DRIFT_SLOWING
            yield self._effect(2 * seconds, self._tire_smoke(journey, move.seat))
        yield Beat(seconds, show)

    def _tire_smoke(self, journey: DriftPath, seat: int) -> effects.Effect:
        tail = Vec(-self._display.race.design(seat).size[0] / 2, 0)
        alongs = [journey.length * _driven(puff / _PUFFS) for puff in range(_PUFFS + 1)]
        puffs = [journey.smooth(along).place(tail) if along >= journey.slides_from else None for along in alongs]
        return effects.smoke_trail(puffs)

    def _tow(self, move: ev.Moved) -> Iterator[Beat]:
        display = self._display
        journey = MovePath(move.poses)
        piece = display.pieces.cars[move.seat]
        truck = tow_truck(move.poses[0], move.poses[-1], piece.design.size[0])
        display.view.watch([pose.place(Vec(ahead, 0)) for pose in move.poses for ahead in (0, 5)], lazily=True)
        yield self._effect(_TOW_TIME, truck)
        yield Beat(_TOW_TIME, lambda share: piece.set_pose(journey.pose(journey.length * towed_share(share))))

    def _driving(self, event: ev.CarEvent, at: Vec) -> Iterator[Beat]:
        match event:
            case ev.DiceRolled():
                if event.boost:
                    yield self._shout(f"Boost +{event.boost}", at, BOOST)
                yield from self._roll([ShownDie(die.color, die.sides, die.face) for die in event.dice], 0.05)
            case ev.CouldNotPay():
                yield self._shout("Out of pips!", at, RISKY)
                yield Beat(_READING_TIME)
            case ev.Spun():
                way = "right" if event.clicks < 0 else "left"
                yield from self._roll([ShownDie("white", 6, event.face, way)], _READING_TIME / 2)
            case ev.GripChanged() if event.driving or not self._drifted:
                yield self._shout("Caught it!" if event.driving else "Skidding!", at, GOOD if event.driving else RISKY)
                yield Beat(_READING_TIME / 2)
            case ev.TireRolled():
                self._display.view.watch([at], lazily=True)
                yield from self._roll(hit_dice([event.face], 6, "tire"), _READING_TIME / 2)
            case ev.RanOver() if event.thing.destructible:
                colors = [event.thing.color or "#ff8a1f", LIGHT]
                yield self._effect(0.6, effects.smash(event.thing.at, colors, 0.45))
            case ev.Landed():
                yield from self._roll([ShownDie("yellow", event.sides, event.face, "needs 6")])
            case ev.Finished():
                yield self._effect(1.8, effects.confetti(at))
                if event.place == 1:
                    yield from self._celebrate(event.seat)
                else:
                    yield self._shout(f"{ordinal(event.place)} place!", at, _GOLD)
                piece = self._display.pieces.cars[event.seat]
                yield Beat(1.3, None if piece.stays else lambda share: piece.fade(min(1.0, 3 * (1 - share))))
            case ev.Noticed() if event.what in _SHOUTS:
                text, color = _SHOUTS[event.what]
                self._last_notice = event.what
                self._drifted |= event.what == "drifted"
                if event.what in ("wrecked", "stranded", "doused"):
                    yield self._effect(1.4, effects.smoke(at, "#222222" if color == BAD else "#bfe6ff", 1.5))
                yield self._shout(text, at, color)
                yield Beat(_READING_TIME * (0.1 if event.what in _NEW_LOOKS else 0.7))

    def _celebrate(self, seat: int) -> Iterator[Beat]:
        """The winner's moment comes now, and does not wait for the last car."""
        view = self._display.view
        shown = view.shown()
        yield self._effect(_CELEBRATION, effects.banner(f"{self._display.race.name(seat)} wins!", view.shown, _GOLD))
        for share in (-0.3, 0.3):
            yield self._effect(_CELEBRATION, effects.confetti(view.centre + Vec(share * shown.width(), 0)))
        yield Beat(_CELEBRATION / 2)

    def _damage(self, event: ev.CarEvent, at: Vec) -> Iterator[Beat]:
        display = self._display
        color = self._display.race.design(event.seat).color
        match event:
            case ev.Crashed():
                yield self._effect(0.8, effects.smash(event.at, [color, LIGHT]))
                yield from self._hits(event.faces, event.hits_on, at)
            case ev.Rammed():
                yield self._effect(0.8, effects.smash(event.at, [color, display.race.design(event.other).color]))
                yield from self._hits(event.faces, HITS_ON, at)
                yield from self._hits(event.other_faces, HITS_ON, display.pieces.cars[event.other].pose.at)
            case ev.Nudged():
                yield self._effect(0.5, effects.smash(event.at, [LIGHT], 0.45))
                yield self._shout("Nudge", at, LIGHT)
                yield Beat(_READING_TIME / 2)
            case ev.Shot():
                target = display.pieces.cars[event.target].pose.at
                display.view.watch([event.place, target], lazily=True)
                yield self._effect(
                    0.35 + 0.12 * event.shots, effects.tracers(event.place, target, event.shots), wait=True
                )
                if event.hits:
                    yield self._effect(0.6, effects.smash(target, [display.race.design(event.target).color], 0.7))
                yield from self._hits(event.faces, 6 if event.covered else HITS_ON, target)
            case ev.Lost():
                end = at + Vec(2.4, 0).turned(137.0 * display.race.cars[event.seat].hits)
                draw = partial(paint_debris, was=event.what, color=color)
                yield self._effect(0.7, effects.flight(at, end, draw, vanish=True))
                yield Beat(0.22)
            case ev.PutDown(vanished=False):
                flight = effects.flight(at, event.thing.at, partial(paint_thing, thing=event.thing))
                yield self._effect(0.28, flight, wait=True)
            case ev.HazardRolled():
                yield from self._hazard(event, at)

    def _hits(self, faces: tuple[int, ...], hits_on: int, at: Vec) -> Iterator[Beat]:
        yield from self._roll(hit_dice(faces, hits_on), 0.0)
        hits = count_hits(faces, hits_on)
        yield self._shout(count(hits, "hit").capitalize(), at, BAD if hits else GOOD)
        yield Beat(_READING_TIME)

    def _hazard(self, event: ev.HazardRolled, at: Vec) -> Iterator[Beat]:
        piece = self._display.pieces.cars[event.seat]
        self._display.view.watch([at], lazily=True)
        if event.hazard == "explosion":
            yield self._effect(1.0, effects.blast(at), wait=True)
        if event.hazard not in _HAZARDS:
            yield from self._hits(event.faces, HITS_ON, at)
            return
        hits_on, word = _HAZARDS[event.hazard]
        yield Beat(1.5, lambda share: piece.flicker(9 * share), wait=False)
        yield from self._roll(hit_dice(event.faces, hits_on, word.lower()), 0.0)
        if event.hits:
            yield self._effect(1.0, effects.smoke(at, "#222222"))
            yield self._shout(f"{word}!", at, BAD)
        yield Beat(_READING_TIME * 0.8)

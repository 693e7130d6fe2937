"""Each event as beats of animation."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from app.art.pyramids import PAINTS
from app.art.signs import BAD, GOOD, LIGHT, RISKY
from app.art.strip import LAMPS
from app.game.drag_race.layout import COLORS, centre_of
from app.game.drag_race.mats import EMPTY
from app.game.drag_race.pop_up_cards import Clash
from app.game.table.view import effects
from app.game.table.view.animator import Beat, ease
from core.drag_race import events as ev
from core.drag_race.constants import SEATS
from core.drag_race.moving import step
from core.drag_race.narration import reason_words
from core.drag_race.pyramids import PYRAMIDS
from core.plane import Vec

if TYPE_CHECKING:
    from app.game.drag_race.board import DragBoard

_SHOUTS = {"finished": ("Over the line!", GOOD), "crashed": ("Off the road!", BAD), "scraped": ("Scrape!", RISKY)}
_LEANS = {"left": 1, "right": -1}


def rest_place(event: ev.Moved, seat: int) -> tuple[Vec, float]:
    """Where the move leaves a driver, and how far turned. One that has left the strip is shown beyond it."""
    fate = event.fates[seat]
    at = centre_of(event.after[seat])
    if fate in ("finished", "crashed"):
        at += Vec(*step(seat, event.ways[seat])) * 0.68
    return at, 150.0 * event.out[seat]


def play(board: DragBoard, event: ev.DragEvent) -> Iterator[Beat]:
    match event:
        case ev.PlansRevealed():
            yield from _count_down(board)
        case ev.Compared():
            yield from _compare(board, event)
        case ev.Moved():
            yield from _move(board, event)
        case ev.TurnBegan(number) if number > 1:
            yield Beat(0.7)  # to take in the position, before a cover hides it
    board.note(event)
    match event:
        case ev.GameEnded():
            yield from _celebrate(board)
        case ev.PyramidsReturned():
            yield from _return(board)


def _effect(board: DragBoard, seconds: float, effect: effects.Effect) -> Beat:
    return effects.beat(board.view.scene(), seconds, effect)


def _count_down(board: DragBoard) -> Iterator[Beat]:
    def rev(share: float) -> None:
        for piece, driver in zip(board.pieces, board.race.drivers, strict=True):
            piece.place(centre_of(driver), 2 * math.sin(share * 4 * math.pi), driver.size, 0.3 * (1 - share))

    for mats in board.mats:
        mats.lay(replace(mats.laid, slots=EMPTY, lids=(0, 1, 2), active=False))
    for lamp in range(1, len(LAMPS) - 1):
        board.light.light(lamp)
        yield Beat(0.3, rev)


def _compare(board: DragBoard, event: ev.Compared) -> Iterator[Beat]:
    clash = Clash(board.view.scene(), board.layout, board.race, event)
    for mats in board.mats:
        mats.lift(event.slot)
    for act, seconds in enumerate((0.36, 0.3, 0.42)):
        yield Beat(seconds, partial(clash.play, act), suspense=True)
    board.turn_up(event)
    yield Beat(0.4 + 0.013 * len(reason_words(board.race, event)))  # time to read it
    yield Beat(0.14, partial(clash.play, 3))


def _move(board: DragBoard, event: ev.Moved) -> Iterator[Beat]:
    def drive(start: float, end: float, share: float) -> None:
        for seat in SEATS:
            _drive(board, event, seat, start + (end - start) * share)

    for seat in SEATS:
        if event.ways[seat]:
            behind = board.pieces[seat].pose.place(Vec(-0.4, 0))
            yield _effect(board, 0.9, effects.smoke(behind, size=0.4))
    yield Beat(0.27, partial(drive, 0.0, 0.5), suspense=True)
    spots = [piece.pose.at for piece in board.pieces]
    if event.fates[0] == "collided":
        between = (spots[0] + spots[1]) * 0.5
        yield _effect(board, 0.9, effects.smash(between, list(COLORS), 0.55))
        yield _effect(board, 1.3, effects.shout("Collision!", between, RISKY))
    for seat, fate in enumerate(event.fates):
        if fate in ("crashed", "scraped"):
            yield _effect(board, 0.9, effects.smash(spots[seat], [COLORS[seat], "#d8362a", LIGHT], 0.55))
        if fate in _SHOUTS:
            yield _effect(board, 1.3, effects.shout(_SHOUTS[fate][0], spots[seat], _SHOUTS[fate][1]))
    yield Beat(0.3, partial(drive, 0.5, 1.0))
    yield Beat(0.15 if set(event.fates) <= {"moved", "stood"} else 0.8)


def _drive(board: DragBoard, event: ev.Moved, seat: int, share: float) -> None:
    before = event.before[seat]
    way = event.ways[seat]
    swing = math.sin(math.pi * share)
    start = centre_of(before)
    (end, spin) = rest_place(event, seat)
    late = ease(max(0.0, 2 * share - 1))
    at = start + (end - start) * ease(share)
    if event.fates[seat] in ("collided", "scraped"):
        at += Vec(*step(seat, way)) * (0.5 * (1 - abs(2 * share - 1)))
    size = before.size + (event.after[seat].size - before.size) * late
    lean = 55 * _LEANS.get(way or "", 0) * swing
    board.pieces[seat].place(at, lean + spin * late, size, swing * (way == "forward"))


def _celebrate(board: DragBoard) -> Iterator[Beat]:
    board.banner.show(board.race, 0.0)
    if board.race.result != "tie":
        yield _effect(board, 2.0, effects.confetti(board.layout.middle))
    yield Beat(0.35, partial(board.banner.show, board.race))
    yield Beat(1.6)


def _return(board: DragBoard) -> Iterator[Beat]:
    layout = board.layout

    def sparkle(painter: QPainter, share: float) -> None:
        for seat, pyramid in ((seat, pyramid) for seat in SEATS for pyramid in PYRAMIDS if pyramid.size == 2):
            at = layout.cell_foot(seat, pyramid) + Vec(0, 0.3 * layout.scale)
            effects.smoke(at, PAINTS[pyramid.color], 0.5 * layout.scale)(painter, share)

    yield _effect(board, 0.8, sparkle)
    yield Beat(0.7)

"""Each event as beats of animation."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter

from app.art.pyramids import PAINTS
from app.art.signs import BAD, GOOD, LIGHT, RISKY
from app.art.strip import LAMPS
from app.game.drag_race.display import DragDisplay, rest_place
from app.game.drag_race.layout import centre_of
from app.game.drag_race.mats import EMPTY
from app.game.drag_race.pop_up_cards import PairCard
from app.game.drag_race.sounds import GREEN_LAMP, LAMP, LIDS_OFF
from app.game.table.view import effects
from app.game.table.view.animator import Beat, ease
from app.game.table.view.sound_timing import sounding
from core.drag_race import events as ev
from core.drag_race.constants import SEATS
from core.drag_race.moving import step
from core.drag_race.narration import reason_words
from core.drag_race.pyramids import PYRAMIDS
from core.plane import Vec

_SHOUTS = {"finished": ("Over the line!", GOOD), "crashed": ("Off the road!", BAD), "scraped": ("Scrape!", RISKY)}
_LEANS = {"left": 1, "right": -1}


def play(display: DragDisplay, event: ev.DragEvent) -> Iterator[Beat]:
    match event:
        case ev.PlansRevealed():
            yield from _count_down(display)
        case ev.Compared():
            yield from _compare(display, event)
        case ev.Moved():
            yield from _move(display, event)
    display.show_event(event)
    match event:
        case ev.GameEnded():
            yield from _celebrate(display)
        case ev.PyramidsReturned():
            yield from _return_pyramids(display)


def _effect(display: DragDisplay, seconds: float, effect: effects.Effect) -> Beat:
    return effects.beat(display.view.scene(), seconds, effect)


def _count_down(display: DragDisplay) -> Iterator[Beat]:
    def rev(share: float) -> None:
        for piece, driver in zip(display.pieces, display.race.drivers, strict=True):
            piece.place(centre_of(driver), 2 * math.sin(share * 4 * math.pi), driver.size, 0.3 * (1 - share))

    for mats in display.mats:
        mats.set_contents(replace(mats.contents, slots=EMPTY, lids=(0, 1, 2), active=False))
    for lamp in range(1, len(LAMPS) - 1):
        display.light.set_lit(lamp)
        yield Beat(0.3, rev, cues=(LAMP,))
    yield sounding(GREEN_LAMP)


def _compare(display: DragDisplay, event: ev.Compared) -> Iterator[Beat]:
    card = PairCard(display.view.scene(), display.layout, display.race, event)
    for mats in display.mats:
        mats.lift(event.slot)
    for phase, seconds in enumerate((0.36, 0.3, 0.42)):
        yield Beat(seconds, partial(card.play, phase), suspense=True, cues=(LIDS_OFF,) * (phase == 1))
    display.show_pair(event)
    yield Beat(0.4 + 0.013 * len(reason_words(display.race, event)))  # time to read it
    yield Beat(0.14, partial(card.play, 3))


def _move(display: DragDisplay, event: ev.Moved) -> Iterator[Beat]:
    def drive(start: float, end: float, share: float) -> None:
        for seat in SEATS:
            _drive(display, event, seat, start + (end - start) * share)

    for seat in SEATS:
        if event.ways[seat]:
            behind = display.pieces[seat].pose.place(Vec(-0.4, 0))
            yield _effect(display, 0.9, effects.smoke(behind, size=0.4))
    yield Beat(0.27, partial(drive, 0.0, 0.5), suspense=True)
    colors = display.race.setup.colors
    spots = [piece.pose.at for piece in display.pieces]
    if event.fates[0] == "collided":
        between = (spots[0] + spots[1]) * 0.5
        yield _effect(display, 0.9, effects.smash(between, list(colors), 0.55))
        yield _effect(display, 1.3, effects.shout("Collision!", between, RISKY))
    for seat, fate in enumerate(event.fates):
        if fate in ("crashed", "scraped"):
            yield _effect(display, 0.9, effects.smash(spots[seat], [colors[seat], "#d8362a", LIGHT], 0.55))
        if fate in _SHOUTS:
            yield _effect(display, 1.3, effects.shout(_SHOUTS[fate][0], spots[seat], _SHOUTS[fate][1]))
    yield Beat(0.3, partial(drive, 0.5, 1.0))
    yield Beat(0.15 if set(event.fates) <= {"moved", "stood"} else 0.8)


def _drive(display: DragDisplay, event: ev.Moved, seat: int, share: float) -> None:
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
    display.pieces[seat].place(at, lean + spin * late, size, swing * (way == "forward"))


def _celebrate(display: DragDisplay) -> Iterator[Beat]:
    display.banner.show(display.race, 0.0)
    if display.race.result != "tie":
        yield _effect(display, 2.0, effects.confetti(display.layout.middle))
    yield Beat(0.35, partial(display.banner.show, display.race))
    yield Beat(1.6)


def _return_pyramids(display: DragDisplay) -> Iterator[Beat]:
    layout = display.layout

    def sparkle(painter: QPainter, share: float) -> None:
        for seat, pyramid in ((seat, pyramid) for seat in SEATS for pyramid in PYRAMIDS if pyramid.size == 2):
            at = layout.cell_foot(seat, pyramid) + Vec(0, 0.3 * layout.scale)
            effects.smoke(at, PAINTS[pyramid.color], 0.5 * layout.scale)(painter, share)

    yield _effect(display, 0.8, sparkle)
    yield Beat(0.7)

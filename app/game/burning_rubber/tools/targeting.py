"""The target and the weapon that a player declares while plotting."""

import math

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.dice import paint_symbol
from app.art.shapes import faded, qpoint, stroke
from app.art.signs import BAD, in_pixels, paint_chip, pixel
from core.burning_rubber.reporting.narration import count
from core.burning_rubber.shooting import BEST_DISTANCE, leaving_the_grid, out_of_the_chase, shot_dice, targets
from core.burning_rubber.state import Race
from core.car.catalogue import Role
from core.plane import ZERO, Vec

_GOOD_RED = 4  # a rival is worth a hint if a shot could get the dice that this face gives at the best distance


def paint_sights(painter: QPainter, start: Vec, target: Vec, words: str) -> QRectF:
    stroke(painter, faded(BAD, 0.9), 2 * pixel(painter), 1, 3)
    painter.drawLine(qpoint(start), qpoint(target))
    with in_pixels(painter, target):
        paint_symbol(painter, "red", ZERO, 17, BAD)
    return paint_chip(painter, words, target, BAD, Vec(0, 22 if target.y >= start.y else -22), 11)


class Targeting:
    def __init__(self, race: Race, seat: int, *, allowed: bool) -> None:
        self._race = race
        self._seat = seat
        self.weapons = race.parts(seat, Role.RANGED)
        self.targets = targets(race, seat) if allowed else []
        self.armed = allowed and bool(self.weapons) and len(race.cars) > 1
        self.refusal = ""  # why the last try at aiming came to nothing
        self.target: int | None = None
        self.weapon: int | None = None
        self.markers: tuple[Vec, ...] = ()  # the shooter's, at both places that it can shoot from
        self.expected_hits: dict[int, float] = {}  # mean hits on each target, where they have been worked out
        self._order: list[int] = []

    def most_dice(self, target: int, weapon: int) -> int:
        """The dice that each shot would get on the best roll."""
        part = self.weapons[weapon]
        other = self._race.cars[target]
        distances = [math.dist(marker, other.marker) for marker in self.markers if not other.in_pit]
        return max((shot_dice(part.sides, part.range, far, self._race.rules.gunnery) for far in distances), default=0)

    def _best_targets_first(self) -> list[int]:
        return sorted(self.targets, key=lambda seat: (-self.expected_hits.get(seat, 0.0), -self._best_dice(seat)))

    def _best_dice(self, target: int) -> int:
        return max(self.most_dice(target, weapon) for weapon in self.weapons)

    def in_range(self) -> list[int]:
        """The targets that a good roll could hit, from one end or the other of the move as it is plotted."""
        return [seat for seat in self.targets if self._best_dice(seat)]

    def rival_at(self, point: Vec) -> int | None:
        """The car at a point, if this one has a gun to aim at it."""
        race = self._race
        spot = shapely.Point(point)
        rivals = [car.seat for car in race.cars if self.armed and car.on_track and car.seat != self._seat]
        return next((seat for seat in rivals if shapely.Polygon(race.corners(seat)).distance(spot) < 0.15), None)

    def _why_not(self, rival: int | None) -> str:
        """Why a rival is no target or, for None, why none is."""
        race = self._race
        running = [car.seat for car in race.cars if car.running and car.seat != self._seat]
        if leaving_the_grid(race, self._seat):
            return "With sporting guns, nobody shoots from a grid box in the first round."
        if rival is None:
            if running and all(out_of_the_chase(race, self._seat, seat) for seat in running):
                return "Nobody to aim at: chasing guns only fire at cars that are ahead of you in the race."
            return "Nobody to aim at: a target must be running, and have left the grid."
        if rival not in running:
            return f"Car {rival + 1} is wrecked, so it is no target."
        if out_of_the_chase(race, self._seat, rival):
            return f"Car {rival + 1} is not ahead of you in the race, and chasing guns only fire at cars that are."
        return f"Car {rival + 1} is safe on the grid until it has had a turn."

    def declare(self, target: int | None, weapon: int | None = None) -> None:
        """Sets the target. With no weapon given, it takes the one that rolls most dice."""
        if target is not None and weapon is None:
            weapon = max(self.weapons, key=lambda each: self.most_dice(target, each))
        self.target = target
        self.weapon = weapon

    def toggle(self, seat: int | None) -> None:
        if seat is None or seat in self.targets:
            self.declare(None if seat == self.target else seat)
        else:
            self.refusal = self._why_not(seat)

    def next_target(self) -> None:
        if self.armed and not self.targets:
            self.refusal = self._why_not(None)
        if self.target is None or not self._order:  # fixed while stepping through it, since the odds come and go
            self._order = self._best_targets_first()
        order: list[int | None] = [*self._order, None]
        self.toggle(order[(order.index(self.target) + 1) % len(order)])

    def next_weapon(self) -> None:
        if self.weapon is not None:
            order = list(self.weapons)
            self.weapon = order[(order.index(self.weapon) + 1) % len(order)]

    def button_words(self) -> str:
        return "Aim" if self.target is None else f"At car {self.target + 1}"

    def weapon_words(self) -> str:
        return "" if self.weapon is None else self.weapons[self.weapon].label.capitalize()

    def hint(self, lead: str = "") -> str:
        """A line about the target, or about rivals in range after `lead`; empty if there are none."""
        if self.target is not None:
            return "After the move, pips that are left over buy shots. Click the car again to hold fire."
        good = shot_dice(_GOOD_RED, 0, BEST_DISTANCE, "chasing") if self._race.rules.gunnery == "chasing" else _GOOD_RED
        near = [seat for seat in self.targets if self._best_dice(seat) >= good]
        if len(near) > 1:
            return f"{lead}Rivals are in range: click one to take aim."
        return f"{lead}Car {near[0] + 1} is in range: click it to take aim." if near else ""

    def paint(self, painter: QPainter, start: Vec) -> QRectF:
        if self.target is not None and self.weapon is not None:
            dice = self.most_dice(self.target, self.weapon)
            words = f"up to {count(dice, 'die', 'dice')} a shot" if dice else "out of range"
            if dice and self.target in self.expected_hits:
                words = f"{self.expected_hits[self.target]:.1f} hits on average"
            return paint_sights(painter, start, self._race.cars[self.target].at, words)
        return QRectF()

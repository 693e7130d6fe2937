"""The target and the weapon that a player declares while plotting."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.dice import paint_symbol
from app.art.shapes import faded, qpoint, stroke
from app.art.signs import BAD, in_pixels, paint_chip, pixel
from app.widgets.basic import plain_caption
from core.burning_rubber.reporting.narration import count
from core.burning_rubber.shooting import shot_dice, targets
from core.burning_rubber.state import Race
from core.car.catalogue import Role
from core.plane import ZERO, Vec


def paint_sights(painter: QPainter, start: Vec, target: Vec, words: str) -> QRectF:
    stroke(painter, faded(BAD, 0.9), 2 * pixel(painter), 1, 3)
    painter.drawLine(qpoint(start), qpoint(target))
    with in_pixels(painter, target):
        paint_symbol(painter, "red", ZERO, 17, BAD)
    return paint_chip(painter, words, target, BAD, Vec(0, 22 if target.y >= start.y else -22), 11)


class Targeting:
    def __init__(self, race: Race, seat: int, *, allowed: bool) -> None:
        self._race = race
        self.weapons = race.parts(seat, Role.RANGED)
        self.targets = targets(race, seat) if allowed else []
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

    def declare(self, target: int | None, weapon: int | None = None) -> None:
        """Sets the target. With no weapon given, it takes the one that rolls most dice."""
        if target is not None and weapon is None:
            weapon = max(self.weapons, key=lambda each: self.most_dice(target, each))
        self.target = target
        self.weapon = weapon

    def toggle(self, seat: int | None) -> None:
        self.declare(None if seat == self.target else seat)

    def next_target(self) -> None:
        if self.target is None or not self._order:  # fixed while stepping through it, since the odds come and go
            self._order = self._best_targets_first()
        order: list[int | None] = [*self._order, None]
        self.toggle(order[(order.index(self.target) + 1) % len(order)])

    def next_weapon(self) -> None:
        if self.weapon is not None:
            order = list(self.weapons)
            self.weapon = order[(order.index(self.weapon) + 1) % len(order)]

    def button_words(self) -> str:
        return " Aim" if self.target is None else f" At car {self.target + 1}"

    def weapon_words(self) -> str:
        return "" if self.weapon is None else plain_caption(self.weapons[self.weapon].label.capitalize())

    def hint(self, lead: str = "") -> str:
        """A line about the target, or about rivals in range after `lead`; empty if there are none."""
        if self.target is not None:
            return "After the move, pips that are left over buy shots. Click the car again to hold fire."
        near = [seat for seat in self.targets if self._best_dice(seat) >= 4]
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

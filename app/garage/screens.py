"""The ways into the garage."""

from __future__ import annotations

from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from app.art.pictures import car_picture
from app.garage.garage import Garage
from app.garage.words import caption, fault_words
from app.garage.workshop import garage_rules
from app.shell.actions import Command
from app.shell.documents.document import OpenDocument
from app.shell.documents.gallery import Gallery
from app.shell.documents.kind import DocumentKind
from app.shell.screen import Screen
from core.car.colors import BRICK_COLORS
from core.car.design import CarDesign
from core.car.file import read_car
from core.car.random_car import random_car
from core.car.writer import car_yaml

if TYPE_CHECKING:
    from app.shell.window import Window

CAR = DocumentKind(
    "car",
    "cars",
    read=read_car,
    write=car_yaml,
    blank=lambda: CarDesign("New car", BRICK_COLORS["Blue"]),
    editor=Garage,
    thumbnail=car_picture,
    caption=lambda design: caption(design, garage_rules().prices),
    fault=lambda design: fault_words(design, garage_rules().prices),
)


def gallery(shell: Window) -> Screen:
    def surprise() -> None:
        screen.start(CAR, random_car(Random()))

    screen = Gallery(
        shell, "Garage", [CAR], [Command("surprise", "File", "Surprise me", surprise, ("Ctrl+R",), "dice")]
    )
    return screen


def editor(shell: Window, path: Path) -> Screen:
    """A car that is over budget or badly put together opens for repair. One that cannot be read raises FileError."""
    return Garage(shell, OpenDocument.open(path, [CAR]))

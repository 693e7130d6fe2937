"""The gallery of cars, and opening a car's file in the garage."""

from functools import partial
from pathlib import Path
from random import Random

from app.art.pictures import car_picture
from app.garage.captions import caption, fault_words
from app.garage.screen import GarageScreen
from app.garage.templates import TemplateDialog
from app.garage.workshop import garage_rules
from app.shell.documents.document import OpenDocument
from app.shell.documents.gallery import Gallery
from app.shell.documents.kind import DocumentKind
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets.actions import Command
from core.burning_rubber.house_rules import HouseRules
from core.car.colors import BRICK_COLORS
from core.car.design import CarDesign
from core.car.file import read_car
from core.car.random_car import random_car
from core.car.writer import car_yaml

CAR = DocumentKind(
    "car",
    "cars",
    read=read_car,
    write=car_yaml,
    blank=lambda: CarDesign("New car", BRICK_COLORS["Blue"]),
    thumbnail=car_picture,
    caption=lambda design: caption(design, garage_rules().prices),
    fault=lambda design: fault_words(design, garage_rules().prices),
)


def gallery(shell: Window) -> Screen:
    def surprise() -> None:
        screen.start(CAR, random_car(Random()))

    def choose_template() -> None:
        TemplateDialog(screen, partial(screen.start, CAR)).open()

    screen = Gallery(
        shell,
        "Garage",
        [CAR],
        GarageScreen,
        [
            Command("template", "File", "From a template…", choose_template, ("Ctrl+T",), "copy"),
            Command("surprise", "File", "Surprise me", surprise, ("Ctrl+R",), "dice"),
        ],
    )
    return screen


def editor(shell: Window, path: Path) -> Screen:
    """Opens a car's file, even one that is unfit to race. Raises FileError if it cannot be read."""
    return GarageScreen(shell, OpenDocument.open(path, [CAR]))


def unsaved_editor(shell: Window, design: CarDesign, rules: HouseRules) -> Screen:
    """Opens a car that has no file yet, with its parts priced by these rules."""
    screen = GarageScreen(shell, OpenDocument(CAR, design))
    screen.workshop.rules = rules
    screen.workshop.changed.emit()
    return screen

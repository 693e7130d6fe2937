"""Writes a car's model as LDraw, and its bricks as CSV or as a BrickLink wanted list."""

import csv
import io
from pathlib import Path

from lxml import etree

from core.car.bricks.model import Model, Placed, brick_model
from core.car.bricks.stock import DOT
from core.car.design import CarDesign
from core.files.text import write_text
from core.plane import Vec

FORMATS = {".ldr": "LDraw model", ".csv": "List of bricks", ".xml": "BrickLink wanted list"}
_COLUMNS = ("quantity", "name", "color", "ldraw_part", "ldraw_color", "bricklink_item", "bricklink_color")


def write_bricks(design: CarDesign, path: Path) -> Model:
    """Writes the one of `FORMATS` that the suffix names. Raises FileError."""
    model = brick_model(design)
    match path.suffix.lower():
        case ".ldr":
            write_text(path, ldraw_text(model, path.name))
        case ".csv":
            write_text(path, csv_text(model))
        case _:
            write_text(path, wanted_list(model))
    return model


def ldraw_text(model: Model, file_name: str) -> str:
    """The car faces -Z, and stands near the origin. No line starts with a player's words, which could be a command."""
    lines = [
        f"0 Model of {model.design.name}",
        f"0 Name: {file_name}",
        f"0 Author: {model.design.author or 'Floor It'}",
    ]
    for step in model.steps:
        lines += ["", f"0 // {step.title}", *(_ldraw_line(brick, model) for brick in step.bricks), "0 STEP"]
    return "".join(f"{' '.join(line.split())}\r\n" for line in lines)


def _ldraw_line(brick: Placed, model: Model) -> str:
    length, width = model.design.chassis
    place = brick.left - DOT * (width // 2), model.floor - brick.up, DOT * (length // 2) - brick.forward
    cos, sin = map(round, Vec(1, 0).turned(brick.turn))
    matrix = (cos, -sin, 0, 0, 0, -1, sin, cos, 0) if brick.lying else (cos, 0, -sin, 0, 1, 0, sin, 0, cos)
    return " ".join(map(str, (1, brick.color.ldraw, *place, *matrix, f"{brick.item.ldraw}.dat")))


def csv_text(model: Model) -> str:
    """All in ASCII, which every spreadsheet opens alike."""
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(_COLUMNS)
    for item, color, quantity in model.lots:
        name = item.name.replace("×", " x ")
        table.writerow((quantity, name, color.name, item.ldraw, color.ldraw, item.bricklink, color.bricklink))
    return text.getvalue()


def wanted_list(model: Model) -> str:
    """BrickLink's upload takes no XML declaration."""
    inventory = etree.Element("INVENTORY")
    for item, color, quantity in model.lots:
        entry = etree.SubElement(inventory, "ITEM")
        fields = {"ITEMTYPE": "P", "ITEMID": item.bricklink, "COLOR": color.bricklink, "MINQTY": quantity}
        for tag, value in fields.items():
            etree.SubElement(entry, tag).text = str(value)
    return etree.tostring(inventory, encoding="unicode", pretty_print=True)

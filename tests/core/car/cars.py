"""Small cars for tests."""

from dataclasses import replace
from pathlib import Path

from core.car.building import new_part
from core.car.design import CarDesign
from core.car.file import read_car
from core.files.yaml_reader import parse_yaml

RELEASED = Path(__file__).with_name("released-cars")  # the shipped cars, as format 1 had them


def part(name, x, y, **more):
    return replace(new_part(name), at=(x, y), **more)


def car(*parts, **more):
    return CarDesign("Test", parts=parts, **more)


def typed(text):
    return read_car(parse_yaml(text, Path("car.yaml")))

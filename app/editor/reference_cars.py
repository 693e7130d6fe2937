"""The car that stands on the map for scale."""

from functools import cache

from core.car.design import CarDesign
from core.documents import read_shipped
from core.files import folders
from core.track.geometry.grid import STANDARD_CAR


@cache
def car_for_scale() -> CarDesign:
    """A shipped car of the standard size."""
    shipped = (read_shipped(path) for path in folders.files_in(folders.shipped("cars")))
    return next((car for car in shipped if isinstance(car, CarDesign) and car.size == STANDARD_CAR), CarDesign("Car"))

import pytest

from app.garage import car_gallery
from tests.app import hands


@pytest.fixture
def garage(window):
    """A new car, reached through the gallery."""
    window.push(car_gallery.gallery(window))
    hands.click(hands.button(window.current, "New car"))
    hands.settle()
    return window.current


@pytest.fixture
def open_car(window, tmp_path):
    def open_car(text):
        (tmp_path / "car.yaml").write_text(text)
        window.push(car_gallery.editor(window, tmp_path / "car.yaml"))
        hands.settle()
        return window.current

    return open_car

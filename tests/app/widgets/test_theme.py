import pytest
from PySide6.QtGui import QColor

from app.widgets.theme import THEMES, contrast, legible


def test_contrast_is_as_wcag_gives_it():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("ground", [theme.panel for theme in THEMES.values()] + ["#565c68"])
@pytest.mark.parametrize("color", ["#000000", "#ffffff", "#5d6673", "#0000ff", "#ffff00"])
def test_any_players_mark_shows_on_either_theme_and_on_the_road(color, ground):
    assert contrast(legible(color, ground), ground) >= 3


def test_a_colour_that_shows_already_is_left_alone():
    assert legible("#ff8a1f", THEMES["dark"].panel) == QColor("#ff8a1f")

import pytest

from app.widgets.fitted_box import FittedBox
from app.widgets.icons import icon


@pytest.mark.parametrize(("spare", "has_icon", "whole"), [(100, True, True), (45, False, True), (10, False, False)])
def test_the_icon_makes_way_before_the_name_is_shortened(window, spare, has_icon, whole):
    box = FittedBox()
    box.setParent(window)
    box.addItem(icon("flag", "#000000"), "Old Faithful")
    box.show()
    box.resize(box.fontMetrics().horizontalAdvance("Old Faithful") + spare, 30)
    option = box.fitted()
    assert (not option.currentIcon.isNull(), option.currentText == "Old Faithful") == (has_icon, whole)

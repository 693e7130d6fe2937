from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from app.widgets.fitted_label import FittedLabel


def test_a_long_text_is_set_smaller_until_all_of_it_shows(qtbot):
    qtbot.addWidget(label := FittedLabel())
    label.resize(240, 64)
    label.setText("Press Roll.")
    assert label.fitted_font().pixelSize() == 13
    label.setText("Each rolls a hit die for every unit between their markers. " * 3)
    font = label.fitted_font()
    assert font.pixelSize() < 13
    assert QFontMetrics(font).boundingRect(label.rect(), Qt.TextFlag.TextWordWrap, label.text()).height() <= 64

"""A few words of help that a screen shows until the player says that they have been read."""

from PySide6.QtWidgets import QFrame

from app import settings
from app.widgets.basic import button, frame, label, row
from app.widgets.theme import GAP


def first_use_hint(key: str, text: str) -> QFrame:
    def dismiss() -> None:
        settings.remember(f"hints/{key}", "read")
        made.hide()

    layout = row(label(text, wrap=True), button("Got it", dismiss), margin=GAP)
    layout.setStretch(0, 1)
    made = frame(layout, "bar")
    if settings.recall(f"hints/{key}"):
        made.hide()
    return made

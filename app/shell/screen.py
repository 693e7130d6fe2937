"""One page of the window."""

from collections.abc import Iterable

from PySide6.QtWidgets import QSizePolicy

from app.shell.base_screen import BaseScreen
from app.shell.window import Window
from app.widgets.actions import Command, make_actions
from app.widgets.basic import STRETCH, ElidedLabel, column, frame, row, tool_button
from app.widgets.theme import GAP, TIGHT

_ALL_SPARE_ROOM = 1000


class Screen(BaseScreen):
    """A bar with the way back, a title and tool buttons, over a `body` for the screen to fill."""

    def __init__(self, shell: Window, title: str) -> None:
        super().__init__()
        self.shell = shell
        self.title = ElidedLabel(title, "title")
        self.subtitle = ElidedLabel("", "muted")
        self.tools = row(gap=TIGHT)
        cells = tool_button(shell.commands["back"], text=True), self.title, self.subtitle, STRETCH, self.tools
        self.bar_row = row(*cells, gap=GAP + TIGHT)
        self.bar_row.setContentsMargins(GAP, TIGHT, GAP, TIGHT)
        self.subtitle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # it gives way to the title
        self.bar_row.setStretchFactor(self.subtitle, _ALL_SPARE_ROOM)
        self.bar = frame(self.bar_row, "bar")
        self.body = column(gap=0)
        layout = column(self.bar, gap=0)
        layout.addLayout(self.body, 1)
        self.setLayout(layout)

    def add_commands(self, table: Iterable[Command]) -> None:
        self.commands |= make_actions(self, table)

    def add_tools(self, *names: str, text: bool = False) -> None:
        """Puts commands in the bar, as a group."""
        self.tools.addSpacing(GAP)
        for name in names:
            self.tools.addWidget(tool_button(self.commands.get(name) or self.shell.commands[name], text=text))

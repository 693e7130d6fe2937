"""The strip under the table: whose decision it is, what is wanted, the tool's controls and the main button."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QSizePolicy, QWidget

from app.game.table.view.badge import Badge
from app.game.table.view.board import Player
from app.game.table.view.tool import Tool
from app.widgets.basic import STRETCH, ElidedLabel, button, column, frame, label, plain_caption, row, styled
from app.widgets.fitted_label import FittedLabel
from app.widgets.greying import enable_if
from app.widgets.theme import GAP, PAD, TIGHT, legible, theme

HEIGHT = 148


class Panel(QFrame):
    pressed = Signal()
    rule_chosen = Signal(str)

    def __init__(self, event_widget: QWidget) -> None:
        super().__init__()
        styled(self, "panel")
        self.setFixedHeight(HEIGHT)
        self._event_widget = event_widget
        self._tool: Tool | None = None
        self.player: Player | None = None
        self._badge = Badge(26)
        self.who = ElidedLabel(look="title")
        self.prompt = label(look="strong", wrap=True)
        self.hint = FittedLabel()
        words = column(row(self._badge, self.who, STRETCH), self.prompt, self.hint, gap=TIGHT - 2)
        words.setStretchFactor(self.hint, 1)
        self._words = frame(words)
        self.main = button("Go", self.pressed.emit, look="primary", tip="Enter or Space does the same")
        self.main.setFixedSize(132, 64)
        self.main.setObjectName("main")
        self.always = QCheckBox("Always do this")
        self.always.setToolTip("Take the proposal for this player from now on. Game > Ask again undoes that.")
        self.why = button("The rule", self._explain, icon="book", tip="Open the rule book at this step")
        for control in (self.main, self.always, self.why):
            control.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._middle = frame(column(event_widget))
        self._middle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = row(self._words, self._middle, column(self.main, self.always, STRETCH, self.why, gap=TIGHT), gap=PAD)
        layout.setContentsMargins(PAD, GAP + TIGHT, PAD, GAP)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def ask(self, player: Player, tool: Tool, *, always: bool) -> None:
        """Shows a tool's prompt and controls. `always` ticks "Always do this"."""
        self._set_tool(tool)
        self._set_player(player)
        self.always.setChecked(always)
        tool.changed.connect(self._read_tool)
        self._read_tool()

    def narrate(self, player: Player | None, text: str, verb: str = "Skip", heading: str = "") -> None:
        """Shows a line of text while nothing is asked. An empty `verb` disables the main button."""
        self._set_tool(None)
        self._set_player(player)
        self.who.setText(player.name if player else heading)
        styled(self.hint, "").setText(text)
        self.main.setText(verb or "Skip")
        enable_if(self.main, verb, text)
        styled(self.main, "" if verb in ("Skip", "") else "primary")

    def _set_tool(self, tool: Tool | None) -> None:
        if self._tool:
            self._tool.controls.hide()
            self._tool.controls.deleteLater()
        self._tool = tool
        self._words.setToolTip(tool.terms if tool else "")
        self._event_widget.setVisible(tool is None)
        self.prompt.setVisible(tool is not None)
        self.always.setVisible(bool(tool and tool.routine))
        self.why.setVisible(bool(tool and tool.rule))
        if tool and (layout := self._middle.layout()):
            layout.addWidget(tool.controls)

    def _set_player(self, player: Player | None) -> None:
        self.player = player
        self._badge.set_player(player)
        self.who.setText(player.name if player else "")
        self.update(0, 0, self.width(), TIGHT)

    def _read_tool(self) -> None:
        if tool := self._tool:
            self.prompt.setText(tool.prompt)
            styled(self.hint, "muted").setText(tool.hint)
            styled(self.main, "risky" if tool.risky else "primary").setText(plain_caption(tool.verb))
            enable_if(self.main, tool.ready, tool.hint or tool.prompt)

    def _explain(self) -> None:
        if self._tool:
            self.rule_chosen.emit(self._tool.rule)

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = self.width() - 980  # below that, as with text for a TV, the tool's controls need the room most
        self._words.setFixedWidth(max(176, min(420, 250 + spare // (3 if spare > 0 else 1))))
        self.main.setFixedWidth(132 if spare > -80 else 112)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        painter.fillRect(0, 0, self.width(), TIGHT, legible(self.player.color) if self.player else QColor(theme().line))
        painter.end()

"""The tools and the objects, as tiles down the left of the map."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from app.art.pictures import object_picture
from app.editor.canvas import Canvas
from app.editor.captions import noun
from app.editor.editor_state import EditorState
from app.editor.tools.aids import CarTool, DriveTool, MeasureTool
from app.editor.tools.base import Tool
from app.editor.tools.drawing import PointsTool, SketchTool
from app.editor.tools.picture import PictureTool
from app.editor.tools.placing import CarryTool, OutlineTool, PlaceTool, RowTool, SceneryTool
from app.editor.tools.road_features import FinishTool, PitTool, StartTool, WidthTool
from app.editor.tools.routes import BranchTool, BridgeTool
from app.editor.tools.select import SelectTool
from app.widgets.basic import STRETCH, column, label, plain_tip, styled
from app.widgets.theme import GAP, TIGHT
from core.track.circuit import OUTLINED, SCENERY
from core.track.editing.objects import ROW_PITCHES

_TILE = QSize(62, 50)
_AID_WIDTHS = {"measure": 60, "car": 36, "picture": 51, "drive": 41}
_SCENERY_TILE = QSize(31, 29)
_SCENERY_ICON = QSize(27, 25)
_OBJECT_ICON = QSize(40, 26)


class ToolSpec(NamedTuple):
    name: str
    key: str
    icon: str  # empty for an object, whose tile shows a picture of it
    make: Callable[[EditorState], Tool]
    tip: str

    @property
    def caption(self) -> str:
        return noun(self.name).capitalize()


def _object_tool(kind: str, key: str, tip: str) -> ToolSpec:
    tool = OutlineTool if kind in OUTLINED else RowTool if kind in ROW_PITCHES else PlaceTool
    how = {OutlineTool: "draw one", RowTool: "drag a row", PlaceTool: "on the map"}[tool]
    return ToolSpec(
        kind, key, "", partial(tool, kind=kind), f"{tip}. Drag it onto the map, or click here and then {how}"
    )


GROUPS = {
    "Road": (
        ToolSpec("select", "V", "track-select", SelectTool, "Select and move points and objects"),
        ToolSpec("sketch", "S", "pencil", SketchTool, "Draw the road freehand, or redraw a stretch of it"),
        ToolSpec("points", "P", "track-points", PointsTool, "Click out the road, or add points to it"),
        ToolSpec("width", "W", "track-width", WidthTool, "Drag the road's edge, to make a bottleneck"),
        ToolSpec("branch", "B", "track-branch", BranchTool, "Draw a shortcut, or another way round"),
        ToolSpec("bridge", "X", "track-bridge", BridgeTool, "Take one road over the other where they cross"),
        ToolSpec("start", "L", "flag", StartTool, "Place the start line"),
        ToolSpec("finish", "E", "track-finish", FinishTool, "Place a finish line of its own, which makes a stage"),
        ToolSpec("pit", "I", "track-pit", PitTool, "Put a pit behind the line"),
    ),
    "Objects": (
        _object_tool("cone", "1", "A cone costs pips, and gives way"),
        _object_tool("tire-stack", "2", "A tire stack is solid, unless you say otherwise"),
        _object_tool("blockade", "3", "A blockade is solid, unless you say otherwise"),
        _object_tool("building", "4", "A building is solid, and gives cover"),
        _object_tool("sand", "5", "Sand costs pips to drive through"),
        _object_tool("water", "6", "Water costs pips to drive through"),
    ),
    "Aids": (
        ToolSpec("measure", "T", "track-measure", MeasureTool, "Measure a distance"),
        ToolSpec("car", "A", "track-car", CarTool, "Put down a car, for scale"),
        ToolSpec("picture", "U", "track-picture", PictureTool, "Lay a picture under the drawing, to trace it"),
        ToolSpec("drive", "Shift+F5", "wheel", DriveTool, "Start a test drive at any place on the road"),
    ),
}
_SCENERY = ToolSpec(
    "scenery", "7", "", SceneryTool, "Only for looks. Drag it onto the map, or click here and then there"
)
TOOLS = {spec.name: spec for group in (*GROUPS.values(), [_SCENERY]) for spec in group}


def drawing_tiles() -> Iterator[object]:
    """Draws the pictures of the objects and the scenery, which are then cached."""
    for kind in (*(spec.name for group in GROUPS.values() for spec in group if not spec.icon), *SCENERY):
        yield object_picture(kind, _OBJECT_ICON)


class Tile(QToolButton):
    """A tool's button. An object's can be dragged to the map: not by QDrag, so that the object shows at its size."""

    def __init__(self, spec: ToolSpec, action: QAction, canvas: Canvas) -> None:
        super().__init__()
        self._spec = spec
        self._canvas = canvas
        self._pressed = False
        self._carried: Tool | None = None
        self.setIconSize(QSize(22, 22) if spec.icon else _OBJECT_ICON)
        if not spec.icon:
            action.setIcon(object_picture(spec.name, _OBJECT_ICON))
        action.setToolTip(plain_tip(f"{spec.tip} ({spec.key})"))
        self.setDefaultAction(action)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it has a key, and a menu item
        self.setFixedSize(_TILE)
        styled(self, "tile")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not self._spec.icon:
            self._pressed = True
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        canvas = self._canvas
        pixel = event.position()
        if self._pressed and not self.rect().contains(pixel.toPoint()):
            self._pressed = False
            self._carried = CarryTool(canvas.state, self._spec.name)
            self.setDown(False)
            canvas.setFocus()
            canvas.use(self._carried)
        if self._carried is canvas.tool:
            over = canvas.viewport().mapFromGlobal(self.mapToGlobal(pixel))
            canvas.point(over if canvas.viewport().rect().contains(over.toPoint()) else None, event.modifiers())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        canvas = self._canvas
        carried = self._carried
        self._carried = None
        self._pressed = False
        super().mouseReleaseEvent(event)
        if carried is canvas.tool:
            if canvas.pointer:
                canvas.tool.press(canvas.pointer)
            canvas.state.tool_wanted.emit("select")


class SceneryTile(Tile):
    """A small tile for one kind of scenery. They all share one tool, and its key."""

    def __init__(self, kind: str, use_tool: QAction, canvas: Canvas) -> None:
        action = QAction(kind.capitalize(), canvas, checkable=True)
        super().__init__(_SCENERY._replace(name=kind, tip=f"{action.text()}. {_SCENERY.tip}"), action, canvas)
        self._use_tool = use_tool
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        self.setIconSize(_SCENERY_ICON)
        self.setFixedSize(_SCENERY_TILE)
        self.setStyleSheet("QToolButton { padding: 0; margin: 0; }")
        action.triggered.connect(self._choose)
        canvas.tool_changed.connect(self._show_whether_chosen)

    def _choose(self) -> None:
        self._use_tool.trigger()
        if isinstance(tool := self._canvas.tool, SceneryTool):
            tool.kind = self._spec.name
            self._canvas.use(tool)

    def _show_whether_chosen(self) -> None:
        tool = self._canvas.tool
        self.defaultAction().setChecked(isinstance(tool, SceneryTool) and tool.kind == self._spec.name)


class Palette(QWidget):
    def __init__(self, canvas: Canvas, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.tiles = {spec.name: Tile(spec, actions[spec.name], canvas) for group in GROUPS.values() for spec in group}
        self.tiles |= {kind: SceneryTile(kind, actions[_SCENERY.name], canvas) for kind in SCENERY}
        layout = column(gap=TIGHT, margin=GAP)
        sections = [(title, [spec.name for spec in group], 3, TIGHT) for title, group in GROUPS.items()]
        aids = sections.pop()[1]
        for name in aids:  # in one row, or the smallest window would cut off the last
            self.tiles[name].setFixedWidth(_AID_WIDTHS[name])
            self.tiles[name].setStyleSheet("QToolButton { padding-left: 0; padding-right: 0; }")
        sections += [("Scenery", list(SCENERY), 6, 0), ("Aids", aids, len(aids), 2)]
        for title, names, columns, gap in sections:
            grid = QGridLayout()
            grid.setSpacing(gap)
            for number, name in enumerate(names):
                grid.addWidget(self.tiles[name], *divmod(number, columns))
            layout.addWidget(label(title, "strong"))
            layout.addLayout(grid)
        layout.addLayout(column(STRETCH), 1)
        self.setLayout(layout)

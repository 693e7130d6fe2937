"""Which tool answers which question."""

from collections.abc import Callable
from typing import Any

from app.game.burning_rubber.tools.base import RaceTool, ToolContext
from app.game.burning_rubber.tools.commit import ShiftTool, SpeedTool
from app.game.burning_rubber.tools.face_and_park import FaceTool, ParkTool
from app.game.burning_rubber.tools.hits.debris import DebrisTool
from app.game.burning_rubber.tools.hits.jink import JinkTool
from app.game.burning_rubber.tools.hits.losses import LossTool
from app.game.burning_rubber.tools.plot import PlotTool
from app.game.burning_rubber.tools.shoot import ShootTool
from app.game.burning_rubber.tools.tumble import TumbleTool
from core.burning_rubber.bystanders import Face
from core.burning_rubber.damage import GiveUp
from core.burning_rubber.debris import PutDebris
from core.burning_rubber.driving import CommitDice, PlotMove
from core.burning_rubber.jinking import Jink
from core.burning_rubber.pit import Park
from core.burning_rubber.shooting import Shoot
from core.burning_rubber.state import Race, State
from core.burning_rubber.turn_order import PlotInSecret
from core.burning_rubber.wiping_out import SteerTumble
from core.engine.match import Question

_TOOLS: dict[type[Any], Callable[[ToolContext, Question[Race]], RaceTool]] = {
    PlotMove: PlotTool,
    PlotInSecret: PlotTool,
    CommitDice: SpeedTool,
    Shoot: ShootTool,
    Jink: JinkTool,
    GiveUp: LossTool,
    PutDebris: DebrisTool,
    Park: ParkTool,
    Face: FaceTool,
    SteerTumble: TumbleTool,
}


def tool_for(context: ToolContext, question: Question[Race]) -> RaceTool:
    """Makes the tool that answers this question."""
    if isinstance(question.step, CommitDice) and question.state.cars[question.seat].state == State.SKIDDING:
        return ShiftTool(context, question)
    return _TOOLS[type(question.step)](context, question)
